//! The board and the pieces, as shapes. Pictures and the window draw the same ones.

mod board;
mod designs;
mod pieces;

pub(crate) use board::{board, marked_square, square_colour};
pub(crate) use pieces::{piece_shapes, pieces};
