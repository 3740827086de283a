//! Selecting cells, and moving, turning, copying and pasting them.

mod floating;
mod piece;
mod tool;

pub(super) use floating::Landing;
pub(crate) use piece::Piece;
pub(super) use tool::SelectTool;
