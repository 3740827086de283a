//! An Exorcism tab: its state, its layout, and where each command and gesture goes.

mod attempts;
mod availability;
mod canvas;
mod commands;
mod game_ui;
mod ghosts;
mod layout;
mod playtesting;
mod problems;
mod room_level;
mod side_panel;
mod stamping;
mod state;
mod whole_game;

#[cfg(any(test, feature = "bench"))]
pub(super) use state::ExorcismUi;
