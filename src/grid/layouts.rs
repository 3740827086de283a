//! Generators of random rooms. Each room has an outer wall and is connected, at any size from 5 ×
//! 5.
//!
//! A seed must always give the same room, so the order of the random draws must not change.

use super::{Area, Cell, Direction, Mask, Regions, Room, Size, Symmetry, Tile};
use crate::engine::Rng;

/// The fewest cells along one side of a generated room.
pub(crate) const MIN_SIDE: i32 = 5;

/// The chance that a cell of a cave starts as rock, in per cent.
const ROCK_PERCENT: usize = 40;
/// The number of times that a cave's noise is smoothed.
const SMOOTHING_PASSES: usize = 3;
/// The fewest free cells in a 3 × 3 square for smoothing to leave its centre free.
const MAJORITY: usize = 5;
/// The fewest free cells in a 5 × 5 square for its centre to count as the middle of a clearing.
const CLEARING: usize = 18;

/// The fewest cells across a hall, which is one of the rectangles that `halls` divides a room into.
const MIN_HALL_SIDE: i32 = 3;
/// The length, in cells, from which a hall is always divided. A shorter one may be.
const ALWAYS_DIVIDED_SIDE: i32 = 11;
/// The most cells of a dividing wall that share one door.
const MAX_CELLS_PER_DOOR: usize = 7;

/// The boulders of a cave.
const BOULDERS: Obstacles = Obstacles { cells_per_try: 14, max_side: 2, symmetry: Symmetry::Off };
/// The pillars of a hall.
const PILLARS: Obstacles = Obstacles { cells_per_try: 8, max_side: 1, symmetry: Symmetry::Off };
/// The blocks of cover in an arena.
const COVER: Obstacles =
    Obstacles { cells_per_try: 12, max_side: 3, symmetry: Symmetry::MirrorBoth };

/// Generates caves, from noise that is smoothed by a majority vote of each cell's neighbours.
pub(crate) fn caves(size: Size, rng: &mut Rng) -> Room {
    let within = interior(size);
    let mut floor =
        Mask::from_fn(size, |cell| within.contains(cell) && rng.below(100) >= ROCK_PERCENT);
    for pass in 0..SMOOTHING_PASSES {
        // The first pass seeds rock in the middle of clearings, so that a cave has cover.
        floor = smooth(&floor, pass == 0);
    }
    let mut room = Room::new(floor);
    // Smoothing can leave a small room with little floor, or none.
    while room.floor().count() * 2 < within.size().cell_count() {
        let centre = random_cell(rng, within);
        let hollow =
            Area::from_cell(centre).grown(1).and_then(|hollow| hollow.intersection(within));
        room.paint(hollow, Tile::Floor);
    }
    let mut room = connect(&room);
    BOULDERS.scatter(&mut room, within, within.size().cell_count(), rng);
    room
}

/// Returns the floor after one vote in which each cell follows the majority round it. With
/// `fills_clearings`, the middle of each wide open space becomes rock.
fn smooth(floor: &Mask, fills_clearings: bool) -> Mask {
    let within = interior(floor.size());
    let free_near = |cell, radius| {
        Area::from_cell(cell).grown(radius).map_or(0, |square| floor.count_in(square))
    };
    let is_filled = |cell| fills_clearings && free_near(cell, 2) >= CLEARING;
    Mask::from_fn(floor.size(), |cell| {
        within.contains(cell) && free_near(cell, 1) >= MAJORITY && !is_filled(cell)
    })
}

/// Generates halls, by dividing the room again and again with walls that have doors.
///
/// The larger halls have pillars.
pub(crate) fn halls(size: Size, rng: &mut Rng) -> Room {
    let mut room = Room::walled(size);
    let mut undivided = vec![interior(size)];
    let mut doors = Vec::new();
    while let Some(hall) = undivided.pop() {
        let Size { width, height } = hall.size();
        if width.max(height) < between(rng, 2 * MIN_HALL_SIDE + 1, ALWAYS_DIVIDED_SIDE) {
            PILLARS.scatter(&mut room, hall, hall.size().cell_count(), rng);
            continue;
        }
        let Division { wall, halves } = divide(hall, rng);
        undivided.extend(halves);
        room.paint([wall], Tile::Wall);
        add_doors(&mut doors, wall, rng);
    }
    // A later wall may end at a door, which would then lead nowhere.
    doors.retain(|&door| has_floor_on_opposite_sides(&room, door));
    room.paint(doors.into_iter().map(Area::from_cell), Tile::Floor);
    connect(&room)
}

/// A hall cut in two.
struct Division {
    wall: Area,
    /// The smaller halls on each side of the wall.
    halves: [Area; 2],
}

/// Cuts a hall at a random place along its longer side.
fn divide(hall: Area, rng: &mut Rng) -> Division {
    let Area { min, max } = hall;
    if hall.size().width >= hall.size().height {
        let x = between(rng, min.x + MIN_HALL_SIDE, max.x - MIN_HALL_SIDE);
        let left = Area { min, max: Cell::new(x - 1, max.y) };
        let right = Area { min: Cell::new(x + 1, min.y), max };
        let wall = Area { min: Cell::new(x, min.y), max: Cell::new(x, max.y) };
        Division { wall, halves: [left, right] }
    } else {
        let y = between(rng, min.y + MIN_HALL_SIDE, max.y - MIN_HALL_SIDE);
        let top = Area { min, max: Cell::new(max.x, y - 1) };
        let bottom = Area { min: Cell::new(min.x, y + 1), max };
        Division { wall: Area::row(y, min.x, max.x), halves: [top, bottom] }
    }
}

