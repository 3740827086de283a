//! The checks that suit any [`Layout`], a room with things on its cells, whatever those things are.

use super::{Cell, Layout, Mask, Regions};
use crate::{
    engine::{Place, Problem},
    language::{Message, Phrase},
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
    /// Each has the problem code `code`. `sentence` words it, from the thing's name and its cell.
    pub fn check_things(
        &self,
        code: &'static str,
        sentence: fn(Message, String) -> Message,
        name: fn(&T) -> Message,
        has_fault: impl Fn(Cell, &T) -> bool,
    ) -> Vec<Problem> {
        self.things()
            .iter()
            .filter(|(cell, thing)| has_fault(*cell, thing))
            .take(MAX_ERRORS_PER_CODE)
            .map(|(cell, thing)| {
                let message = sentence(name(thing), cell.to_string());
                Problem::error(code, message, Place::Cell((*cell).into()))
            })
            .collect()
    }

    /// Checks that the layout is within the limits, has nothing in a wall, and has exactly one
    /// thing that equals `start`.
    ///
    /// Returns the problems, and the cells that can be reached if there is a start on a free cell.
    /// `subject` begins a sentence on the layout, such as "A city", and `name` names a thing.
    pub fn check_basics(
        &self,
        subject: Phrase,
        start: &T,
        name: fn(&T) -> Message,
    ) -> (Vec<Problem>, Option<Mask>) {
        if let Some(too_large) = self.check_limits(subject) {
            return (vec![too_large], None);
        }
        let is_in_wall = |cell, _: &T| !self.room.is_free(cell);
        let mut problems = self.check_things(
            "thing-in-wall",
            |thing, cell| message!("engine-thing-in-wall", thing, cell),
            name,
            is_in_wall,
        );

        let Some(first_start) = self.cells_with(|thing| thing == start).next() else {
            problems.push(Problem::error("no-start", message!("engine-no-start"), Place::Level));
            return (problems, None);
        };
        let is_extra_start = |cell, thing: &T| thing == start && cell != first_start;
        problems.extend(self.check_things(
            "two-starts",
            |thing, cell| message!("engine-second-start", thing, cell),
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
    fn check_limits(&self, subject: Phrase) -> Option<Problem> {
        let size = self.room.size();
        if size.width.max(size.height) <= MAX_LAYOUT_SIDE && self.things().len() <= MAX_THINGS {
            return None;
        }
        let message =
            message!("engine-map-too-large", subject, side = MAX_LAYOUT_SIDE, things = MAX_THINGS);
        Some(Problem::error("too-large", message, Place::Level))
    }
}
