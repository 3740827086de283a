//! A track's three medals in a row, each with the lap time that earns it.

use egui::{Align2, Color32, FontId, Rect, Sense, Ui, Vec2, vec2};

use crate::{
    engine::Medal,
    games::grand_prix::analysis::MedalTimes,
    ui::{style::medal::paint_medal, widgets},
};

/// The height of the row, in points.
const HEIGHT: f32 = 24.0;
/// The greatest width of one medal with its time, in points.
const WIDEST_CELL: f32 = 120.0;

/// Adds the row as a widget that takes the whole width. `colour` is that of the times.
pub(super) fn add_medal_row(ui: &mut Ui, times: MedalTimes, colour: Color32) {
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), HEIGHT), Sense::hover());
    show_medal_row(ui, rect, times, colour);
}

/// Shows the row in the middle of a rectangle. `colour` is that of the times.
pub(super) fn show_medal_row(ui: &Ui, rect: Rect, times: MedalTimes, colour: Color32) {
    let cell = vec2((rect.width() / 3.0).min(WIDEST_CELL), rect.height().min(HEIGHT));
    let font = FontId::monospace((cell.x / 6.5).floor().clamp(6.0, 15.0));
    for (medal, place) in Medal::ALL.into_iter().zip([-1.0, 0.0, 1.0]) {
        let cell = Rect::from_center_size(rect.center() + vec2(place * cell.x, 0.0), cell);
        let emblem = Rect::from_min_size(cell.min, Vec2::splat(cell.height()));
        let time = times.text(medal);
        paint_medal(ui.painter(), emblem.shrink(1.0), medal);
        ui.painter().text(emblem.right_center(), Align2::LEFT_CENTER, &time, font.clone(), colour);
        // Two drivers each have a row, which its position tells apart.
        let id = ui.make_persistent_id((medal.label(), rect.min.x as i32));
        widgets::expose_painted_text(ui, cell, id, &format!("{} {time}", medal.label()));
    }
}
