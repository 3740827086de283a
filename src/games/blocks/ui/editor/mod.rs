//! The editor, where the cells that are filled at the start are painted, and the rules are set.

mod fragment;
mod properties;
mod selection;
mod view;
mod whole_stack;

pub(super) use view::Editor;
