//! The drawing of a roof: its felt, its parapet, its machinery, and the city below it.
//!
//! A *unit* is a small group of wall cells that stands by itself, which is drawn as machinery.

use super::{draw_rod, scatter};
use crate::{
    grid::{Area, Cell, Direction, Room},
    picture::{
        Colour, Pen, Shape,
        people::{INK, RED, STEEL, upright_pen},
        shaded,
    },
};

/// The colour of the roofing felt.
const FELT: Colour = [0x4A, 0x52, 0x5E];
/// The colour of the parapet's coping stones.
const COPING: Colour = [0xA9, 0xA4, 0x98];
/// The colour of the parapet's bricks.
const BRICK: Colour = [0x8E, 0x4B, 0x38];
/// The colour of a puddle.
const PUDDLE: Colour = [0x4F, 0x6C, 0x90];
/// The colours of the houses' roofs below, by night.
const HOUSES: [Colour; 4] =
    [[0x1B, 0x21, 0x36], [0x2A, 0x1C, 0x28], [0x16, 0x27, 0x2A], [0x28, 0x25, 0x1E]];
/// The colour of the city's lights.
const CITY_LIGHT: Colour = [0xFF, 0xC8, 0x6B];
/// The length of a strip of felt, in cells.
const STRIP_LENGTH: i32 = 6;
/// The most cells across a unit. A longer wall is drawn as a parapet.
const MAX_UNIT_SIDE: i32 = 3;
/// The cells from one street to the next, in the city.
const BLOCK_SIDE: i32 = 4;

/// Draws the ground of one cell of a roof.
pub(crate) fn draw_roof_cell(room: &Room, cell: Cell) -> Vec<Shape> {
    let mut pen = upright_pen(cell.centre(), 1.0);
    if room.is_free(cell) {
        draw_felt(&mut pen, cell);
        draw_weathering(&mut pen, cell);
    } else {
        match [Direction::Right, Direction::Down].map(|direction| span(room, cell, direction)) {
            [Some(width), Some(height)] => {
                draw_felt(&mut pen, cell);
                draw_unit(&mut pen, width, height);
            }
            _ => draw_parapet(&mut pen, room.is_free(cell.step(Direction::Down))),
        }
    }
    let corner = [cell.x as f32, cell.y as f32];
    let backing = Shape::rectangle(corner, corner.map(|side| side + 1.0), FELT);
    pen.shapes.insert(0, backing);
    pen.shapes
}

/// Returns the length of the run of wall through a cell, if it is short and has floor at both ends.
fn span(room: &Room, cell: Cell, direction: Direction) -> Option<i32> {
    let gap = |sign: i32| {
        (1..=MAX_UNIT_SIDE).find(|&cells| room.is_free(cell.towards(direction, sign * cells)))
    };
    Some(gap(1)? + gap(-1)? - 1).filter(|&length| length <= MAX_UNIT_SIDE)
}

/// Draws the seams of the felt, which is laid in staggered strips two cells wide.
fn draw_felt(pen: &mut Pen, cell: Cell) {
    let seam = shaded(FELT, 72);
    if cell.y % 2 == 1 {
        pen.rectangle(-10., -10., 20., 0.9, seam);
    }
    if (cell.x + (cell.y + 1) / 2 * STRIP_LENGTH / 2) % STRIP_LENGTH == 0 {
        pen.rectangle(-10., -10., 0.9, 20., seam);
    }
}

/// Draws what the weather has left on a few cells: a puddle, a drain or some grit.
fn draw_weathering(pen: &mut Pen, cell: Cell) {
    match scatter(cell, 60) {
        0 => {
            let puddle = [(-9., 0.), (-5., -4.), (4., -4.6), (9., -1.), (6., 4.), (-4., 4.6)];
            pen.polygon(&puddle, PUDDLE);
            pen.rectangle(-3., -2., 6., 0.8, shaded(PUDDLE, 150));
        }
        1 => {
            pen.disc(0., 0., 3.6, shaded(FELT, 50));
            for x in [-2., -0.4, 1.2] {
                pen.rectangle(x, -2.2, 0.8, 4.4, shaded(STEEL, 75));
            }
        }
        2..=12 => {
            for (x, y) in [(-5., 3.), (2., -4.), (6., 5.)] {
                pen.rectangle(x, y, 1.2, 1., shaded(FELT, 135));
            }
        }
        _ => {}
    }
}

