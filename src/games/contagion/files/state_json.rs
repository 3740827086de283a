//! A state as the commands print it. The fields' names and order are part of that output.

use serde::Serialize;

use crate::games::contagion::rules::State;

/// The summary of a city in play.
#[derive(Serialize)]
pub(super) struct StateJson {
    score: u32,
    over: bool,
    won: bool,
    /// The number of steps played.
    step: u32,
    /// Which of her five sizes the dog has reached, counted from 1.
    form: usize,
    /// How much she has grown within that form.
    growth: u32,
    /// Her energy. She loses when it reaches 0.
    energy: i32,
    /// Her x and y, in cells.
    at: [f32; 2],
    /// The number of enemies in the city, with any officers.
    enemies: usize,
    /// How many of the four final enemies are in the city. It is 0 before they come.
    officers_left: usize,
}

impl StateJson {
    pub fn new(state: &State) -> Self {
        Self {
            score: state.score,
            over: state.ending.is_some(),
            won: state.is_won(),
            step: state.ticks,
            form: state.dog.form.index() + 1,
            growth: state.dog.growth,
            energy: state.dog.energy,
            at: state.dog.at.into(),
            enemies: state.enemies.len(),
            officers_left: state.officers().count(),
        }
    }
}
