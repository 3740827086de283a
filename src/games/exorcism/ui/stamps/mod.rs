//! Stamps, which are selections that are kept under a name and can be placed in any level.

mod dialog;
mod shelf;
mod tool;
mod view;

pub(super) use dialog::{StampChoice, StampDialog};
pub(super) use tool::{STAMP, StampTool};