/// Draws a cell of the parapet, with its bricks showing if the roof lies in front of it.
fn draw_parapet(pen: &mut Pen, shows_face: bool) {
    pen.rectangle(-10., -10., 20., 20., shaded(COPING, 60));
    pen.rectangle(-9.5, -9.5, 19., 19., COPING);
    if shows_face {
        pen.rectangle(-10., 0., 20., 10., shaded(BRICK, 55));
        for (x, y, width) in [(-9.6, 1., 9.2), (0.4, 1., 9.2), (-10., 5.6, 4.6), (-4.6, 5.6, 9.2)] {
            pen.rectangle(x, y, width, 3.8, BRICK);
        }
        pen.rectangle(5.4, 5.6, 4.6, 3.8, BRICK);
    }
}

/// Draws one cell of a unit of some size: an aerial if it is a single cell, air conditioners if it
/// is a row, and otherwise water tanks.
fn draw_unit(pen: &mut Pen, width: i32, height: i32) {
    if width == 1 && height == 1 {
        pen.rectangle(-8., -3., 16., 12., shaded(BRICK, 80));
        pen.rectangle(-9., -6., 18., 5., COPING);
        draw_rod(pen, (0., -3.), (0., -24.), 1.2, STEEL);
        for (half_width, y) in [(7., -12.), (5.4, -16.), (3.8, -20.)] {
            draw_rod(pen, (-half_width, y), (half_width, y), 0.9, STEEL);
        }
        pen.disc(0., -24., 1.4, RED);
    } else if width == 1 || height == 1 {
        pen.rectangle(-9.6, -9., 19.2, 18.6, shaded(STEEL, 65));
        pen.rectangle(-9.6, -9., 19.2, 14.6, shaded(STEEL, 130));
        pen.disc(0., -1.8, 6.2, INK);
        for blade in [(5., 1.6), (-1.6, 5.)] {
            draw_rod(pen, (-blade.0, -1.8 - blade.1), (blade.0, blade.1 - 1.8), 2.2, STEEL);
        }
    } else {
        let tank = [0x3F, 0x6E, 0x86];
        pen.disc(0., 1., 9., shaded(tank, 60));
        pen.rectangle(-9., -4., 18., 5., shaded(tank, 60));
        pen.disc(0., -4., 9., tank);
        pen.disc(0., -4., 6., shaded(tank, 125));
        pen.disc(0., -4., 2.2, shaded(tank, 60));
    }
}

/// Draws the city far below, in the cells of an area that lie outside a room: blocks of small
/// houses between lit streets.
pub(crate) fn draw_city(room: &Room, within: Area) -> Vec<Shape> {
    let mut shapes = Vec::new();
    for cell in within.cells().filter(|&cell| !room.size().contains(cell)) {
        let mut pen = upright_pen(cell.centre(), 1.0);
        if cell.x.rem_euclid(BLOCK_SIDE) == 2 || cell.y.rem_euclid(BLOCK_SIDE) == 2 {
            pen.shapes.push(Shape::glow(cell.centre().into(), 0.4, CITY_LIGHT).with_opacity(0.25));
            pen.rectangle(-0.5, -0.5, 1., 1., CITY_LIGHT);
        } else {
            let variety = scatter(cell, 64);
            pen.rectangle(-9., -9., 18., 8., HOUSES[variety % 4]);
            pen.rectangle(-9., 1., 8., 8., HOUSES[variety / 4 % 4]);
            pen.rectangle(1., 1., 8., 8., HOUSES[variety / 16]);
            pen.rectangle((variety % 7) as f32 * 2. - 7., -6., 1.4, 1.4, shaded(CITY_LIGHT, 70));
        }
        shapes.append(&mut pen.shapes);
    }
    shapes
}