/// Cuts a wall into even stretches, and picks a random cell of each for a door.
fn add_doors(doors: &mut Vec<Cell>, wall: Area, rng: &mut Rng) {
    let cells: Vec<Cell> = wall.cells().collect();
    let door_count = cells.len().div_ceil(MAX_CELLS_PER_DOOR);
    for stretch in cells.chunks(cells.len().div_ceil(door_count)) {
        doors.push(stretch[rng.below(stretch.len())]);
    }
}

/// Returns whether one could walk straight through a cell if it were free.
fn has_floor_on_opposite_sides(room: &Room, cell: Cell) -> bool {
    let is_open = |direction: Direction| room.is_free(cell.step(direction));
    Direction::ALL.into_iter().any(|direction| is_open(direction) && is_open(direction.opposite()))
}

/// Generates a maze by a depth-first search over every second cell.
///
/// Two dead ends in three are opened into loops, since a corridor with one way out is a trap.
pub(crate) fn maze(size: Size, rng: &mut Rng) -> Room {
    let within = interior(size);
    let mut floor = Mask::from_areas(size, [Area::from_cell(within.min)]);
    let mut path = vec![within.min];
    let mut has_just_advanced = false;
    while let Some(&cell) = path.last() {
        let passage = |direction| Area::spanning(cell, cell.towards(direction, 2));
        let first = rng.below(4);
        let mut directions = (0..4)
            .map(|offset| Direction::ALL[(first + offset) % 4])
            .filter(|&direction| within.contains(cell.towards(direction, 2)));
        let unvisited =
            directions.clone().find(|&direction| !floor.contains(cell.towards(direction, 2)));
        if let Some(direction) = unvisited {
            floor.fill([passage(direction)], true);
            path.push(cell.towards(direction, 2));
        } else {
            // Being stuck straight after an advance is a dead end, and not backtracking.
            let makes_loop = has_just_advanced && rng.below(3) > 0;
            if makes_loop
                && let Some(closed) = directions.find(|&side| !floor.contains(cell.step(side)))
            {
                floor.fill([passage(closed)], true);
            }
            path.pop();
        }
        has_just_advanced = unvisited.is_some();
    }
    Room::new(floor)
}

/// Generates an open floor with bevelled corners and blocks of cover, mirrored both ways.
pub(crate) fn arena(size: Size, rng: &mut Rng) -> Room {
    let mut room = Room::walled(size);
    let max_bevel = size.width.min(size.height) / 5;
    let bevel = between(rng, 0, max_bevel);
    let corner = (1..=bevel).map(|y| Area::row(y, 1, bevel + 1 - y));
    room.paint(corner.flat_map(|row| Symmetry::MirrorBoth.images(row, size)), Tile::Wall);
    COVER.scatter(&mut room, interior(size), size.cell_count(), rng);
    debug_assert_eq!(Regions::new(room.floor()).count(), 1);
    room
}

/// A kind of free-standing block of wall.
struct Obstacles {
    /// One attempt to place a block is made for every this many cells.
    cells_per_try: usize,
    /// The most cells along one side of a block.
    max_side: i32,
    /// How each block is repeated about the room's centre.
    symmetry: Symmetry,
}

impl Obstacles {
    /// Tries to add blocks at random places in an area. `cells` sets the number of attempts: one
    /// for every `cells_per_try` of them.
    ///
    /// A block is added only if it has floor all round it, so none can split the room.
    fn scatter(&self, room: &mut Room, within: Area, cells: usize, rng: &mut Rng) {
        for _ in 0..cells / self.cells_per_try {
            let corner = random_cell(rng, within);
            let width = between(rng, 1, self.max_side);
            let height = between(rng, 1, self.max_side);
            let block = Area::from_min_size(corner, Size::new(width, height));
            let is_all_free = |area: Area| room.floor().count_in(area) == area.size().cell_count();
            if block.grown(1).is_some_and(is_all_free) {
                room.paint(self.symmetry.images(block, room.size()), Tile::Wall);
            }
        }
    }
}

/// Draws a number in `min..=max`.
fn between(rng: &mut Rng, min: i32, max: i32) -> i32 {
    min + rng.below((max - min + 1) as usize) as i32
}

/// Draws a cell of an area.
fn random_cell(rng: &mut Rng, area: Area) -> Cell {
    let x = between(rng, area.min.x, area.max.x);
    let y = between(rng, area.min.y, area.max.y);
    Cell::new(x, y)
}

/// Returns the cells inside the outer wall of a room of this size.
fn interior(size: Size) -> Area {
    Area { min: Cell::new(1, 1), max: Cell::new(size.width - 2, size.height - 2) }
}

/// Returns the room with enough walls opened to join all its regions.
fn connect(room: &Room) -> Room {
    Room::new(room.floor().union(&room.openings().walls))
}
