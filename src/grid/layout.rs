//! A room with things placed in it, at most one to a cell.

use super::{Cell, Orientation, Resize, Room};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Layout<T> {
    pub room: Room,
    /// In reading order.
    things: Vec<(Cell, T)>,
}

impl<T: Clone> Layout<T> {
    /// Of two things in one cell, the later stays.
    pub fn new(room: Room, mut things: Vec<(Cell, T)>) -> Self {
        things.reverse();
        things.sort_by_key(|(cell, _)| (cell.y, cell.x));
        things.dedup_by_key(|(cell, _)| *cell);
        Self { room, things }
    }

    pub fn things(&self) -> &[(Cell, T)] {
        &self.things
    }

    pub fn cells_with(&self, is_wanted: impl Fn(&T) -> bool) -> impl Iterator<Item = Cell> {
        self.things.iter().filter(move |(_, thing)| is_wanted(thing)).map(|&(cell, _)| cell)
    }

    fn find(&self, cell: Cell) -> Result<usize, usize> {
        self.things.binary_search_by_key(&(cell.y, cell.x), |(at, _)| (at.y, at.x))
    }

    pub fn get(&self, cell: Cell) -> Option<&T> {
        Some(&self.things[self.find(cell).ok()?].1)
    }

    /// Gives what was there.
    pub fn put(&mut self, cell: Cell, thing: Option<T>) -> Option<T> {
        let old = self.find(cell).ok().map(|index| self.things.remove(index).1);
        if let (Some(thing), Err(index)) = (thing, self.find(cell)) {
            self.things.insert(index, (cell, thing));
        }
        old
    }

    /// Moves the things for which `place` gives a cell. They replace any that they land on.
    pub fn carry(&mut self, place: impl Fn(Cell) -> Option<Cell>) {
        let (mut things, moving): (Vec<_>, Vec<_>) =
            self.things.drain(..).partition(|&(cell, _)| place(cell).is_none());
        things.extend(moving.into_iter().filter_map(|(cell, thing)| Some((place(cell)?, thing))));
        *self = Self::new(self.room.clone(), things);
    }

    pub fn turn(&mut self, turn: Orientation) {
        let (size, room) = (self.room.size(), self.room.turned(turn));
        self.things.retain(|&(cell, _)| size.contains(cell));
        self.carry(|cell| Some(turn.cell(cell, size)));
        self.room = room;
    }

    pub fn lost_by(&self, resize: Resize) -> impl Iterator<Item = &(Cell, T)> {
        let kept = resize.kept(&self.room);
        self.things.iter().filter(move |(cell, _)| !kept.is_some_and(|kept| kept.contains(*cell)))
    }

    pub fn resize(&mut self, resize: Resize) {
        let kept = resize.kept(&self.room);
        self.things.retain(|(cell, _)| kept.is_some_and(|kept| kept.contains(*cell)));
        self.carry(|cell| Some(cell + resize.shift()));
        self.room = resize.apply(&self.room);
    }
}
