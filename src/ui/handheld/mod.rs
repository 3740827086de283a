//! The panels that surround a turn-based game on a small or touched screen: a *bar* above it with
//! its status, and a *tray* below or beside it with text and buttons.

mod bar;
mod tray;

pub(crate) use bar::{Bar, icon_button};
pub(crate) use tray::{Tray, show_end_tray};
