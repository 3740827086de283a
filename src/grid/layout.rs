//! A room with things placed in it.

use std::mem;

use super::{Cell, Orientation, Resize, Room};

/// A room with things of type `T` placed in it, at most one to a cell.
///
/// A thing may lie in a wall or outside the room, since a level may be a draft.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Layout<T> {
    pub room: Room,
    /// The things with their cells, in reading order.
    things: Vec<(Cell, T)>,
}

/// Returns the key that sorts cells into reading order.
fn reading_order(cell: Cell) -> (i32, i32) {
    (cell.y, cell.x)
}

impl<T: Clone> Layout<T> {
    /// Returns a layout of things in any order. Of two in one cell, the later is kept.
    pub fn new(room: Room, mut things: Vec<(Cell, T)>) -> Self {
        // The sort is stable and `dedup` keeps the first, so reversing makes it keep the last.
        things.reverse();
        things.sort_by_key(|&(cell, _)| reading_order(cell));
        things.dedup_by_key(|(cell, _)| *cell);
        Self { room, things }
    }

    /// Returns the things with their cells, in reading order.
    pub fn things(&self) -> &[(Cell, T)] {
        &self.things
    }

    /// Returns the cells of the things for which `is_wanted` is true, in reading order.
    pub fn cells_with(&self, is_wanted: impl Fn(&T) -> bool) -> impl Iterator<Item = Cell> {
        self.things.iter().filter(move |(_, thing)| is_wanted(thing)).map(|&(cell, _)| cell)
    }

    /// Returns the index of the thing in a cell, or as an error the index at which one would go.
    fn search(&self, cell: Cell) -> Result<usize, usize> {
        self.things.binary_search_by_key(&reading_order(cell), |&(at, _)| reading_order(at))
    }

    pub fn get(&self, cell: Cell) -> Option<&T> {
        let (_, thing) = &self.things[self.search(cell).ok()?];
        Some(thing)
    }

    /// Puts a thing in a cell, or empties the cell for `None`, and returns what was there.
    pub fn replace(&mut self, cell: Cell, thing: Option<T>) -> Option<T> {
        let (index, old) = match self.search(cell) {
            Ok(index) => {
                let (_, old) = self.things.remove(index);
                (index, Some(old))
            }
            Err(index) => (index, None),
        };
        if let Some(thing) = thing {
            self.things.insert(index, (cell, thing));
        }
        old
    }

    /// Moves each thing to the cell that `destination` gives for its own, or leaves it for `None`.
    /// A thing that moves replaces any that it lands on.
    pub fn move_things(&mut self, destination: impl Fn(Cell) -> Option<Cell>) {
        let mut things = Vec::new();
        let mut moved = Vec::new();
        for (cell, thing) in mem::take(&mut self.things) {
            match destination(cell) {
                Some(new_cell) => moved.push((new_cell, thing)),
                None => things.push((cell, thing)),
            }
        }
        things.append(&mut moved);
        *self = Self::new(self.room.clone(), things);
    }

    /// Flips or rotates the room with its things. Things outside the room are dropped.
    pub fn transform(&mut self, orientation: Orientation) {
        let size = self.room.size();
        self.things.retain(|&(cell, _)| size.contains(cell));
        self.move_things(|cell| Some(orientation.map_cell(cell, size)));
        self.room = self.room.transformed(orientation);
    }

    /// Returns the things that a resize would drop.
    pub fn lost_by(&self, resize: Resize) -> impl Iterator<Item = &(Cell, T)> {
        let kept = resize.kept_area(&self.room);
        self.things.iter().filter(move |(cell, _)| !kept.is_some_and(|kept| kept.contains(*cell)))
    }

    /// Resizes the room, and drops the things on cells that do not carry over.
    pub fn resize(&mut self, resize: Resize) {
        let kept = resize.kept_area(&self.room);
        self.things.retain(|(cell, _)| kept.is_some_and(|kept| kept.contains(*cell)));
        self.move_things(|cell| Some(cell + resize.offset()));
        self.room = resize.apply(&self.room);
    }
}
