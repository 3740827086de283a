//! The checks that suit any [`Layout`], a room with things on its cells, whatever those things are.

use super::{Cell, Layout, Mask, Regions};
use crate::{
    engine::{Place, Problem, wording::group_digits},
    language::Message,
};

/// The most cells along one side of a playable layout.
pub(crate) const MAX_LAYOUT_SIDE: i32 = 128;
/// The most things in a playable layout.
pub(crate) const MAX_THINGS: usize = 2000;
/// The most errors that are reported with one code.
const MAX_ERRORS_PER_CODE: usize = 20;

impl<T: Clone + PartialEq> Layout<T> {
    /// Returns an error for each of the first few things for which `has_fault` is true.
    ///
    /// Each has the problem code `code`, and its message reads "`name` at (x, y) `fault`".
    pub fn check_things(
        &self,
        code: &'static str,
        fault: &str,
        name: fn(&T) -> Message,
        has_fault: impl Fn(Cell, &T) -> bool,
    ) -> Vec<Problem> {
        self.things()
            .iter()
            .filter(|(cell, thing)| has_fault(*cell, thing))
            .take(MAX_ERRORS_PER_CODE)
            .map(|(cell, thing)| {
                let message = format!("{} at {cell} {fault}", name(thing));
                Problem::error(code, message, Place::Cell((*cell).into()))
            })
            .collect()
    }

    /// Checks that the layout is within the limits, has nothing in a wall, and has exactly one
    /// thing that equals `start`.
    ///
    /// Returns the problems, and the cells that can be reached if there is a start on a free cell.
    /// `noun` is what the game calls a layout, and `name` gives what it calls a thing.
    pub fn check_basics(
        &self,
        noun: &str,
        start: &T,
        name: fn(&T) -> Message,
    ) -> (Vec<Problem>, Option<Mask>) {
        if let Some(too_large) = self.check_limits(noun) {
            return (vec![too_large], None);
        }
        let is_in_wall = |cell, _: &T| !self.room.is_free(cell);
        let mut problems =
            self.check_things("thing-in-wall", "is not on a free cell", name, is_in_wall);

        let Some(first_start) = self.cells_with(|thing| thing == start).next() else {
            problems.push(Problem::error("no-start", "There is no start", Place::Level));
            return (problems, None);
        };
        let is_extra_start = |cell, thing: &T| thing == start && cell != first_start;
        problems.extend(self.check_things(
            "two-starts",
            "is not the only one",
            name,
            is_extra_start,
        ));

        if !self.room.is_free(first_start) {
            return (problems, None);
        }
        let reachable = Regions::new(self.room.floor()).containing(first_start);
        (problems, Some(reachable))
    }

    /// Returns an error if the layout is too large or has too many things.
    fn check_limits(&self, noun: &str) -> Option<Problem> {
        let size = self.room.size();
        if size.width.max(size.height) <= MAX_LAYOUT_SIDE && self.things().len() <= MAX_THINGS {
            return None;
        }
        let side = MAX_LAYOUT_SIDE;
        let things = group_digits(MAX_THINGS);
        let message =
            format!("A {noun} is past the limit of {side} × {side} cells, or of {things} things");
        Some(Problem::error("too-large", message, Place::Level))
    }
}
