//! Placing the things that a level needs and an imported map lacks, each with a notice.

use std::cmp::Reverse;

use super::thing::MapThing;
use crate::{
    grid::{Cell, Distances, Layout, MAX_THINGS, Mask, Regions},
    language::Message,
};

/// An imported layout that things are being added to.
pub(crate) struct Completion<'a, T> {
    layout: &'a mut Layout<T>,
    /// The cells on which a thing may be placed.
    allowed: Mask,
    /// The start, and then each cell that [`Self::place_far`] has chosen.
    landmarks: Vec<Cell>,
    notices: &'a mut Vec<Message>,
}

impl<'a, T: MapThing> Completion<'a, T> {
    /// Begins by placing a start if there is none, near the middle of the largest part of the
    /// `allowed` cells, which must be free.
    pub fn new(layout: &'a mut Layout<T>, allowed: Mask, notices: &'a mut Vec<Message>) -> Self {
        let stated = layout.cells_with(|thing| *thing == T::START).next();
        let mut completion = Self { layout, allowed, landmarks: Vec::from_iter(stated), notices };
        if stated.is_none() {
            let size = completion.allowed.size();
            let middle = Cell::new(size.width / 2, size.height / 2);
            let pockets = Regions::new(&completion.allowed).pocket_cells();
            let nearness = |cell: Cell| {
                (!pockets.contains(cell)).then(|| Reverse(cell.manhattan_distance(middle)))
            };
            let start = completion.place_best(T::START, nearness);
            completion.landmarks.extend(start);
        }
        completion
    }

    /// Returns whether the layout has no thing that passes a test.
    pub fn lacks(&self, is_wanted: impl Fn(&T) -> bool) -> bool {
        self.layout.cells_with(is_wanted).next().is_none()
    }

    /// Places a thing as far as can be walked from the start and from those placed so before.
    pub fn place_far(&mut self, thing: T) {
        let distances = Distances::from_nearest(&self.layout.room, self.landmarks.iter().copied());
        let cell = self.place_best(thing, |cell| distances.to(cell));
        self.landmarks.extend(cell);
    }

    /// Places a thing as near to the start as it can be.
    pub fn place_near_start(&mut self, thing: T) {
        let distances = Distances::from_nearest(&self.layout.room, self.landmarks.first().copied());
        self.place_best(thing, |cell| distances.to(cell).map(Reverse));
    }

    /// Places a thing on the allowed and empty cell with the greatest score, and returns that cell.
    /// A cell with no score is not taken.
    fn place_best<K: Ord>(&mut self, thing: T, score: impl Fn(Cell) -> Option<K>) -> Option<Cell> {
        let vacant = self.allowed.cells().filter(|&cell| self.layout.get(cell).is_none());
        let (_, cell) = vacant
            .filter_map(|cell| Some((score(cell)?, cell)))
            .max_by(|(one, _), (other, _)| one.cmp(other))?;
        let name = thing.type_name();
        self.notices.push(message!("import-thing-added", name, cell = cell.to_string()));
        self.make_room();
        self.layout.replace(cell, Some(thing));
        Some(cell)
    }

    /// Removes the last of the commonest things, if the layout has as many as it may.
    fn make_room(&mut self) {
        let things = self.layout.things();
        if things.len() < MAX_THINGS {
            return;
        }
        let count = |kind: &T| {
            things.iter().filter(|(_, thing)| thing.type_name() == kind.type_name()).count()
        };
        let Some(name) = T::kinds().into_iter().max_by_key(count).map(|kind| kind.type_name())
        else {
            return;
        };
        if let Some(cell) = self.layout.cells_with(|thing| thing.type_name() == name).last() {
            self.layout.replace(cell, None);
            self.notices.push(message!("import-thing-replaced", name, cell = cell.to_string()));
        }
    }
}
