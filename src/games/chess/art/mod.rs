//! The board and the pieces, as shapes. Pictures and the window draw the same ones.

mod board;
mod designs;
mod facing;
mod pieces;
mod scene;

#[cfg(feature = "editor")]
pub(super) use {board::square_colour, facing::draw_from_side, pieces::piece_shapes};
