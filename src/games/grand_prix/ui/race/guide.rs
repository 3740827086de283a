//! The racing line of the track that is being raced on, and the bots that follow it.

use std::sync::Arc;

use crate::games::grand_prix::{
    analysis::{Bot, Line, Plan},
    rules::{State, Track},
};

/// What is worked out once for a track. The line is slow to find, so the bots share the one drawn.
pub(super) struct Guide {
    track: Arc<Track>,
    pub line: Arc<Line>,
    /// The ideal lap of the first car, which colours the line.
    pub plan: Plan,
    /// The indices of the stations at the corners that need heavy braking.
    pub corners: Vec<usize>,
    /// A bot for each car, which drives it whenever no person does.
    pub bots: [Bot; 2],
}

impl Guide {
    pub fn new(state: &State) -> Self {
        let line = Arc::new(Line::new(&state.track));
        let plan = Plan::ideal(&state.track, &line, state.cars[0].entry);
        Self {
            track: Arc::clone(&state.track),
            bots: std::array::from_fn(|_| Bot::new(Arc::clone(&line))),
            corners: plan.corners(),
            plan,
            line,
        }
    }

    /// Returns whether it was made for the track of a race.
    pub fn is_for(&self, state: &State) -> bool {
        Arc::ptr_eq(&self.track, &state.track)
    }

    /// Plans the lap again if the first car's set-up has changed.
    pub fn refresh_plan(&mut self, state: &State) {
        let entry = state.cars[0].entry;
        if self.plan.entry != entry {
            self.plan = Plan::ideal(&self.track, &self.line, entry);
        }
    }
}
