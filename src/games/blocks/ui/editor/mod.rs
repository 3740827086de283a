//! The editor, where a starting stack is painted and the terms of the game are set.

mod properties;
mod view;

pub(super) use view::Editor;
