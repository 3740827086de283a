//! The strip below the map, which describes the selected level.
//!
//! The *map* is the screen on which a pack's levels are chosen. A level is *open* if it is not
//! locked.

use egui::{Align2, Color32, FontId, Rect, Role, Sense, Ui, WidgetInfo, pos2, vec2};

use super::{badges, lettering::Text, page::Page};
use crate::{
    engine::wording::capitalise,
    language::level_words,
    ui::{
        form_factor::{FormFactor, TOUCH_TARGET},
        retro::{self, ALARM, BRIGHT, DIM, GLASS},
        style::{icons::Icon, theme},
        widgets,
    },
};

/// The height of the strip, in points.
const HEIGHT: f32 = 74.0;
/// Its height on a narrow screen, where the result has a row to itself, in points.
const NARROW_HEIGHT: f32 = 118.0;
/// The width of the Play button, in points.
const PLAY_WIDTH: f32 = 88.0;
/// The gap between things that stand side by side, in points.
const GAP: f32 = 16.0;

/// Returns the height of the strip, in points.
pub(super) fn height(form: FormFactor) -> f32 {
    if form.is_narrow { NARROW_HEIGHT } else { HEIGHT }
}

/// Shows a level's name, its notes or why it cannot be played, and the player's best on it. On a
/// touch screen an open level also has a Play button. Returns whether that was pressed.
pub(super) fn show(ui: &Ui, page: &Page<'_>, rect: Rect, index: usize) -> bool {
    let Some(stop) = page.playlist.stops.get(index) else { return false };
    let form = FormFactor::of(ui);
    let has_button = form.is_touch && page.journey.standings[index].is_open;
    let button_top = rect.min.y + if form.is_narrow { 8.0 } else { (HEIGHT - TOUCH_TARGET) / 2.0 };
    let label = ui.painter().layout_no_wrap(tr!("pack-play").into(), theme::strong(16.0), GLASS);
    let button_size = vec2(PLAY_WIDTH.max(label.size().x + 52.0), TOUCH_TARGET);
    let button = Align2::RIGHT_TOP.anchor_size(pos2(rect.max.x, button_top), button_size);
    let beside = if has_button { rect.with_max_x(button.min.x - GAP) } else { rect };

    let result = describe_result(page, index);
    let font = if form.is_small() { FontId::monospace(12.0) } else { retro::font() };
    let name_middle = rect.min.y + if form.is_narrow { 28.0 } else { 22.0 };
    let (name_width, notes) = if form.is_narrow {
        let result = Text::line(&result, font, page.colour, rect.width());
        result.show(ui, rect.min + vec2(0.0, 54.0), Align2::LEFT_TOP);
        (beside.width(), rect.with_min_y(rect.min.y + 74.0))
    } else {
        let result = Text::line(&result, font, page.colour, beside.width() * 0.65);
        let result = result.show(ui, pos2(beside.max.x, name_middle), Align2::RIGHT_CENTER);
        (result.min.x - rect.min.x - GAP, beside.with_min_y(name_middle + 16.0))
    };
    let name = stop.name();
    let name = Text::line(&name, theme::strong(18.0), BRIGHT, name_width);
    name.paint(ui.painter(), pos2(rect.min.x, name_middle), Align2::LEFT_CENTER);

    let (words, colour) = describe_level(page, index);
    let font = FontId::proportional(if form.is_small() { 13.0 } else { 14.0 });
    let text = Text { words: &words, font, colour, width: notes.width(), rows: 2 };
    text.show(ui, notes.min, Align2::LEFT_TOP);
    has_button && show_play_button(ui, button, page.colour)
}

/// Shows the Play button, and returns whether it was pressed.
fn show_play_button(ui: &Ui, rect: Rect, colour: Color32) -> bool {
    let response = ui.interact(rect, ui.make_persistent_id("play"), Sense::CLICK);
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, tr!("pack-play")));
    let painter = ui.painter();
    painter.rect_filled(rect, rect.height() / 2.0, colour);
    Icon::Play.paint(painter, rect.left_center() + vec2(23.0, 0.0), 18.0, GLASS);
    let left = rect.left_center() + vec2(36.0, 0.0);
    painter.text(left, Align2::LEFT_CENTER, tr!("pack-play"), theme::strong(16.0), GLASS);
    response.clicked()
}

/// Returns a level's notes, or why it cannot be played, with the colour for that.
fn describe_level(page: &Page<'_>, index: usize) -> (String, Color32) {
    let is_open = page.journey.standings[index].is_open;
    match &page.playlist.stops[index].level {
        Err(broken) => (widgets::with_curly_quotes(&broken.cause.text()), ALARM),
        Ok(_) if !is_open => (tr!("pack-locked-hint").into(), DIM),
        Ok(level) if level.notes.is_empty() => (level.game.tagline.into(), DIM),
        Ok(level) => (level_words(&level.notes).into(), DIM),
    }
}

/// Returns the player's best on a level, and what there is to aim for.
fn describe_result(page: &Page<'_>, index: usize) -> String {
    let Some(level) = page.playlist.level(index) else { return String::new() };
    let standing = &page.journey.standings[index];
    let mut parts = Vec::from_iter(badges::name_of_result(standing));
    if standing.has_changed {
        parts.push(tr!("pack-detail-changed").into());
    } else if let Some(measure) = standing.best.and_then(|best| best.measure) {
        parts.push(tr!("pack-detail-best", measure = measure.to_string()));
    }
    if let Some(par) = level.terms.par {
        parts.push(tr!("pack-detail-par", count = par));
    } else if !level.terms.must_be_won {
        parts.push(tr!("pack-detail-no-win").into());
    }
    capitalise(&parts.join(" · "))
}
