//! What stands round a game by turns on a small or touched screen: a bar above it, and a tray below
//! or beside it.

mod bar;
mod tray;

pub(crate) use bar::{Bar, icon_button};
pub(crate) use tray::{Tray, show_end_tray};
