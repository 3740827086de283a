//! The warning, before a click, that it would cut some cells off from the rest of the room.

use egui::{Align2, vec2};

use crate::{
    grid::{Area, Cell, Mask, Regions, Room},
    ui::{
        background::Background,
        canvas::{MaskLayer, Scene},
        widgets,
    },
};

/// The opacity of the tint on the cells that would be cut off.
const TINT_OPACITY: f32 = 0.18;
/// The width that the label needs to the right of the pointed cell, in points.
const LABEL_WIDTH: f32 = 200.0;
/// The gap between the label and the pointed cell, in points.
const LABEL_GAP: f32 = 8.0;

/// A room before and after an edit.
#[derive(Clone, PartialEq)]
pub(super) struct RoomChange {
    pub before: Room,
    pub after: Room,
}

impl RoomChange {
    /// Returns the cells that the edit cuts off, or `None` if it leaves the room in no more pieces.
    ///
    /// If it only divides cells that were cut off already, it returns all those that are cut off.
    fn cells_cut_off(&self) -> Option<Mask> {
        let mut regions = Regions::new(self.before.floor());
        let count_before = regions.count();
        let cut_off_before = regions.pocket_cells();
        regions.update(self.after.floor());
        if regions.count() <= count_before.max(1) {
            return None;
        }
        let cut_off = regions.pocket_cells();
        let newly_cut_off = cut_off.without(&cut_off_before);
        Some(if newly_cut_off.is_empty() { cut_off } else { newly_cut_off })
    }
}

/// A tint and a label for the cells that an edit would cut off, which it finds in the background.
#[derive(Default)]
pub(super) struct SplitWarning {
    cut_off: Background<RoomChange, Option<Mask>>,
    layer: MaskLayer,
}

impl SplitWarning {
    /// Draws the warning, once the change is known to split the room.
    pub fn draw(&mut self, scene: &Scene, change: &RoomChange, pointed: Cell) {
        if change.before == change.after {
            return;
        }
        self.cut_off.request(scene.painter.ctx(), change, |change, _| Some(change.cells_cut_off()));
        let Some(Some(cells)) = self.cut_off.answer(change) else { return };
        let colour = scene.colours.warning;
        self.layer.fill_with_outline(scene, cells, colour.gamma_multiply(TINT_OPACITY), colour);
        let text = tr!("editing-would-cut-off", count = cells.count());
        draw_label(scene, &text, pointed);
    }
}

/// Draws a warning to the right of a cell, or to its left near the edge of the canvas.
fn draw_label(scene: &Scene, text: &str, cell: Cell) {
    let rect = scene.view.screen_rect(Area::from_cell(cell));
    let gap = vec2(LABEL_GAP, 0.0);
    let colour = scene.colours.warning;
    if rect.max.x > scene.view.rect.max.x - LABEL_WIDTH {
        widgets::paint_tag(
            &scene.painter,
            rect.left_center() - gap,
            Align2::RIGHT_CENTER,
            text,
            colour,
        );
    } else {
        widgets::paint_tag(
            &scene.painter,
            rect.right_center() + gap,
            Align2::LEFT_CENTER,
            text,
            colour,
        );
    }
}
