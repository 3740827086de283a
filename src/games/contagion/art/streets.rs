//! The drawing of a level's ground: its streets, pavements, parks, buildings and rubble.
//!
//! In the room, `Tile::Floor` is street and `Tile::Wall` is building.

use crate::{
    engine::{Rng, vector},
    games::contagion::rules::State,
    grid::{Area, Cell, Direction, Room, Tile},
    picture::{Colour, Shape, shaded},
};

/// The colour of a street.
const ASPHALT: Colour = [0x3C, 0x40, 0x4B];
/// The colour of the line down a street.
const MARKING: Colour = [0xB9, 0xB6, 0xA4];
/// The colour of a pavement.
const PAVING: Colour = [0x8F, 0x8C, 0x88];
/// The colour of a park.
const GRASS: Colour = [0x4C, 0x80, 0x4A];
/// The colours of the flowers in a park.
const FLOWERS: [Colour; 2] = [[0xF2, 0xD8, 0x6A], [0xB9, 0x9C, 0xF0]];
/// The colour of the ground where a building has fallen.
const DUST: Colour = [0x62, 0x58, 0x52];
/// The colour of a window with a light behind it.
const LIT_WINDOW: Colour = [0xFF, 0xE2, 0x8A];
/// The colour of any other window.
const DARK_WINDOW: Colour = [0x24, 0x2C, 0x44];
/// The colours of the houses, which are as bright as those of La Boca in Buenos Aires.
const PAINTS: [Colour; 5] = [
    [0xD9, 0xA6, 0x38],
    [0x3D, 0x7E, 0xC0],
    [0xC2, 0x4E, 0x42],
    [0x3F, 0x9E, 0x78],
    [0xD4, 0x7A, 0x9C],
];
/// The side of the square of cells that is drawn as one house.
const HOUSE_SIDE: i32 = 3;
/// The width in cells of the widest street that has a line down its middle.
const WIDEST_MARKED: i32 = 5;
/// The argument of [`patch`] that covers all of a cell.
const WHOLE_CELL: [f32; 4] = [0., 0., 10., 10.];

/// Draws the ground and the buildings within an area. Without detail, each run of a tile is one
/// plain shape.
pub(crate) fn draw_ground(room: &Room, within: Area, is_detailed: bool) -> Vec<Shape> {
    let Some(within) = within.intersection(room.size().area()) else { return Vec::new() };
    let mut shapes = vec![Shape::line(within, 1.0, ASPHALT)];
    for (tile, colour) in
        [(Tile::Pavement, PAVING), (Tile::Park, GRASS), (Tile::Wall, shaded(PAINTS[2], 60))]
    {
        shapes.extend(room.cells_of(tile).runs_in(within).map(|run| Shape::line(run, 1.0, colour)));
    }
    if !is_detailed {
        return shapes;
    }
    for cell in within.cells() {
        match room.tile(cell) {
            Tile::Wall if room.is_free(cell.step(Direction::Down)) => {
                draw_house_front(cell, &mut shapes);
            }
            Tile::Wall => draw_roof(cell, &mut shapes),
            Tile::Floor => shapes.extend(road_marking(room, cell)),
            Tile::Park => draw_plant(cell, &mut shapes),
            Tile::Pavement => draw_paving(room, cell, &mut shapes),
        }
    }
    shapes
}

/// Draws what is left of the buildings that have fallen within an area: dust, and two bricks a cell.
pub(crate) fn draw_rubble(state: &State, within: Area) -> Vec<Shape> {
    let fallen = state.open.without(state.level.layout.room.floor());
    let mut shapes = Vec::new();
    for cell in fallen.runs_in(within).flat_map(Area::cells) {
        shapes.push(patch(cell, WHOLE_CELL, DUST));
        // The second brick is placed by the noise of a distant cell, so that it differs from the
        // first.
        for bits in [noise(cell), noise(cell + Cell::new(0, 1000))] {
            // Different bits choose the place, in tenths of a cell, and the paint.
            let x = ((bits >> 3) % 7) as f32;
            let y = ((bits >> 7) % 8) as f32;
            let paint = PAINTS[(bits >> 11) % PAINTS.len()];
            shapes.push(patch(cell, [x, y, 3., 2.], shaded(paint, 62)));
        }
    }
    shapes
}

/// Returns a number that is always the same for a cell, and shows no pattern from cell to cell.
fn noise(Cell { x, y }: Cell) -> usize {
    let seed = ((x as u64) << 32) ^ y as u64;
    (Rng::new(seed).next_u64() >> 40) as usize
}

/// Returns a rectangle over part of a cell. Its left, top, width and height are in tenths of a
/// cell.
fn patch(cell: Cell, [x, y, width, height]: [f32; 4], colour: Colour) -> Shape {
    let left = cell.x as f32 + x / 10.0;
    let top = cell.y as f32 + y / 10.0;
    Shape::rectangle([left, top], [left + width / 10.0, top + height / 10.0], colour)
}

