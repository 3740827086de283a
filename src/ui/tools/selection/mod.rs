//! Selecting cells, and moving, turning, copying and pasting them.

mod floating;
mod tool;

pub(super) use tool::SelectTool;
