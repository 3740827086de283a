//! The editor and the playtest of Starfall.

mod command_list;
mod editor;
mod game_ui;
mod info;
mod play;
mod sky;
#[cfg(test)]
mod tests;
