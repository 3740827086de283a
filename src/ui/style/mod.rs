//! The editor's colours, fonts, icons and medals.

pub(crate) mod icons;
pub(crate) mod medal;
pub(crate) mod skin;
pub(crate) mod theme;
pub(crate) mod trim;
