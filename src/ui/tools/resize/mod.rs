//! Resizing the room, by a dialog or by dragging an edge. Both say first what would be lost.

mod dialog;
mod handles;
mod losses;
mod tool;

pub(super) use tool::ResizeTool;
