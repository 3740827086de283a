//! Drawing a layout over its plain room.
//!
//! A layout is a room with things on it, which are the objects that stand on its cells.

use egui::Color32;

use super::{findings::Findings, level::LayoutLevel};
use crate::{
    engine::Place,
    grid::{Area, Cell, MAX_THINGS},
    picture::Shape,
    ui::{
        canvas::{MaskLayer, Scene},
        shapes,
    },
};

/// The opacity of the tint on the cells that cannot be reached.
const UNREACHABLE_OPACITY: f32 = 0.2;
/// The width of the line round a cell that is selected or has a problem, in points.
const OUTLINE_WIDTH: f32 = 2.0;

/// The painter of a layout, which keeps the texture of its unreachable cells from frame to frame.
#[derive(Default)]
pub(super) struct LayoutView {
    unreachable: MaskLayer,
}

impl LayoutView {
    /// Draws a level's ground and things, and marks its problems and the thing that is selected.
    pub fn draw<L: LayoutLevel>(
        &mut self,
        scene: &Scene,
        level: &L,
        findings: &Findings<L>,
        selected: Option<Cell>,
    ) {
        let layout = level.layout();
        let visible = scene.view.visible_cells();
        let error = scene.colours.error;
        draw_shapes(scene, &L::ground_shapes(&layout.room, visible, scene.view.cell_size));
        let tint = error.gamma_multiply(UNREACHABLE_OPACITY);
        self.unreachable.fill_with_outline(scene, &findings.unreachable, tint, error);

        let visible_things = layout.things().iter().filter(|(cell, _)| visible.contains(*cell));
        for (cell, thing) in visible_things.take(MAX_THINGS) {
            draw_shapes(scene, &L::thing_shapes(thing, *cell, &layout.room));
        }
        for problem in &findings.problems {
            if let Place::Cell(cell) = problem.place {
                outline_cell(scene, cell.into(), error);
            }
        }
        if let Some(cell) = selected
            && layout.get(cell).is_some()
        {
            outline_cell(scene, cell, scene.colours.accent_line);
        }
    }
}

/// Draws shapes that are measured in the room's cells.
fn draw_shapes(scene: &Scene, picture: &[Shape]) {
    let origin = scene.view.corner(Cell::default());
    shapes::paint(&scene.painter, picture, origin, scene.view.cell_size);
}

/// Draws a line round a cell.
fn outline_cell(scene: &Scene, cell: Cell, colour: Color32) {
    scene.draw_outline(scene.view.screen_rect(Area::from_cell(cell)), OUTLINE_WIDTH, colour);
}
