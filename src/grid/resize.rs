//! Changing a room's size.

use super::{Area, Cell, Mask, Room, Size};

/// A change to the edges of a room, which crops or extends it without scaling it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Resize {
    /// The area of the new room, in the old room's coordinates.
    pub frame: Area,
    /// Whether a wall that runs all the way round the room moves with the edges.
    pub keep_wall: bool,
}

impl Resize {
    /// Returns the change from one size to another that keeps one part of the room in place.
    ///
    /// Each coordinate of `anchor` is 0, 1 or 2, for the start, the middle or the end of that axis.
    pub fn anchored(old: Size, new: Size, anchor: Cell, keep_wall: bool) -> Self {
        let min = Cell::new(
            (old.width - new.width) * anchor.x / 2,
            (old.height - new.height) * anchor.y / 2,
        );
        Self { frame: Area::from_min_size(min, new), keep_wall }
    }

    /// Returns the offset from a cell's old coordinates to its new ones.
    pub fn offset(self) -> Cell {
        Cell::default() - self.frame.min
    }

    /// Returns the thickness of the outer wall that moves with the edges, which is 1 or 0.
    fn moving_wall(self, room: &Room) -> i32 {
        let has_interior = self.frame.grown(-1).is_some();
        if self.keep_wall && room.has_outer_wall() && has_interior { 1 } else { 0 }
    }

    /// Returns the cells of the old room that carry over, if any do.
    pub fn kept_area(self, room: &Room) -> Option<Area> {
        let wall = self.moving_wall(room);
        let old_interior = room.size().area().grown(-wall)?;
        let new_interior = self.frame.grown(-wall)?;
        old_interior.intersection(new_interior)
    }

    /// Returns the numbers of walls and of free cells that do not carry over.
    ///
    /// An outer wall that moves is not lost.
    pub fn lost_cells(self, room: &Room) -> (usize, usize) {
        let cells_in = |area: Option<Area>| area.map_or(0, |area| area.size().cell_count());
        let free_in = |area: Option<Area>| area.map_or(0, |area| room.floor().count_in(area));
        let before = room.size().area().grown(-self.moving_wall(room));
        let kept = self.kept_area(room);
        let lost_free = free_in(before) - free_in(kept);
        let lost_walls = cells_in(before) - cells_in(kept) - lost_free;
        (lost_walls, lost_free)
    }

    /// Returns the resized room. The cells that it gains are free.
    pub fn apply(self, room: &Room) -> Room {
        let size = self.frame.size();
        let mut floor = Mask::from_areas(size, size.area().grown(-self.moving_wall(room)));
        if let Some(kept) = self.kept_area(room) {
            floor.fill(room.walls().runs_in(kept).map(|run| run.shifted(self.offset())), false);
        }
        // An outdoor room's surfaces, its pavements and parks, shift with the cells that they
        // lie on.
        let shift_surface = |surface: &Mask| surface.placed(self.offset(), size);
        room.with_floor(floor, shift_surface)
    }
}
