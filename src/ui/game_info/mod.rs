//! What the console and the pause menu know of a game, and how they show it.

mod help;
mod info;
mod options;
mod pause;

pub(crate) use help::how_to_play;
pub(crate) use info::{GameInfo, Ranking, StatisticsPage};
pub(crate) use options::{GameOption, cycle, menu_with_options};
pub(crate) use pause::{PauseChoice, PauseMenu};
