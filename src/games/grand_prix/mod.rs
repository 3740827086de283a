//! Grand Prix: one or two racing cars on a closed track, in metres, kilograms and seconds.

pub(crate) mod analysis;
pub(crate) mod files;
pub(crate) mod rules;
#[cfg(feature = "editor")]
pub(crate) mod ui;

pub(crate) use rules::GrandPrix;
