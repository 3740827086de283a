//! The place of a card that ends a game.

use egui::{Align2, Area, Id, vec2};

use crate::{grid::Cell, ui::canvas::Scene};

/// The gap between a card and the top or bottom of the canvas, in points.
const CARD_MARGIN: f32 = 40.0;

/// Returns the area for a card, in the half of the canvas that the cell `keep_clear` is not in.
pub(super) fn card_area(scene: &Scene, id: &'static str, keep_clear: Option<Cell>) -> Area {
    let canvas = scene.view.rect;
    let is_in_top_half = |cell| scene.view.centre(cell).y < canvas.center().y;
    let margin = vec2(0.0, CARD_MARGIN);
    let area = Area::new(Id::unique(id));
    if keep_clear.is_some_and(is_in_top_half) {
        area.pivot(Align2::CENTER_BOTTOM).fixed_pos(canvas.center_bottom() - margin)
    } else {
        area.pivot(Align2::CENTER_TOP).fixed_pos(canvas.center_top() + margin)
    }
}
