//! The editor: waves on a timeline, their formations and paths in the sky, and the difficulty.

mod curve;
mod formation;
mod inspector;
mod path;
mod playhead;
mod selection;
mod time_axis;
mod timeline;
mod view;
mod waves;

pub(super) use view::Editor;
