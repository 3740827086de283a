//! A game's pieces as either player sees them.

use super::{board::marked_square, pieces::piece_shapes};
use crate::{
    games::chess::rules::{Color, LastMove, PlacedPiece, Square, State, cell_of},
    picture::Shape,
};

/// Returns the shapes of the last move's marks and of the pieces, with one side at the bottom. The
/// empty board looks the same from both.
pub(crate) fn draw_from_side(state: &State, bottom: Color) -> Vec<Shape> {
    let seen = |square: Square| match bottom {
        Color::White => square,
        Color::Black => square.flip_file().flip_rank(),
    };
    let moved = state.last_move().into_iter().flat_map(LastMove::squares);
    let mut shapes: Vec<Shape> = moved.map(seen).map(marked_square).collect();
    for PlacedPiece { square, piece, side } in state.position().pieces() {
        let cell = cell_of(seen(square));
        shapes.extend(piece_shapes(piece, side, [cell.x as f32, cell.y as f32]));
    }
    shapes
}
