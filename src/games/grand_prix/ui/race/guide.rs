//! What is worked out once for the track of a race: its ideal lap, its scenery and its bots.
//!
//! The *ideal lap* is the quickest that a car could drive, by simulation. Its path is the *racing
//! line*.

use std::sync::Arc;

use crate::games::grand_prix::{
    analysis::{Bot, CarChoice, IdealLap},
    rules::{Controls, State},
    ui::{scene::Scenery, settings::BotSkill},
};

/// A track's ideal lap, scenery and bots. The racing line is slow to find, so the bots share it.
pub(super) struct Guide {
    /// The ideal lap of the first car.
    pub lap: IdealLap,
    pub scenery: Scenery,
    /// A bot for each car, which drives it whenever no person does.
    bots: [Bot; 2],
    /// The skill of the second car's bot. The first car's is flawless.
    rival_skill: BotSkill,
}

impl Guide {
    pub fn new(state: &State) -> Self {
        let lap = IdealLap::new(&state.track, CarChoice::Exactly(state.cars[0].entry));
        let bots = std::array::from_fn(|_| Bot::new(Arc::clone(&lap.line)));
        Self { lap, scenery: Scenery::new(&state.track), bots, rival_skill: BotSkill::Champion }
    }

    /// Returns whether this guide was made for the track of the race `state`.
    pub fn is_for(&self, state: &State) -> bool {
        Arc::ptr_eq(&self.lap.track, &state.track)
    }

    /// Gives the second car a bot of some skill, unless it has one. `seed` decides its mistakes.
    pub fn change_rival(&mut self, skill: BotSkill, seed: u64) {
        if self.rival_skill == skill {
            return;
        }
        self.rival_skill = skill;
        let line = Arc::clone(&self.lap.line);
        self.bots[1] = match skill.fallible() {
            Some(skill) => Bot::fallible(line, skill, seed),
            None => Bot::new(line),
        };
    }

    /// Returns the controls that the bot of the car at index `car` chooses for this step.
    pub fn drive(&mut self, state: &State, car: usize) -> Controls {
        self.bots[car].choose(state, car)
    }
}
