//! Quarantine Mission: officers clear an arts faculty of the infected, a floor at a time.

pub(crate) mod analysis;
pub(crate) mod art;
pub(crate) mod files;
pub(crate) mod rules;
#[cfg(feature = "editor")]
pub(crate) mod ui;

pub(crate) use rules::Quarantine;
