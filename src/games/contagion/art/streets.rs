//! A city's ground and buildings, as shapes.

use crate::{
    games::contagion::rules::State,
    grid::{Area, Cell, Direction, Room, Tile},
    picture::{Colour, Shape, shaded},
};

const ASPHALT: Colour = [0x3C, 0x40, 0x4B];
const MARKING: Colour = [0xB9, 0xB6, 0xA4];
const PAVING: Colour = [0x8F, 0x8C, 0x88];
const GRASS: Colour = [0x4C, 0x80, 0x4A];
const DUST: Colour = [0x62, 0x58, 0x52];
/// The houses are painted as La Boca's are.
const PAINTS: [Colour; 5] = [
    [0xD9, 0xA6, 0x38],
    [0x3D, 0x7E, 0xC0],
    [0xC2, 0x4E, 0x42],
    [0x3F, 0x9E, 0x78],
    [0xD4, 0x7A, 0x9C],
];
/// A street that is wider than this has no line down its middle.
const WIDEST_MARKED: i32 = 5;

/// The same for a cell every time, and with no pattern to be seen.
fn chance(Cell { x, y }: Cell) -> usize {
    (crate::engine::Rng::new((x as u64) << 32 ^ y as u64).next() >> 40) as usize
}

/// Part of a cell, in tenths.
fn patch(cell: Cell, [x, y, width, height]: [f32; 4], colour: Colour) -> Shape {
    let (left, top) = (cell.x as f32 + x / 10.0, cell.y as f32 + y / 10.0);
    Shape::rectangle([left, top], [left + width / 10.0, top + height / 10.0], colour)
}

fn house(room: &Room, cell: Cell, shapes: &mut Vec<Shape>) {
    let paint = PAINTS[chance(Cell::new(cell.x / 3, cell.y / 3)) % PAINTS.len()];
    if room.is_free(cell.step(Direction::Down)) {
        let pane =
            if chance(cell).is_multiple_of(3) { [0xFF, 0xE2, 0x8A] } else { [0x24, 0x2C, 0x44] };
        let opening = if cell.x % 3 == 1 {
            patch(cell, [3., 4.5, 4., 5.5], shaded(paint, 35))
        } else {
            patch(cell, [2.5, 4., 5., 3.5], pane)
        };
        shapes.extend([
            patch(cell, [0., 0., 10., 10.], paint),
            patch(cell, [0., 0., 10., 2.], shaded(paint, 42)),
            opening,
        ]);
        return;
    }
    shapes.push(patch(
        cell,
        [0., 0., 10., 10.],
        shaded(paint, if cell.y % 3 == 0 { 64 } else { 54 }),
    ));
    shapes.push(patch(
        cell,
        [0., 0., if cell.x % 3 == 0 { 1.2 } else { 0.5 }, 10.],
        shaded(paint, 42),
    ));
    if chance(cell).is_multiple_of(13) {
        shapes.push(Shape::circle(cell.middle().into(), 0.28, shaded(PAVING, 90)));
    }
}

/// A dash, if the cell is in the middle of a street's width.
fn marking(room: &Room, cell: Cell) -> Option<Shape> {
    let street = |way| {
        (1..=WIDEST_MARKED)
            .take_while(|&cells| room.tile(cell.towards(way, cells)) == Tile::Floor)
            .count() as i32
    };
    let [left, right, up, down] =
        [Direction::Left, Direction::Right, Direction::Up, Direction::Down].map(street);
    // An even width has its middle on the edge of a cell.
    let middle = |before: i32, after: i32| {
        ((1..WIDEST_MARKED).contains(&(before + after)) && (0..=1).contains(&(before - after)))
            .then_some(if before == after { 4.5 } else { 0.0 })
    };
    match (middle(left, right), middle(up, down)) {
        (Some(x), None) if up + down > WIDEST_MARKED => {
            Some(patch(cell, [x, 2.5, 0.9, 5.], MARKING))
        }
        (None, Some(y)) if left + right > WIDEST_MARKED => {
            Some(patch(cell, [2.5, y, 5., 0.9], MARKING))
        }
        _ => None,
    }
}

fn plant(cell: Cell, shapes: &mut Vec<Shape>) {
    let (x, y) = ((chance(cell) / 16 % 7) as f32 + 1.0, (chance(cell) / 128 % 7) as f32 + 1.0);
    let (middle, beside) = (cell.middle(), crate::engine::vector(-0.08, -0.1));
    match chance(cell) % 11 {
        0 => shapes.extend([
            Shape::circle(middle.into(), 0.42, shaded(GRASS, 66)),
            Shape::circle((middle + beside).into(), 0.27, shaded(GRASS, 84)),
        ]),
        1 | 2 => shapes.push(patch(
            cell,
            [x, y, 1.2, 1.2],
            [[0xF2, 0xD8, 0x6A], [0xB9, 0x9C, 0xF0]][chance(cell) / 11 % 2],
        )),
        3..=6 => shapes.push(patch(cell, [x, y, 0.7, 2.], shaded(GRASS, 122))),
        _ => {}
    }
}

/// Without detail it is one shape for each run of a tile.
pub(crate) fn ground(room: &Room, within: Area, is_detailed: bool) -> Vec<Shape> {
    let Some(within) = within.intersection(room.size().area()) else { return Vec::new() };
    let mut shapes = vec![Shape::line(within, 1.0, ASPHALT)];
    for (tile, colour) in
        [(Tile::Pavement, PAVING), (Tile::Park, GRASS), (Tile::Wall, shaded(PAINTS[2], 60))]
    {
        shapes.extend(room.cells_of(tile).runs_in(within).map(|run| Shape::line(run, 1.0, colour)));
    }
    for cell in within.cells().take_while(|_| is_detailed) {
        match room.tile(cell) {
            Tile::Wall => house(room, cell, &mut shapes),
            Tile::Floor => shapes.extend(marking(room, cell)),
            Tile::Park => plant(cell, &mut shapes),
            Tile::Pavement => {
                shapes.extend(
                    ((cell.x + cell.y) % 2 == 0)
                        .then(|| patch(cell, [0., 0., 10., 10.], shaded(PAVING, 94))),
                );
                let has_kerb = room.tile(cell.step(Direction::Down)) == Tile::Floor;
                shapes
                    .extend(has_kerb.then(|| patch(cell, [0., 8.8, 10., 1.2], shaded(PAVING, 66))));
            }
        }
    }
    shapes
}

/// What is left of the buildings that have fallen.
pub(crate) fn rubble(state: &State, within: Area) -> Vec<Shape> {
    let fallen = state.open.without(state.level.layout.room.floor());
    let heap = |cell: Cell| {
        let brick = |nth: usize| {
            let [x, y, paint] =
                [3, 7, 11].map(|shift| chance(cell + Cell::new(0, 1000 * nth as i32)) >> shift);
            patch(
                cell,
                [(x % 7) as f32, (y % 8) as f32, 3., 2.],
                shaded(PAINTS[paint % PAINTS.len()], 62),
            )
        };
        [patch(cell, [0., 0., 10., 10.], DUST), brick(0), brick(1)]
    };
    fallen.runs_in(within).flat_map(Area::cells).flat_map(heap).collect()
}
