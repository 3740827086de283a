//! The bot and the solver, as the commands and the window ask for them.

use super::choose;
use crate::{
    analysis::{Analysis, played_by},
    engine::{Job, Rng},
    games::chess::rules::{Chess, Input, State},
};

const DEMONSTRATED_PLIES: usize = 40;

impl Analysis for Chess {
    fn demonstration(start: &State, _: &Job) -> Vec<Input> {
        let mut rng = Rng::new(1);
        played_by::<Self>(start, DEMONSTRATED_PLIES, |state| choose(state, &mut rng))
    }
}
