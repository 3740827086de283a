//! Four in a Row: discs fall down columns, and the first to make a line wins.

pub(crate) mod analysis;
pub(crate) mod files;
pub(crate) mod rules;
#[cfg(feature = "editor")]
pub(crate) mod ui;

pub(crate) use rules::Four;
