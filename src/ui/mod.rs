//! The editor's window.

mod app;
mod arcade;
mod audio;
mod background;
#[cfg(feature = "bench")]
pub mod bench;
mod board;
mod canvas;
mod cartridge;
mod commands;
mod console;
mod dialogs;
mod document;
mod file_picker;
mod gamepad;
mod games;
mod icons;
mod keymap;
mod launch;
mod modal;
mod pacer;
mod playtest;
mod recording;
mod retro;
mod session;
mod shapes;
mod shell;
mod side_panel;
#[cfg(test)]
mod tests;
mod theme;
mod toolbox;
mod tools;
mod widgets;
mod window;

pub(crate) use launch::{Start, launch};
