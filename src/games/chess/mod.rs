//! Chess, on cozy-chess's move generator. Chess960 needs nothing more than its position.

pub(crate) mod analysis;
pub(crate) mod art;
pub(crate) mod files;
pub(crate) mod rules;
#[cfg(feature = "editor")]
pub(crate) mod ui;

pub(crate) use rules::Chess;
