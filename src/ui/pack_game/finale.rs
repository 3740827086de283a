//! The *finale*: the last screen of a pack, with all that the player has earned.

use egui::{Align2, FontId, Rect, Ui, vec2};

use super::{
    backdrop::paint_glow,
    badges::show_medal_counts,
    journey::tally,
    lettering::{Text, show_title},
    page::{Exit, Page, SAVE_ATTEMPTS, Step, Venue, footer_height, menu_height},
};
use crate::{
    engine::Medal,
    ui::{
        form_factor::FormFactor,
        retro::{BRIGHT, Item, Menu},
        style::theme,
    },
};

/// The share of the way down the summary's rectangle by which its text has ended.
const SUMMARY_END: f32 = 0.72;

/// Shows the screen for one frame, and returns where to go once the player has chosen.
pub(super) fn show(ui: &mut Ui, page: &mut Page<'_>, menu: &mut Menu) -> Option<Step> {
    let mut items = vec![Item::new(tr!("pack-back-to-title"), Step::Title)];
    if !page.playlist.is_single() {
        items.push(Item::new(tr!("pack-levels"), Step::Map(None)));
    }
    if page.venue == Venue::WebPage {
        items.push(Item::new(SAVE_ATTEMPTS.text(), Step::Exit(Exit::SaveAttempts)));
    }
    let screen = page.rect;
    let form = FormFactor::of(ui);
    let height = menu_height(ui, items.len());
    let bottom = screen.max.y - footer_height(ui);
    let (summary, choices) = if form.is_short {
        let (left, right) = screen.split_left_right_at_fraction(0.56);
        let summary = left.with_max_y(bottom / SUMMARY_END).translate(vec2(0.0, -0.08 * bottom));
        (summary, right.with_min_y((bottom - height) / 2.0))
    } else {
        let top = bottom - height - screen.height() * 0.06;
        let foot =
            if form.is_handheld() { screen.max.y.min(top / SUMMARY_END) } else { screen.max.y };
        (screen.with_max_y(foot), screen.with_min_y(top))
    };
    show_summary(ui, page, summary);
    let chosen = page.within(choices).show_menu(ui, choices.min.y, menu, items);
    chosen.or(page.show_footer(ui, tr!("pack-menu-keys"), tr!("pack-title")).then_some(Step::Title))
}

/// Shows the heading, the credit, the medals and the last words in the upper part of a rectangle.
fn show_summary(ui: &Ui, page: &Page<'_>, rect: Rect) {
    let Page { playlist, journey, colour, .. } = *page;
    let at = |share: f32| rect.lerp_inside(vec2(0.5, share));
    let width = rect.width() * 0.86;
    paint_glow(ui.painter(), at(0.62), rect.size() * vec2(0.5, 0.55), colour.gamma_multiply(0.35));

    let room = Align2::CENTER_CENTER.anchor_size(at(0.22), vec2(width, rect.height() * 0.14));
    show_title(ui, room, Align2::CENTER_CENTER, tr!("pack-end"), colour);
    let credit = if playlist.author.is_empty() {
        playlist.title()
    } else {
        tr!("pack-credit", pack = playlist.title(), author = &playlist.author)
    };
    let (large, small) = if FormFactor::of(ui).is_small() { (18.0, 15.0) } else { (22.0, 17.0) };
    let credit =
        Text { words: &credit, font: theme::strong(large), colour: BRIGHT, width, rows: 2 };
    credit.show(ui, at(0.37), Align2::CENTER_CENTER);
    if page.has_medals() {
        let height = (rect.height() * 0.11).min(84.0).min(width / 6.0);
        show_medal_counts(ui, at(0.51), Align2::CENTER_CENTER, height, journey);
    }
    let words = &farewell(page);
    let farewell =
        Text { words, font: FontId::proportional(small), colour: BRIGHT, width, rows: 3 };
    farewell.show(ui, at(0.64), Align2::CENTER_CENTER);
}

/// Returns the last words: how much is done, and whether there is gold still to earn.
fn farewell(page: &Page<'_>) -> String {
    let lesser = page.journey.count_of(Medal::Silver) + page.journey.count_of(Medal::Bronze);
    let done = tally(&page.journey.standings);
    match lesser {
        0 => tr!("pack-farewell", done),
        _ => tr!("pack-farewell-short-of-gold", done, lesser),
    }
}
