//! A canvas with the room's tools on it. Gestures for a game's own tools pass through.

mod clipboard;
mod commands;
mod editor;
mod status;

pub(crate) use commands::offers;
pub(crate) use editor::RoomEditor;
