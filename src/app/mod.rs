//! The desktop program: a window of tabs with its menus and dialogs, and the games console.
//!
//! [`launch`] opens the window, and [`window::App`] is everything in it. Games are known only
//! through [`catalogue`].

mod attempts;
#[cfg(feature = "bench")]
pub(crate) mod bench;
pub(crate) mod built_in_packs;
mod console;
mod dialogs;
pub(crate) mod file_picker;
pub(crate) mod gamepad;
mod launch;
pub(crate) mod library;
mod loader;
mod manual;
mod pack_tab;
pub(crate) mod playlists;
mod preview;
pub(crate) mod programs;
#[cfg(has_sound)]
mod speaker;
mod system_fonts;
#[cfg(test)]
pub(crate) mod tests;
mod threads;
mod viewport;
mod web_browser;
mod window;
#[cfg(windows)]
mod windows_console;

pub(crate) use crate::games::catalogue;
pub(crate) use launch::{Start, launch};
#[cfg(any(test, feature = "bench"))]
pub(crate) use window::App;
