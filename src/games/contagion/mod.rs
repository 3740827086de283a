//! Canine Contagion: the janitor's dog eats her way through a city, and grows.

pub(crate) mod analysis;
pub(crate) mod art;
pub(crate) mod files;
pub(crate) mod rules;
#[cfg(feature = "editor")]
pub(crate) mod ui;

pub(crate) use rules::Contagion;
