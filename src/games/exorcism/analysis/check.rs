//! The full check of a level, which adds what playing and solving it show to the rules' own checks.

use super::{Budget, Prospects};
use crate::{
    engine::{Place, Problem},
    games::exorcism::rules::{Level, State, check, script::Script},
    grid::Regions,
};

impl Level {
    /// Returns everything that is wrong with the level, errors first.
    pub fn check(&self) -> Vec<Problem> {
        let script = Script::parse(&self.script);
        let regions = Regions::new(self.room.floor());
        let mut problems = check::problems(self, &regions, script.as_ref().err());
        let Ok(start) = State::new(self) else { return problems };
        problems.extend(solver_warnings(&start));
        for (index, pin) in self.pins.iter().enumerate() {
            if let Some(first_break) = pin.first_break(&start) {
                problems.push(pin.problem(index, &first_break));
            }
        }
        problems
    }
}

/// Returns the warnings that a quick search of round 1 gives.
fn solver_warnings(start: &State) -> Vec<Problem> {
    let prospects = Prospects::of(start, Budget::QUICK);
    let mut warnings = Vec::new();
    if let Some(cause) = prospects.why_unwinnable() {
        let message = format!("Round 1 cannot be won: {cause}");
        warnings.push(Problem::warning("unwinnable", message, Place::Level));
    }
    if prospects.is_undecided() {
        let message = "A quick search did not find whether round 1 can be won; \
                       `solve` searches ten times as long";
        warnings.push(Problem::warning("undecided", message, Place::Level));
    }
    warnings.extend(prospects.warnings());
    warnings
}
