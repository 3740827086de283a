//! The animation of a move, in which pieces slide to their squares.

use egui::Vec2;

use crate::{
    games::chess::rules::{Position, Square, cell_of},
    ui::board::BoardGrid,
};

/// A moment in the animation of a move.
pub(super) struct Slide {
    /// The position before the move.
    before: Position,
    /// The share of the way that the pieces have yet to go, from 1 down to 0.
    remaining: f32,
}

impl Slide {
    /// The length of the animation.
    pub const SECONDS: f32 = 0.16;

    /// Returns the moment at `age` seconds after the move. The pieces slow down as they arrive.
    pub fn new(before: Position, age: f32) -> Self {
        Self { before, remaining: (1.0 - age / Self::SECONDS).powi(2) }
    }

    /// Returns how far the piece on a square still is from it, in points, given the position after
    /// the move.
    pub fn offset(&self, grid: BoardGrid, after: &Position, square: Square) -> Vec2 {
        let Some(origin) = self.origin(after, square) else { return Vec2::ZERO };
        (grid.cell_rect(cell_of(origin)).min - grid.cell_rect(cell_of(square)).min) * self.remaining
    }

    /// Returns the square that a piece came from, if it moved. The positions are compared, so that
    /// a castling rook slides too.
    fn origin(&self, after: &Position, square: Square) -> Option<Square> {
        let piece = after.piece(square);
        if self.before.piece(square) == piece {
            return None;
        }
        Square::ALL
            .into_iter()
            .find(|&from| self.before.piece(from) == piece && after.piece(from) != piece)
    }
}
