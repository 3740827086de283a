//! The board and the pieces, as shapes. Pictures and the window draw the same ones.

mod board;
mod designs;
mod pieces;
mod scene;

#[cfg(feature = "editor")]
pub(super) use {board::square_colour, pieces::piece_shapes};
