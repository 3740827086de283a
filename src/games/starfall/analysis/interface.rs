//! The bot and the solver, as the commands and the window ask for them.

use super::choose;
use crate::{
    analysis::{Analysis, played_by},
    engine::Job,
    games::starfall::rules::{Input, Starfall, State},
};

const DEMONSTRATED_STEPS: usize = 1200;

impl Analysis for Starfall {
    fn demonstration(start: &State, _: &Job) -> Vec<Input> {
        played_by::<Self>(start, DEMONSTRATED_STEPS, choose)
    }
}