/// Returns the colour of the house that a cell is part of.
fn house_paint(cell: Cell) -> Colour {
    let house = Cell::new(cell.x / HOUSE_SIDE, cell.y / HOUSE_SIDE);
    PAINTS[noise(house) % PAINTS.len()]
}

/// Draws a wall under its eaves, with a door in the middle of a house and a window elsewhere.
fn draw_house_front(cell: Cell, shapes: &mut Vec<Shape>) {
    let paint = house_paint(cell);
    shapes.push(patch(cell, WHOLE_CELL, paint));
    shapes.push(patch(cell, [0., 0., 10., 2.], shaded(paint, 42)));
    if cell.x % HOUSE_SIDE == 1 {
        shapes.push(patch(cell, [3., 4.5, 4., 5.5], shaded(paint, 35)));
    } else {
        let pane = if noise(cell).is_multiple_of(3) { LIT_WINDOW } else { DARK_WINDOW };
        shapes.push(patch(cell, [2.5, 4., 5., 3.5], pane));
    }
}

/// Draws a sheet of roof, with a wider seam between two houses and here and there a water tank.
fn draw_roof(cell: Cell, shapes: &mut Vec<Shape>) {
    let paint = house_paint(cell);
    let brightness = if cell.y % HOUSE_SIDE == 0 { 64 } else { 54 };
    let seam_width = if cell.x % HOUSE_SIDE == 0 { 1.2 } else { 0.5 };
    shapes.push(patch(cell, WHOLE_CELL, shaded(paint, brightness)));
    shapes.push(patch(cell, [0., 0., seam_width, 10.], shaded(paint, 42)));
    if noise(cell).is_multiple_of(13) {
        shapes.push(Shape::circle(cell.centre().into(), 0.28, shaded(PAVING, 90)));
    }
}

/// Draws the pavement's chequer, and a kerb where there is street below.
fn draw_paving(room: &Room, cell: Cell, shapes: &mut Vec<Shape>) {
    if (cell.x + cell.y) % 2 == 0 {
        shapes.push(patch(cell, WHOLE_CELL, shaded(PAVING, 94)));
    }
    if room.tile(cell.step(Direction::Down)) == Tile::Floor {
        shapes.push(patch(cell, [0., 8.8, 10., 1.2], shaded(PAVING, 66)));
    }
}

/// Returns a dash along a street, if the cell is in the middle of the street's width.
fn road_marking(room: &Room, cell: Cell) -> Option<Shape> {
    let cells_of_street = |direction| {
        (1..=WIDEST_MARKED)
            .take_while(|&cells| room.tile(cell.towards(direction, cells)) == Tile::Floor)
            .count() as i32
    };
    let [left, right, up, down] =
        [Direction::Left, Direction::Right, Direction::Up, Direction::Down].map(cells_of_street);
    // A dash needs a street that is narrow one way and long the other, so a crossing has none.
    match (centre_line(left, right), centre_line(up, down)) {
        (Some(x), None) if up + down > WIDEST_MARKED => {
            Some(patch(cell, [x, 2.5, 0.9, 5.], MARKING))
        }
        (None, Some(y)) if left + right > WIDEST_MARKED => {
            Some(patch(cell, [2.5, y, 5., 0.9], MARKING))
        }
        _ => None,
    }
}

/// Returns where the line down the middle of a street lies within a cell, in tenths of a cell,
/// given the cells of street `before` and `after` it across the street. Returns `None` if the cell
/// is off the middle, or the street is too wide or narrow for a line.
fn centre_line(before: i32, after: i32) -> Option<f32> {
    if !(1..WIDEST_MARKED).contains(&(before + after)) {
        return None;
    }
    match before - after {
        0 => Some(4.5),
        // An even width has its middle on the edge of a cell.
        1 => Some(0.0),
        _ => None,
    }
}

/// Draws a bush, a flower, a tuft of grass or nothing, as the cell's noise decides.
fn draw_plant(cell: Cell, shapes: &mut Vec<Shape>) {
    let bits = noise(cell);
    let x = (bits / 16 % 7) as f32 + 1.0;
    let y = (bits / 128 % 7) as f32 + 1.0;
    match bits % 11 {
        0 => {
            let highlight = cell.centre() + vector(-0.08, -0.1);
            shapes.push(Shape::circle(cell.centre().into(), 0.42, shaded(GRASS, 66)));
            shapes.push(Shape::circle(highlight.into(), 0.27, shaded(GRASS, 84)));
        }
        1 | 2 => shapes.push(patch(cell, [x, y, 1.2, 1.2], FLOWERS[bits / 11 % FLOWERS.len()])),
        3..=6 => shapes.push(patch(cell, [x, y, 0.7, 2.], shaded(GRASS, 122))),
        _ => {}
    }
}
