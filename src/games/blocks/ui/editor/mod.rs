//! The editor, where the cells that are filled at the start are painted, and the rules are set.

mod properties;
mod view;

pub(super) use view::Editor;
