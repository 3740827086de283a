//! Changing a room's size.

use super::{Area, Cell, Mask, Room, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Resize {
    /// The new room, in the old room's coordinates.
    pub frame: Area,
    /// Whether a wall that runs all the way round moves with the edges.
    pub keep_wall: bool,
}

impl Resize {
    /// `anchor` is the part that stays put: 0, 1 or 2 for start, middle or end, across and down.
    pub fn anchored(old: Size, new: Size, anchor: Cell, keep_wall: bool) -> Self {
        let min = Cell::new(
            (old.width - new.width) * anchor.x / 2,
            (old.height - new.height) * anchor.y / 2,
        );
        Self { frame: Area::at(min, new), keep_wall }
    }

    /// What is added to a cell's coordinates.
    pub fn shift(self) -> Cell {
        Cell::default() - self.frame.min
    }

    fn margin(self, room: &Room) -> i32 {
        i32::from(self.keep_wall && room.is_walled() && self.frame.grown(-1).is_some())
    }

    /// The old cells that carry over.
    pub fn kept(self, room: &Room) -> Option<Area> {
        let margin = self.margin(room);
        room.size().area().grown(-margin)?.intersection(self.frame.grown(-margin)?)
    }

    /// How many walls and free cells do not carry over. A wall that moves is not lost.
    pub fn lost(self, room: &Room) -> (usize, usize) {
        let before = room.size().area().grown(-self.margin(room));
        let cells = |area: Option<Area>| area.map_or(0, |area| area.size().cells());
        let floor = |area: Option<Area>| area.map_or(0, |area| room.floor().count_in(area));
        let lost_floor = floor(before) - floor(self.kept(room));
        (cells(before) - cells(self.kept(room)) - lost_floor, lost_floor)
    }

    /// New cells are free.
    pub fn apply(self, room: &Room) -> Room {
        let size = self.frame.size();
        let mut floor = Mask::of_areas(size, size.area().grown(-self.margin(room)));
        if let Some(kept) = self.kept(room) {
            floor.fill(room.walls().runs_in(kept).map(|run| run.shifted(self.shift())), false);
        }
        room.refloored(floor, |cells| cells.placed(self.shift(), size))
    }
}
