//! The bot and the solver, as the commands and the window ask for them.

use std::sync::Arc;

use super::{Bot, Line};
use crate::{
    analysis::{Analysis, played_by},
    engine::Job,
    games::grand_prix::rules::{Controls, GrandPrix, Input, State},
};

const DEMONSTRATED_STEPS: usize = 5400;

impl Analysis for GrandPrix {
    fn demonstration(start: &State, _: &Job) -> Vec<Input> {
        let mut bot = Bot::new(Arc::new(Line::of(&start.track)));
        played_by::<Self>(start, DEMONSTRATED_STEPS, |state| Input {
            cars: [bot.choose(state, 0), Controls::NONE],
            grid: None,
        })
    }
}
