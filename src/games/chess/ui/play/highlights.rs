//! The marks on the board during a game: a king in check, and where the lifted piece can go.
//!
//! The lifted piece is the one that the player has picked to move.

use egui::{Color32, Painter};

use crate::{
    games::chess::rules::{Piece, Square, State, cell_of},
    ui::board::BoardGrid,
};

/// The colour of the glow under a king in check.
const CHECK: Color32 = Color32::from_rgb(0xE0, 0x28, 0x28);
/// The radii of the faint circles that add up to that glow, in squares.
const GLOW_RADII: [f32; 4] = [0.5, 0.44, 0.38, 0.3];
/// The colour of the marks on the squares that a piece can go to.
const TARGET: Color32 = Color32::from_rgb(0x1E, 0x4A, 0x28);

/// Paints a glow on the square of a king in check.
pub(super) fn paint_check(painter: &Painter, grid: BoardGrid, king: Square) {
    let centre = grid.cell_rect(cell_of(king)).center();
    for radius in GLOW_RADII {
        painter.circle_filled(centre, grid.cell_size * radius, CHECK.gamma_multiply(0.35));
    }
}

/// Paints a dot on each empty square that a piece can go to, and a ring on each occupied one. In
/// Chess960, which shuffles the first rank, castling is marked on the rook.
pub(super) fn paint_targets(painter: &Painter, grid: BoardGrid, state: &State, from: Square) {
    let position = state.position();
    let shade = TARGET.gamma_multiply(0.5);
    for legal in state.legal_moves() {
        // The four promotions on a square share one mark.
        let is_underpromotion = legal.promotion.is_some_and(|piece| piece != Piece::Queen);
        if legal.from != from || is_underpromotion {
            continue;
        }
        // In Chess960 the king's own destination may be an ordinary move, so it goes to its rook.
        let to = if position.is_chess960() { legal.to } else { state.destination(legal) };
        let centre = grid.cell_rect(cell_of(to)).center();
        if position.piece(to).is_some() {
            painter.circle_stroke(centre, grid.cell_size * 0.42, (grid.cell_size * 0.07, shade));
        } else {
            painter.circle_filled(centre, grid.cell_size * 0.14, shade);
        }
    }
}
