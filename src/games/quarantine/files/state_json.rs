//! A state as the commands print it. The fields' names and order are part of that output.

use serde::Serialize;

use crate::games::quarantine::rules::{Officer, State};

/// The summary of a level in play.
#[derive(Serialize)]
pub(super) struct StateJson {
    score: u32,
    over: bool,
    won: bool,
    /// The number of steps played.
    step: u32,
    /// The number of survivors rescued.
    rescued: usize,
    /// The number of burning lights, which spawn enemies, that are still to be put out.
    sources: usize,
    /// The number of enemies.
    infected: usize,
    officers: Vec<OfficerJson>,
    /// The number of survivors who are still to be rescued.
    waiting: usize,
}

impl StateJson {
    pub fn new(state: &State) -> Self {
        Self {
            score: state.score,
            over: state.ending.is_some(),
            won: state.is_won(),
            step: state.ticks,
            rescued: state.rescued.len(),
            sources: state.sources.len(),
            infected: state.infected.len(),
            officers: state.officers.iter().map(OfficerJson::new).collect(),
            waiting: state.waiting.len(),
        }
    }
}

/// The summary of a player's character.
#[derive(Serialize)]
struct OfficerJson {
    /// Their x and y, in cells.
    at: [f32; 2],
    health: i32,
    /// The ammunition that they have left.
    rounds: u32,
}

impl OfficerJson {
    fn new(officer: &Officer) -> Self {
        Self { at: officer.at.into(), health: officer.health, rounds: officer.rounds }
    }
}
