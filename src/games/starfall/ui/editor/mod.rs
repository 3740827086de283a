//! The editor: waves on a timeline, their formations and paths in the sky, and the difficulty.

mod curve;
mod formation;
mod inspector;
mod losses;
mod path;
mod playhead;
mod reorienting;
mod selection;
mod time_axis;
mod timeline;
mod view;
mod wave_commands;
mod waves;

pub(super) use view::Editor;
