//! The tools that edit a room, for any game whose level has one.
//!
//! A game with tools of its own builds on [`RoomEditor`]. A game whose level is a room with things on
//! its cells takes the whole of the [`layout_editor`].

pub(crate) mod layout_editor;
mod level;
mod paint;
mod repair;
mod resize;
mod room_editor;
mod selection;
mod toolbar;

// SHIM
pub(crate) use layout_editor::{Furnished, FurnishedEditor};
pub(crate) use level::GridLevel;
pub(crate) use room_editor::{RoomEditor, offers};
pub(crate) use toolbar::{tool_options, toolbar};

// SHIM
pub(crate) use super::input::tool::Tool;
