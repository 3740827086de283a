//! The *console*, from which games are chosen and records are read: a stack of screens drawn on a
//! television, which covers the editor.
//!
//! The first screen is usually the [`shelf`] of games. Each screen answers with a [`screen::Step`],
//! which opens another, goes back, or leaves the console with an [`Exit`].

mod cartridge_art;
mod game_cards;
mod levels;
mod listed;
mod lobby;
mod opponents;
mod own_files;
mod players;
mod prompt;
mod record_tables;
mod records;
mod registration;
mod screen;
mod shelf;
mod stack;
mod statistics;
mod television;
mod waiting;

pub(super) use screen::{ChosenLevel, Exit};
pub(super) use stack::Console;
