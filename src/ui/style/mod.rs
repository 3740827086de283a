//! The editor's colours, fonts and icons.

pub(crate) mod icons;
pub(crate) mod theme;
