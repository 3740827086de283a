//! Four in a Row's editor and game.

mod command_list;
mod disc_choices;
mod editor;
mod game_ui;
mod info;
mod memory;
mod opponents;
mod play;
mod rack;
mod settings;
#[cfg(test)]
mod tests;
mod tokens;
