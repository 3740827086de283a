//! The editor, in which a position is set up.

mod mate;
mod palette;
mod palette_drag;
mod properties;
mod screen;

pub(super) use properties::set_fen;
pub(super) use screen::Editor;
