//! Chess's editor and playtest.

mod arrow;
mod command_list;
mod computer;
mod editor;
mod game_ui;
mod info;
mod listing;
mod match_setup;
mod pieces;
mod play;
mod rival;
mod settings;
mod sides;
#[cfg(test)]
mod tests;
mod view;
