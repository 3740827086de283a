//! What is wrong with a floor.

use super::{Level, Thing};
use crate::engine::{Place, Problem, wording::counted};

impl Level {
    pub fn check(&self) -> Vec<Problem> {
        let (room, things) = (&self.layout.room, self.layout.things());
        let whole = |code, message: String| Problem::error(code, message, Place::Level);
        // A door stands on a free cell, so it is no obstacle here.
        let (mut problems, reached) = self.layout.survey("floor", &Thing::Start, Thing::name);
        let Some(reached) = reached else { return problems };
        let is_needed = |thing: &Thing| {
            thing.is_source()
                || matches!(
                    thing,
                    Thing::Survivor(..) | Thing::Exit | Thing::Infected(super::Breed::Boss)
                )
        };
        problems.extend(self.layout.faults(
            "unreachable",
            "cannot be reached from the start",
            Thing::name,
            |cell, thing| is_needed(thing) && room.is_free(cell) && !reached.contains(cell),
        ));
        let within_reach = |is_wanted: fn(&Thing) -> bool| {
            things
                .iter()
                .filter(|(cell, thing)| is_wanted(thing) && reached.contains(*cell))
                .count()
        };
        if !things.iter().any(|(_, thing)| *thing == Thing::Exit) {
            problems.push(whole("no-exit", "There is no exit".into()));
        }
        let survivors = within_reach(|thing| matches!(thing, Thing::Survivor(..)));
        if survivors < self.quota as usize {
            problems.push(whole(
                "quota",
                format!(
                    "{} must be rescued, but only {} can be reached",
                    self.quota,
                    counted(survivors, "survivor")
                ),
            ));
        }
        if within_reach(|thing| *thing == Thing::Extinguisher) == 0 {
            let problem = if things.iter().any(|(_, thing)| thing.is_source()) {
                Problem::error
            } else {
                Problem::warning
            };
            problems.push(problem(
                "no-extinguisher",
                "No extinguisher can be reached",
                Place::Level,
            ));
        }
        problems
    }
}
