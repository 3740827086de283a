//! An Exorcism tab: its state, its layout, and where each command and gesture goes.

mod availability;
mod canvas;
mod commands;
mod game_ui;
mod grid_level;
mod layout;
mod playtesting;
mod problems;
mod side_panel;
mod state;

#[cfg(any(test, feature = "bench"))]
pub(super) use state::ExorcismUi;
