//! The bot and the solver, as the commands and the window ask for them.

use super::Bot;
use crate::{
    analysis::{Analysis, played_by},
    engine::Job,
    games::contagion::rules::{Contagion, Input, State},
};

const DEMONSTRATED_STEPS: usize = 3600;

impl Analysis for Contagion {
    fn demonstration(start: &State, _: &Job) -> Vec<Input> {
        let mut bot = Bot::default();
        played_by::<Self>(start, DEMONSTRATED_STEPS, |state| bot.choose(state))
    }
}
