//! A grid of free and occupied cells.

use super::{Area, Cell, Direction, Mask, Orientation, Regions, Size, shapes};

/// The most cells along one side of a room.
pub(crate) const MAX_SIDE: i32 = 1024;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tile {
    Wall,
    Floor,
    /// These two are free cells too. Indoors they are painted as floor.
    Pavement,
    Park,
}

impl Tile {
    pub const INDOORS: &[Self] = &[Self::Wall, Self::Floor];
    pub const OUTDOORS: &[Self] = &[Self::Wall, Self::Floor, Self::Pavement, Self::Park];

    pub fn letter(self) -> char {
        ['#', '.', '+', '*'][self as usize]
    }
}

/// Everything outside it counts as wall.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Room {
    floor: Mask,
    /// Outdoors, the parts of the floor that are pavement and park.
    grounds: Vec<(Tile, Mask)>,
}

impl Room {
    pub fn new(floor: Mask) -> Self {
        Self { floor, grounds: Vec::new() }
    }

    /// The same room, in which pavement and park can be painted.
    pub fn outdoors(self) -> Self {
        let grounds = [Tile::Pavement, Tile::Park].map(|tile| (tile, Mask::empty(self.size())));
        Self { grounds: grounds.into(), ..self }
    }

    /// A room of the same kind with another floor, and its grounds moved to match.
    pub fn refloored(&self, floor: Mask, moved: impl Fn(&Mask) -> Mask) -> Self {
        let grounds =
            self.grounds.iter().map(|(tile, cells)| (*tile, moved(cells).intersection(&floor)));
        Self { grounds: grounds.collect(), floor }
    }

    pub fn grounds(&self) -> &[(Tile, Mask)] {
        &self.grounds
    }

    pub fn cells_of(&self, tile: Tile) -> Mask {
        match (tile, self.grounds.iter().find(|(own, _)| *own == tile)) {
            (_, Some((_, cells))) => cells.clone(),
            (Tile::Wall, _) => self.walls(),
            (Tile::Floor, _) => {
                self.grounds.iter().fold(self.floor.clone(), |left, (_, cells)| left.without(cells))
            }
            _ => Mask::empty(self.size()),
        }
    }

    /// An empty room inside a wall.
    pub fn walled(size: Size) -> Self {
        Self::new(Mask::of_areas(size, size.area().grown(-1)))
    }

    #[inline]
    pub fn size(&self) -> Size {
        self.floor.size()
    }

    pub fn floor(&self) -> &Mask {
        &self.floor
    }

    pub fn walls(&self) -> Mask {
        self.floor.inverted()
    }

    #[inline]
    pub fn is_free(&self, cell: Cell) -> bool {
        self.floor.contains(cell)
    }

    pub fn tile(&self, cell: Cell) -> Tile {
        let plain = if self.is_free(cell) { Tile::Floor } else { Tile::Wall };
        self.grounds.iter().find(|(_, cells)| cells.contains(cell)).map_or(plain, |(tile, _)| *tile)
    }

    pub fn paint(&mut self, areas: impl IntoIterator<Item = Area>, tile: Tile) {
        if self.grounds.is_empty() {
            return self.floor.fill(areas, tile != Tile::Wall);
        }
        let areas: Vec<Area> = areas.into_iter().collect();
        self.grounds
            .iter_mut()
            .for_each(|(own, cells)| cells.fill(areas.iter().copied(), *own == tile));
        self.floor.fill(areas, tile != Tile::Wall);
    }

    /// Whether a wall runs all the way round it, with something inside.
    pub fn is_walled(&self) -> bool {
        let whole = self.size().area();
        whole.grown(-1).is_some()
            && shapes::frame(whole, 1).into_iter().all(|side| self.floor.count_in(side) == 0)
    }

    /// The cells joined to this one by cells of its own tile.
    pub fn patch_at(&self, cell: Cell) -> Mask {
        Regions::of(&self.cells_of(self.tile(cell))).containing(cell)
    }

    /// As the crow walks, through walls too. The cell must be in the room or near it.
    pub fn nearest_free(&self, cell: Cell) -> Option<Cell> {
        let nearest_within = |reach: i32| {
            let runs = self.floor.runs_in(Area::of(cell).grown(reach)?);
            let nearest = runs.map(|run| run.clamp(cell)).min_by_key(|free| free.steps_to(cell));
            nearest.filter(|free| free.steps_to(cell) <= reach as u32)
        };
        [0, 4, 64, 4 * MAX_SIDE].into_iter().find_map(nearest_within)
    }

    /// How many free cells lie straight ahead.
    pub fn sight(&self, from: Cell, direction: Direction) -> i32 {
        (1..).take_while(|&cells| self.is_free(from.towards(direction, cells))).count() as i32
    }

    /// The way to face from a cell that has the longest view.
    pub fn best_view(&self, from: Cell) -> Direction {
        let longest = Direction::ALL.into_iter().min_by_key(|&way| -self.sight(from, way));
        longest.unwrap_or(Direction::Up)
    }

    pub fn turned(&self, orientation: Orientation) -> Self {
        self.refloored(self.floor.turned(orientation), |cells| cells.turned(orientation))
    }

    /// Each row as its tiles' letters.
    pub fn rows(&self) -> impl Iterator<Item = String> {
        let Size { width, height } = self.size();
        (0..height).map(move |y| (0..width).map(|x| self.tile(Cell::new(x, y)).letter()).collect())
    }
}
