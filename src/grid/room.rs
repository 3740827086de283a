//! A grid of walls and free cells.

use std::cmp::Reverse;

use super::{Area, Cell, Direction, Mask, Orientation, Regions, Size, shapes};

/// The most cells along one side of a room.
pub(crate) const MAX_SIDE: i32 = 1024;

/// The distances within which the nearest free cell is looked for, in turn. The last covers any
/// room.
const SEARCH_RADII: [i32; 4] = [0, 4, 64, 4 * MAX_SIDE];

/// What a cell of a room is made of. Every tile but a wall is free to walk on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tile {
    Wall,
    Floor,
    /// An outdoor surface. Indoors, painting it gives floor.
    Pavement,
    /// An outdoor surface. Indoors, painting it gives floor.
    Park,
}

impl Tile {
    /// The tiles that an indoor room can hold.
    pub const INDOORS: &[Self] = &[Self::Wall, Self::Floor];
    /// The tiles that an outdoor room can hold.
    pub const OUTDOORS: &[Self] = &[Self::Wall, Self::Floor, Self::Pavement, Self::Park];

    /// Returns the character that stands for this tile in files.
    pub fn symbol(self) -> char {
        match self {
            Self::Wall => '#',
            Self::Floor => '.',
            Self::Pavement => '+',
            Self::Park => '*',
        }
    }
}

/// A rectangular grid of tiles. Everything outside it counts as wall.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Room {
    /// Every free cell, whatever its surface.
    floor: Mask,
    /// Each outdoor surface with its cells, which are all in `floor`. It is empty indoors.
    surfaces: Vec<(Tile, Mask)>,
}

impl Room {
    /// Returns an indoor room with these free cells.
    pub fn new(floor: Mask) -> Self {
        Self { floor, surfaces: Vec::new() }
    }

    /// Returns an indoor room that is all floor inside an outer wall.
    pub fn walled(size: Size) -> Self {
        Self::new(Mask::from_areas(size, size.area().grown(-1)))
    }

    /// Returns this room as an outdoor one, in which pavement and park can be painted.
    pub fn into_outdoors(self) -> Self {
        let surfaces = [Tile::Pavement, Tile::Park].map(|tile| (tile, Mask::empty(self.size())));
        Self { surfaces: surfaces.into(), ..self }
    }

    /// Returns a room of the same kind with other free cells.
    ///
    /// `move_surface` says where the cells of each outdoor surface go. Those that land on a wall
    /// are dropped.
    pub fn with_floor(&self, floor: Mask, move_surface: impl Fn(&Mask) -> Mask) -> Self {
        let surfaces = self
            .surfaces
            .iter()
            .map(|(tile, cells)| (*tile, move_surface(cells).intersection(&floor)))
            .collect();
        Self { floor, surfaces }
    }

    #[inline]
    pub fn size(&self) -> Size {
        self.floor.size()
    }

    /// Returns every free cell, whatever its surface.
    pub fn floor(&self) -> &Mask {
        &self.floor
    }

    pub fn walls(&self) -> Mask {
        self.floor.inverted()
    }

    /// Returns each outdoor surface with its cells. An indoor room has none.
    pub fn surfaces(&self) -> &[(Tile, Mask)] {
        &self.surfaces
    }

    /// Returns the cells that hold exactly this tile, so floor leaves out the outdoor surfaces.
    pub fn cells_of(&self, tile: Tile) -> Mask {
        match tile {
            Tile::Wall => self.walls(),
            Tile::Floor => self
                .surfaces
                .iter()
                .fold(self.floor.clone(), |bare, (_, cells)| bare.without(cells)),
            Tile::Pavement | Tile::Park => {
                match self.surfaces.iter().find(|(surface, _)| *surface == tile) {
                    Some((_, cells)) => cells.clone(),
                    None => Mask::empty(self.size()),
                }
            }
        }
    }

    /// Returns whether a cell lies inside the room and is not a wall.
    #[inline]
    pub fn is_free(&self, cell: Cell) -> bool {
        self.floor.contains(cell)
    }

    pub fn tile(&self, cell: Cell) -> Tile {
        match self.surfaces.iter().find(|(_, cells)| cells.contains(cell)) {
            Some(&(surface, _)) => surface,
            None if self.is_free(cell) => Tile::Floor,
            None => Tile::Wall,
        }
    }

    /// Sets the areas to a tile, as far as they lie inside the room.
    pub fn paint(&mut self, areas: impl IntoIterator<Item = Area>, tile: Tile) {
        let is_free = tile != Tile::Wall;
        if self.surfaces.is_empty() {
            // Indoors the areas are needed only once, so they are not collected.
            self.floor.fill(areas, is_free);
            return;
        }
        let areas: Vec<Area> = areas.into_iter().collect();
        for (surface, cells) in &mut self.surfaces {
            cells.fill(areas.iter().copied(), *surface == tile);
        }
        self.floor.fill(areas, is_free);
    }

    /// Returns whether a wall runs all the way round the room, with at least one cell inside it.
    pub fn has_outer_wall(&self) -> bool {
        let whole = self.size().area();
        let has_interior = whole.grown(-1).is_some();
        has_interior
            && shapes::frame(whole, 1).into_iter().all(|side| self.floor.count_in(side) == 0)
    }

    /// Returns the cells that a flood fill from `cell` reaches, through cells of the same tile.
    pub fn flood_from(&self, cell: Cell) -> Mask {
        Regions::new(&self.cells_of(self.tile(cell))).containing(cell)
    }

    /// Returns the free cell that is fewest steps from `cell`, counting steps through walls too.
    ///
    /// The cell must be in the room or near it.
    pub fn nearest_free(&self, cell: Cell) -> Option<Cell> {
        SEARCH_RADII.into_iter().find_map(|radius| self.nearest_free_within(cell, radius))
    }

    /// Returns the nearest free cell, if it is at most `radius` steps away.
    fn nearest_free_within(&self, cell: Cell, radius: i32) -> Option<Cell> {
        let runs = self.floor.runs_in(Area::from_cell(cell).grown(radius)?);
        let nearest =
            runs.map(|run| run.clamp(cell)).min_by_key(|free| free.manhattan_distance(cell))?;
        // A cell in a corner of the square may be further away than one just outside it.
        (nearest.manhattan_distance(cell) <= radius as u32).then_some(nearest)
    }

    /// Returns how many free cells lie straight ahead of `from`, before the first wall.
    pub fn free_cells_ahead(&self, from: Cell, direction: Direction) -> i32 {
        (1..).take_while(|&cells| self.is_free(from.towards(direction, cells))).count() as i32
    }

    /// Returns the direction with the most free cells ahead. Of equals, it is the first clockwise
    /// from up.
    pub fn most_open_direction(&self, from: Cell) -> Direction {
        let directions = Direction::ALL.into_iter();
        let longest =
            directions.min_by_key(|&direction| Reverse(self.free_cells_ahead(from, direction)));
        longest.unwrap_or(Direction::Up)
    }

    /// Returns this room flipped or rotated.
    pub fn transformed(&self, orientation: Orientation) -> Self {
        self.with_floor(self.floor.transformed(orientation), |cells| cells.transformed(orientation))
    }

    /// Returns each row, from the top, as the symbols of its tiles.
    pub fn rows(&self) -> impl Iterator<Item = String> {
        let Size { width, height } = self.size();
        (0..height).map(move |y| (0..width).map(|x| self.tile(Cell::new(x, y)).symbol()).collect())
    }
}
