//! The tools that edit a room, for any game whose level has one.
//!
//! A game with tools of its own builds on [`RoomEditor`]. A game whose level is a room with things
//! on its cells takes the whole of the [`layout_editor`].

pub(crate) mod layout_editor;
mod level;
mod paint;
mod repair;
mod resize;
mod room_editor;
mod selection;
mod toolbar;

pub(crate) use level::{CopiedThings, RoomLevel};
pub(crate) use room_editor::{RoomEditor, offers};
pub(crate) use selection::Piece;
pub(crate) use toolbar::{
    show_selection_buttons, show_symmetry_menu, show_tool_options, show_toolbar,
};
