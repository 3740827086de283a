//! What the analyst draws on and beside the board: an arrow for the best move, and the bar that
//! shows who stands better.

use egui::{Color32, Rect, StrokeKind, Ui, pos2};

use crate::{
    games::chess::{
        rules::{Move, State, cell_of},
        ui::arrow::paint_arrow,
    },
    ui::{board::BoardGrid, widgets},
};

/// The colours of White's and Black's parts of the bar, and of its edge and middle.
const WHITE_PART: Color32 = Color32::from_rgb(0xFF, 0xFB, 0xF0);
const BLACK_PART: Color32 = Color32::from_rgb(0x3A, 0x34, 0x3C);
const BAR_LINES: Color32 = Color32::from_rgb(0x9A, 0x8C, 0x78);
/// The width of the bar, and its distance from the squares, in squares.
const BAR_WIDTH: f32 = 0.22;
const BAR_GAP: f32 = 0.44;

/// Paints an arrow along a legal move, and names it for a screen reader.
pub(super) fn show_best_move(ui: &Ui, grid: BoardGrid, state: &State, legal: Move) {
    // In Chess960 a king may castle without moving, so the arrow goes to its rook.
    let to = if state.position().is_chess960() { legal.to } else { state.destination(legal) };
    let [tail, tip] = [legal.from, to].map(|square| grid.cell_rect(cell_of(square)).center());
    paint_arrow(ui.painter(), grid, legal.from, to);
    let name = tr!("chess-analyst-best-move", from = legal.from.to_string(), to = to.to_string());
    let rect = Rect::from_two_pos(tail, tip);
    widgets::expose_painted_text(ui, rect, ui.make_persistent_id("best move"), &name);
}

/// Paints the bar at the board's left, with White's share at White's end. Where the canvas has no
/// room for it there, it lies on the board's frame.
pub(super) fn paint_bar(ui: &Ui, grid: BoardGrid, white_share: f32) {
    let width = grid.cell_size * BAR_WIDTH;
    let left = (grid.rect.min.x - grid.cell_size * BAR_GAP - width).max(ui.max_rect().min.x);
    let bar = Rect::from_x_y_ranges(left..=left + width, grid.rect.y_range());
    let white = if grid.is_flipped {
        bar.with_max_y(bar.min.y + bar.height() * white_share)
    } else {
        bar.with_min_y(bar.max.y - bar.height() * white_share)
    };
    let painter = ui.painter();
    painter.rect_filled(bar, 2, BLACK_PART);
    painter.rect_filled(white, 2, WHITE_PART);
    painter.rect_stroke(bar, 2, (1.0, BAR_LINES), StrokeKind::Outside);
    let middle = bar.center().y;
    painter.line_segment([pos2(bar.min.x, middle), pos2(bar.max.x, middle)], (2.0, BAR_LINES));
}
