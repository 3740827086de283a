//! The arrow that shows a move on the board.

use egui::{Color32, Painter, Shape, Stroke};

use crate::{
    games::chess::rules::{Square, cell_of},
    ui::board::BoardGrid,
};

/// The colour of the arrow, before it is made faint enough to let the pieces show through.
const COLOUR: Color32 = Color32::from_rgb(0x1E, 0x4A, 0x28);

/// Paints an arrow from one square to another.
pub(super) fn paint_arrow(painter: &Painter, grid: BoardGrid, from: Square, to: Square) {
    let [tail, tip] = [from, to].map(|square| grid.cell_rect(cell_of(square)).center());
    let along = (tip - tail).normalized() * grid.cell_size;
    let across = along.rot90() * 0.24;
    let neck = tip - along * 0.38;
    let shade = COLOUR.gamma_multiply(0.8);
    painter.line_segment([tail + along * 0.25, neck], (grid.cell_size * 0.17, shade));
    painter.add(Shape::convex_polygon(
        vec![tip, neck - across, neck + across],
        shade,
        Stroke::NONE,
    ));
}
