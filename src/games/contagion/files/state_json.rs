//! A state as the commands print it. The fields' names and order are part of that output.

use serde::Serialize;

use crate::games::contagion::rules::State;

/// The summary of a city in play.
#[derive(Serialize)]
pub(super) struct StateJson {
    score: u32,
    over: bool,
    won: bool,
    step: u32,
    /// The dog's form, counted from 1.
    form: usize,
    growth: u32,
    energy: i32,
    at: [f32; 2],
    enemies: usize,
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
