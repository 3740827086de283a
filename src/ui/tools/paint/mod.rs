//! The tools that paint tiles: the pencil, the eraser, the shapes and the fill.

mod footprint;
mod preview;
mod split_warning;
mod tool;

pub(super) use tool::{Ink, PaintTool};
