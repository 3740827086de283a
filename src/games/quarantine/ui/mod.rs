//! Quarantine Mission in the window: its editor and its playtest.
//!
//! `game_ui` is the entry point. `playtest` runs a floor, and shows it through `view`, `hud` and
//! `cards`.

mod cards;
mod clues;
mod darkness;
mod editor;
mod effects;
mod game_ui;
mod ground;
mod hud;
mod info;
mod keys;
mod playtest;
mod prompts;
mod settings;
mod signs;
mod squad_card;
#[cfg(test)]
mod tests;
mod view;
mod warnings;
