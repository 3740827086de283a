//! Exorcism: every kill adds a ghost that replays the killer.

pub(crate) mod analysis;
pub(crate) mod art;
pub(crate) mod files;
pub(crate) mod rules;
#[cfg(feature = "editor")]
pub(crate) mod ui;

pub(crate) use rules::Exorcism;
