//! What is wrong with a city.

use super::{Force, Level, Thing};
use crate::{
    engine::{Place, Problem, wording::counted},
    grid::{Regions, Tile},
};

impl Level {
    pub fn check(&self) -> Vec<Problem> {
        let (layout, room) = (&self.layout, &self.layout.room);
        let (mut problems, reached) = layout.survey("city", &Thing::Start, Thing::name);
        let Some(reached) = reached else { return problems };

        let streets = Regions::of(&self.streets());
        if let Some(cell) = streets.cut_off().cells().next() {
            let message = format!(
                "The streets do not connect: they are in {}, and the one at {cell} is cut off",
                counted(streets.count(), "part")
            );
            problems.push(Problem::error("disconnected", message, Place::Cell(cell.into())));
        }
        let is_entry = |thing: &Thing| matches!(thing, Thing::Entry(_));
        problems.extend(layout.faults(
            "entry-off-street",
            "is not on a street",
            Thing::name,
            |cell, thing| is_entry(thing) && room.is_free(cell) && room.tile(cell) != Tile::Floor,
        ));
        let unreachable = layout.faults(
            "unreachable",
            "cannot be reached from the start",
            Thing::name,
            |cell, _| room.is_free(cell) && !reached.contains(cell),
        );
        problems.extend(unreachable);
        if layout.cells_with(is_entry).next().is_none() {
            problems.push(Problem::error(
                "no-entry",
                "There is no entry for the enemies",
                Place::Level,
            ));
        } else {
            let lacking = Force::ALL.into_iter().filter(|&force| {
                layout.cells_with(|&thing| thing == Thing::Entry(force)).next().is_none()
            });
            problems.extend(lacking.map(|force| {
                Problem::warning(
                    "shared-entry",
                    format!("With no entry for the {}, they use the others", force.name()),
                    Place::Level,
                )
            }));
        }
        if layout.cells_with(|thing| matches!(thing, Thing::Food(_))).next().is_none() {
            problems.push(Problem::warning("no-food", "There is nothing to eat", Place::Level));
        }
        problems
    }
}
