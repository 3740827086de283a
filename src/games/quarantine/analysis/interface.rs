//! The bot and the solver, as the commands and the window ask for them.

use super::Bot;
use crate::{
    analysis::{Analysis, played_by},
    engine::Job,
    games::quarantine::rules::{Controls, Input, Quarantine, State},
};

const DEMONSTRATED_STEPS: usize = 1800;

impl Analysis for Quarantine {
    fn demonstration(start: &State, _: &Job) -> Vec<Input> {
        let mut bot = Bot::default();
        played_by::<Self>(start, DEMONSTRATED_STEPS, |state| Input {
            officers: [bot.choose(state, 0), Controls::NONE],
            squad: None,
        })
    }
}
