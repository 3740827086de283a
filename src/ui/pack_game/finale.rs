//! The last screen, with all that the player has earned.

use egui::{Align2, FontId, Ui, vec2};

use super::{
    backdrop::paint_glow,
    badges::show_medal_counts,
    journey::tally,
    lettering::{Text, show_title},
    page::{Exit, FOOTER_HEIGHT, Page, SAVE_ATTEMPTS, Step, Venue, menu_height},
};
use crate::{
    engine::Medal,
    ui::{
        retro::{BRIGHT, Item, Menu},
        style::theme,
    },
};

/// Shows the screen for one frame.
pub(super) fn show(ui: &mut Ui, page: &Page<'_>, menu: &mut Menu) -> Option<Step> {
    let Page { playlist, journey, rect, colour, .. } = *page;
    let at = |share: f32| rect.lerp_inside(vec2(0.5, share));
    let width = rect.width() * 0.86;
    paint_glow(ui.painter(), at(0.62), rect.size() * vec2(0.5, 0.55), colour.gamma_multiply(0.35));

    let room = Align2::CENTER_CENTER.anchor_size(at(0.22), vec2(width, rect.height() * 0.14));
    show_title(ui, room, Align2::CENTER_CENTER, "The end", colour);
    let credit = if playlist.author.is_empty() {
        playlist.name.clone()
    } else {
        format!("{}, by {}", playlist.name, playlist.author)
    };
    Text::line(&credit, theme::strong(22.0), BRIGHT, width).show(
        ui,
        at(0.37),
        Align2::CENTER_CENTER,
    );
    if page.has_medals() {
        let height = (rect.height() * 0.11).min(84.0);
        show_medal_counts(ui, at(0.51), Align2::CENTER_CENTER, height, journey);
    }
    let farewell = farewell(page);
    let farewell = Text::line(&farewell, FontId::proportional(17.0), BRIGHT, width);
    farewell.show(ui, at(0.64), Align2::CENTER_CENTER);

    let mut items = vec![Item::new("Back to the title", Step::Title)];
    if !playlist.is_single() {
        items.push(Item::new("Levels", Step::Map(None)));
    }
    if page.venue == Venue::WebPage {
        items.push(Item::new(SAVE_ATTEMPTS, Step::Exit(Exit::SaveAttempts)));
    }
    let top = rect.max.y - FOOTER_HEIGHT - menu_height(items.len()) - rect.height() * 0.06;
    let chosen = page.show_menu(ui, top, menu, items);
    chosen.or(page.show_footer(ui, "Arrows choose · Enter picks", "Title").then_some(Step::Title))
}

/// Returns the last words: how much is done, and whether there is gold still to earn.
fn farewell(page: &Page<'_>) -> String {
    let lesser = page.journey.count_of(Medal::Silver) + page.journey.count_of(Medal::Bronze);
    let done = tally(&page.journey.standings);
    match lesser {
        0 => format!("{done} done. Thank you for playing."),
        _ => format!("{done} done, with {lesser} still short of gold. Thank you for playing."),
    }
}
