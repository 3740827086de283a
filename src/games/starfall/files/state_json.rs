//! A game in progress as the commands print it.

use serde::Serialize;

use crate::games::starfall::rules::State;

/// The JSON object for a state. Its field names are part of the commands' output.
#[derive(Serialize)]
pub(super) struct StateJson {
    score: u64,
    over: bool,
    won: bool,
    /// The number of steps played.
    step: u32,
    /// The number of waves, or groups of enemies, that have been launched.
    wave: usize,
    lives: u32,
    /// The difficulty in per cent.
    difficulty: u32,
    /// The position of the ship, from the top left of the field of play, which is 320 by 360.
    at: [f32; 2],
    /// The number of enemies, with those that are still out of sight.
    enemies: usize,
}

impl From<&State> for StateJson {
    fn from(state: &State) -> Self {
        Self {
            score: state.score,
            over: state.is_over(),
            won: state.is_won(),
            step: state.ticks,
            wave: state.schedule.launched,
            lives: state.ship.lives,
            difficulty: (state.difficulty() * 100.0).round() as u32,
            at: state.ship.position.into(),
            enemies: state.enemies.len(),
        }
    }
}
