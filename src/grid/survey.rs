//! The problems that any layout can have.

use super::{Cell, Layout, Mask, Regions};
use crate::engine::{Place, Problem, wording::grouped};

pub(crate) const LONGEST_LAYOUT: i32 = 128;
pub(crate) const MOST_THINGS: usize = 2000;
const MOST_OF_A_KIND: usize = 20;

impl<T: Clone + PartialEq> Layout<T> {
    /// An error for each of the first few things that have a fault.
    pub fn faults(
        &self,
        code: &'static str,
        fault: &str,
        name: fn(&T) -> String,
        has_it: impl Fn(Cell, &T) -> bool,
    ) -> Vec<Problem> {
        let error = |(cell, thing): &(Cell, T)| {
            Problem::error(
                code,
                format!("{} at {cell} {fault}", name(thing)),
                Place::Cell((*cell).into()),
            )
        };
        self.things()
            .iter()
            .filter(|(cell, thing)| has_it(*cell, thing))
            .take(MOST_OF_A_KIND)
            .map(error)
            .collect()
    }

    /// Checks its size, its start, and that nothing is in a wall. Gives the cells that can be reached, if it has a start.
    pub fn survey(
        &self,
        noun: &str,
        start: &T,
        name: fn(&T) -> String,
    ) -> (Vec<Problem>, Option<Mask>) {
        let (room, size) = (&self.room, self.room.size());
        if size.width.max(size.height) > LONGEST_LAYOUT || self.things().len() > MOST_THINGS {
            let message = format!(
                "A {noun} is past the limit of {LONGEST_LAYOUT} × {LONGEST_LAYOUT} cells, or of {} things",
                grouped(MOST_THINGS)
            );
            return (vec![Problem::error("too-large", message, Place::Level)], None);
        }
        let mut problems =
            self.faults("thing-in-wall", "is not on a free cell", name, |cell, _| {
                !room.is_free(cell)
            });
        let first = self.cells_with(|thing| thing == start).next();
        problems.extend(
            first.is_none().then(|| Problem::error("no-start", "There is no start", Place::Level)),
        );
        problems.extend(self.faults("two-starts", "is not the only one", name, |cell, thing| {
            thing == start && Some(cell) != first
        }));
        (
            problems,
            first
                .filter(|&cell| room.is_free(cell))
                .map(|cell| Regions::of(room.floor()).containing(cell)),
        )
    }
}
