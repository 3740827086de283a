//! Chess's editor and playtest.

mod command_list;
mod editor;
mod game_ui;
mod info;
mod listing;
mod pieces;
mod play;
mod settings;
#[cfg(test)]
mod tests;
mod view;
