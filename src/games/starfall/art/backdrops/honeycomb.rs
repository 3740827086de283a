//! The wall of a hive, which the ship flies along.

use std::f32::consts::TAU;

use super::parts::{ellipse, heading};
use crate::{
    engine::{Rng, Vector, vector},
    games::starfall::rules::FIELD,
    picture::{Colour, Shape, hex},
};

/// The distance from the centre of a cell to its corners, with half of the wall.
const CELL_RADIUS: f32 = 27.0;
/// The distance between the cells of a row.
const COLUMN_SPACING: f32 = CELL_RADIUS * 1.732;
/// The distance between rows.
const ROW_SPACING: f32 = CELL_RADIUS * 1.5;
/// The distance that the wall moves in a step.
const SPEED: f32 = 0.25;
/// The colour of the wax between the cells.
const WAX: Colour = hex(0x33200A);

/// Returns the backdrop after some steps.
pub(super) fn draw(steps: f32) -> Vec<Shape> {
    let mut shapes = vec![Shape::rectangle([0.0; 2], FIELD.into(), WAX)];
    let rows_passed = steps * SPEED / ROW_SPACING;
    for place in 0..(FIELD.y / ROW_SPACING) as u8 + 3 {
        // Rows are numbered upwards, so that each keeps its number as it moves down.
        let row = rows_passed as u64 + u64::from(place);
        let y = FIELD.y + (rows_passed.fract() - f32::from(place)) * ROW_SPACING;
        let indent = if row.is_multiple_of(2) { 0.0 } else { 0.5 };
        let mut rng = Rng::new(row);
        for column in 0..(FIELD.x / COLUMN_SPACING) as u8 + 2 {
            let centre = vector((f32::from(column) + indent) * COLUMN_SPACING, y);
            shapes.extend(cell(centre, &mut rng));
        }
    }
    shapes
}

/// Returns a cell, which by chance is full of honey, is sealed or is empty.
fn cell(centre: Vector, rng: &mut Rng) -> Vec<Shape> {
    let hexagon = |offset: Vector, radius: f32, colour: Colour| {
        let corner = |index: u8| heading(TAU * (f32::from(index) + 0.5) / 6.0) * radius;
        Shape::polygon((0..6).map(|index| (centre + offset + corner(index)).into()), colour)
    };
    let mouth = |colour: Colour| hexagon(Vector::ZERO, CELL_RADIUS - 2.5, colour);
    match rng.below(9) {
        0 | 1 => vec![
            mouth(hex(0x452604)),
            hexagon(vector(0.0, 1.5), CELL_RADIUS - 7.0, hex(0x573205)),
            ellipse(centre + vector(-7.0, -8.0), vector(7.0, 2.0), -0.52, hex(0x66400C)),
        ],
        2 => vec![mouth(hex(0x24160A)), hexagon(Vector::ZERO, CELL_RADIUS - 6.0, hex(0x2E1D0C))],
        _ => {
            vec![mouth(hex(0x1C1006)), hexagon(vector(1.5, 3.0), CELL_RADIUS - 8.0, hex(0x110904))]
        }
    }
}
