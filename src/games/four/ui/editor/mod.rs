//! The editor, in which a board and its starting position are laid out.

mod properties;
mod screen;
mod verdict;

pub(super) use screen::Editor;
