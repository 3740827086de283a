//! The checks that find what is wrong with a level, which is called a *city*.
//!
//! An *entry* is a cell where enemies come in, and a *force* is the students, the police or the
//! army. A street is a cell of `Tile::Floor`.

use strum::VariantArray;

use super::{Force, Level, Thing};
use crate::{
    engine::{Place, Problem},
    grid::{Regions, Tile},
};

impl Level {
    /// Returns the city's errors and warnings.
    pub fn check(&self) -> Vec<Problem> {
        // The basics are the size, things in walls, and one start. Without a start on a cell that
        // is no wall, nothing is known to be reachable, and the other checks must wait.
        let (mut problems, reachable) = self.layout.check_basics(
            phrase!("contagion-too-large-subject"),
            &Thing::Start,
            Thing::name,
        );
        let Some(reachable) = reachable else { return problems };

        let room = &self.layout.room;
        problems.extend(self.check_streets());
        problems.extend(self.layout.check_things(
            "entry-off-street",
            |thing, cell| message!("contagion-entry-off-street", thing, cell),
            Thing::name,
            |cell, thing| thing.is_entry() && room.is_free(cell) && room.tile(cell) != Tile::Floor,
        ));
        problems.extend(self.layout.check_things(
            "unreachable",
            |thing, cell| message!("engine-thing-unreachable", thing, cell),
            Thing::name,
            |cell, _| room.is_free(cell) && !reachable.contains(cell),
        ));
        problems.extend(self.check_entries());
        if !self.has(|thing| matches!(thing, Thing::Food(_))) {
            problems.push(Problem::warning("no-food", message!("contagion-no-food"), Place::Level));
        }
        problems
    }

    /// Returns an error if the streets do not all connect.
    fn check_streets(&self) -> Option<Problem> {
        let streets = Regions::new(&self.streets());
        let cell = streets.pocket_cells().cells().next()?;
        let message =
            message!("contagion-disconnected", parts = streets.count(), cell = cell.to_string());
        Some(Problem::error("disconnected", message, Place::Cell(cell.into())))
    }

    /// Returns an error if there is no entry at all, or else a warning for each force without one.
    fn check_entries(&self) -> Vec<Problem> {
        if !self.has(Thing::is_entry) {
            let message = message!("contagion-no-entry");
            return vec![Problem::error("no-entry", message, Place::Level)];
        }
        let mut problems = Vec::new();
        for &force in Force::VARIANTS {
            if !self.has(|thing| *thing == Thing::Entry(force)) {
                let message = message!("contagion-shared-entry", force = force.name());
                problems.push(Problem::warning("shared-entry", message, Place::Level));
            }
        }
        problems
    }

    /// Returns whether any thing in the city passes a test.
    fn has(&self, is_wanted: impl Fn(&Thing) -> bool) -> bool {
        self.layout.cells_with(is_wanted).next().is_some()
    }
}
