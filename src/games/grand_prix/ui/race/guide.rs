//! The ideal lap of the track that is being raced on, and the bots that follow its line.
//!
//! The *ideal lap* is the quickest that a car could drive, by simulation. Its path is the *racing
//! line*.

use std::sync::Arc;

use crate::{
    analysis::{Analysis, Bot, BotSetup, Solvable},
    engine::Job,
    games::grand_prix::{
        analysis::{BotOptions, CarChoice, IdealLap},
        rules::{Controls, GrandPrix, State},
    },
};

/// A track's ideal lap and its bots. The racing line is slow to find, so they all share one.
pub(super) struct Guide {
    /// The ideal lap of the first car.
    pub lap: IdealLap,
    /// A bot for each car, which drives it whenever no person does.
    bots: [Bot<GrandPrix>; 2],
}

impl Guide {
    pub fn new(state: &State) -> Self {
        let car = CarChoice::Exactly(state.cars[0].entry);
        let lap = GrandPrix::solve(state, &car, &Job::default());
        let bots = std::array::from_fn(|seat| {
            // Each bot drives the car that is already on the grid.
            let options = BotOptions { car: None, line: Some(Arc::clone(&lap.line)) };
            GrandPrix::bot(state, &BotSetup { seat, options, ..BotSetup::default() })
        });
        Self { lap, bots }
    }

    /// Returns whether this guide was made for the track of the race `state`.
    pub fn is_for(&self, state: &State) -> bool {
        Arc::ptr_eq(&self.lap.track, &state.track)
    }

    /// Returns the controls that the bot of the car at index `car` chooses for this step.
    pub fn drive(&mut self, state: &State, car: usize) -> Controls {
        (self.bots[car])(state).cars[car]
    }
}
