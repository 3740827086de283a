//! The bot and the solver, as the commands and the window ask for them.

use super::{Strength, choose};
use crate::{
    analysis::{Analysis, played_by},
    engine::{Job, Rng},
    games::four::rules::{Column, Four, State},
};

impl Analysis for Four {
    fn demonstration(start: &State, _: &Job) -> Vec<Column> {
        let mut rng = Rng::new(1);
        played_by::<Self>(start, usize::MAX, |state| {
            choose(state, Strength::Strong, &mut rng, &|_| true)
        })
    }
}
