//! The checks that find what is wrong with a floor.
//!
//! A *floor* is a level: one storey of the building. Its *quota* is the number of survivors who
//! must be rescued. A *source* is a burning light that brings out the infected until foam puts it
//! out.

use super::{Breed, Level, Thing};
use crate::{
    engine::{Place, Problem},
    grid::Mask,
};

impl Level {
    /// Returns the floor's errors and warnings.
    pub fn check(&self) -> Vec<Problem> {
        // A door stands on a free cell, so it is no obstacle here.
        let (mut problems, reachable) = self.layout.check_basics(
            phrase!("quarantine-too-large-subject"),
            &Thing::Start,
            Thing::name,
        );
        let Some(reachable) = reachable else { return problems };

        problems.extend(self.layout.check_things(
            "unreachable",
            |thing, cell| message!("engine-thing-unreachable", thing, cell),
            Thing::name,
            |cell, thing| {
                must_be_reachable(thing)
                    && self.layout.room.is_free(cell)
                    && !reachable.contains(cell)
            },
        ));
        if !self.has(|thing| *thing == Thing::Exit) {
            problems.push(Problem::error("no-exit", message!("quarantine-no-exit"), Place::Level));
        }
        problems.extend(self.check_quota(&reachable));
        problems.extend(self.check_extinguisher(&reachable));
        problems
    }

    /// Returns an error if too few survivors can be reached to meet the quota.
    fn check_quota(&self, reachable: &Mask) -> Option<Problem> {
        let survivors = self.count_within(reachable, |thing| matches!(thing, Thing::Survivor(..)));
        if survivors >= self.quota as usize {
            return None;
        }
        let message = message!("quarantine-too-few-survivors", quota = self.quota, survivors);
        Some(Problem::error("quota", message, Place::Level))
    }

    /// Returns a problem if no extinguisher can be reached: an error if there is a source to put
    /// out, and otherwise a warning.
    fn check_extinguisher(&self, reachable: &Mask) -> Option<Problem> {
        if self.count_within(reachable, |thing| *thing == Thing::Extinguisher) > 0 {
            return None;
        }
        let problem = if self.has(Thing::is_source) { Problem::error } else { Problem::warning };
        Some(problem("no-extinguisher", message!("quarantine-no-extinguisher"), Place::Level))
    }

    /// Returns whether any thing on the floor passes a test.
    fn has(&self, is_wanted: fn(&Thing) -> bool) -> bool {
        self.layout.cells_with(is_wanted).next().is_some()
    }

    /// Returns how many of the things on these cells pass a test.
    fn count_within(&self, cells: &Mask, is_wanted: fn(&Thing) -> bool) -> usize {
        self.layout.cells_with(is_wanted).filter(|&cell| cells.contains(cell)).count()
    }
}

/// Returns whether it is an error for a thing to be walled off from the start.
fn must_be_reachable(thing: &Thing) -> bool {
    thing.is_source()
        || matches!(thing, Thing::Survivor(..) | Thing::Exit | Thing::Infected(Breed::Boss))
}
