//! Canine Contagion in the window: its editor and its playtest.
//!
//! `game_ui` is the entry point. `playtest` runs a city, and shows it through `view`, `hud` and
//! `cards`.

mod cards;
mod editor;
mod effects;
mod game_ui;
mod hud;
mod info;
mod keys;
mod playtest;
#[cfg(test)]
mod tests;
mod view;
