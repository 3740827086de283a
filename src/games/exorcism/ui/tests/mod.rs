//! The editor and the playtest, driven through their real widgets with no display.

pub(crate) mod canvas;
pub(crate) mod console;
mod driver;
pub(crate) mod files;
pub(crate) mod journeys;
pub(crate) mod playtest;
pub(crate) mod safety;
pub(crate) mod script;
pub(crate) mod shell;
pub(crate) mod solver;
pub(crate) mod tools;
