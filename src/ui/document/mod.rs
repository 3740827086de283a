//! One open level of any game.

mod attempt_tracker;
pub(crate) mod checks;
pub(crate) mod files;
mod game_ui;
mod level_tab;
mod loaded_attempts;
mod loaded_game;
mod playing;
mod previews;
pub(crate) mod session;
mod stored_games;
mod tab;
mod terms;

pub(crate) use attempt_tracker::{Moment, NewAttempt};
pub(crate) use game_ui::{EndPainter, GameUi, HasUi, Status};
pub(crate) use level_tab::Document;
pub(crate) use loaded_attempts::{LoadedAttempts, ShownAttempts};
pub(crate) use tab::{ExportWork, LevelSnapshot, Tab, TabMaker, next_tab_id};
pub(crate) use terms::{Finish, Terms};
