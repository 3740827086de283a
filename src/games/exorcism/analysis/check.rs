//! The full check of a level, which adds what playing and solving it show to the rules' own checks.
//!
//! A round is *free*, or given away, if a player wins it by firing from their spawn at once.

use std::collections::HashSet;

use super::{Budget, FreeRound, Prospects, goal_check};
use crate::{
    engine::{Place, Problem},
    games::exorcism::rules::{Level, LevelScripts, State, check},
    grid::Regions,
};

/// The most warnings about free rounds that are given.
const MAX_FREE_ROUNDS: usize = 8;

impl Level {
    /// Returns everything that is wrong with the level, errors first.
    pub fn check(&self) -> Vec<Problem> {
        let scripts = LevelScripts::parse(self);
        let regions = Regions::new(self.room.floor());
        let mut problems = check::problems(self, &regions, scripts.errors());
        let Ok(start) = State::new(self) else { return problems };
        problems.extend(solver_warnings(&start));
        problems.extend(free_round_warnings(&start));
        problems.extend(goal_check::search_for_warning(self, &start));
        for (index, pin) in self.pins.iter().enumerate() {
            if let Some(first_break) = pin.first_break(&start) {
                problems.push(pin.problem(index, &first_break));
            }
        }
        problems
    }
}

/// Returns a warning for each spawn that makes a round after the first free, naming the earliest
/// such round. `start` is the game's first state.
pub(crate) fn free_round_warnings(start: &State) -> Vec<Problem> {
    let mut free = FreeRound::find_all(start, start.level().rounds_analysed());
    // Round 1 has a warning of its own, which names the spawn.
    let mut seen = HashSet::new();
    free.retain(|free| free.round > 1 && seen.insert(free.spawn));
    free.into_iter().take(MAX_FREE_ROUNDS).map(FreeRound::warning).collect()
}

/// Returns the warnings from a quick search of round 1 from each spawn: that the round cannot be
/// won, that the search could not tell, or that a spawn is hopeless or wins at once.
fn solver_warnings(start: &State) -> Vec<Problem> {
    let prospects = Prospects::of(start, Budget::QUICK);
    let mut warnings = Vec::new();
    if let Some(cause) = prospects.why_unwinnable() {
        let message = message!("exorcism-round-unwinnable", round = "1", cause);
        warnings.push(Problem::warning("unwinnable", message, Place::Level));
    }
    if prospects.is_undecided() {
        let message = message!("exorcism-problem-undecided");
        warnings.push(Problem::warning("undecided", message, Place::Level));
    }
    warnings.extend(prospects.warnings());
    warnings
}
