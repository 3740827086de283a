//! Four in a Row's editor and game.

mod command_list;
mod editor;
mod game_ui;
mod info;
mod memory;
mod play;
mod rack;
mod settings;
#[cfg(test)]
mod tests;
mod tokens;
