//! The whole editor for any level that is a [`Layout`](crate::grid::Layout): a room with things on
//! it.
//!
//! It adds a palette of tiles and things, a tool that places them, and an inspector to the room
//! editor.

mod drawing;
mod editor;
mod findings;
mod inspector;
mod level;
mod palette;
mod place_tool;
mod room_level;

pub(crate) use editor::LayoutEditor;
pub(crate) use level::LayoutLevel;
