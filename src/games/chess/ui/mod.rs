//! Chess's presentation: its editor and its game. The rules and the storage lie below, and know
//! nothing of it.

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
