//! The pieces as coloured, outlined shapes.

use super::designs::{Design, GRID_SIDE, Part};
use crate::{
    games::chess::rules::{Color, Piece, PlacedPiece, Position, cell_of},
    picture::{Colour, Point, Shape},
};

/// The colour of the outline of every piece.
const OUTLINE: Colour = [0x1C, 0x16, 0x14];
/// The width of the outline, in cells.
const OUTLINE_WIDTH: f32 = 0.024;
/// The distance along each axis that makes a diagonal shift as long as the outline is wide.
const DIAGONAL: f32 = 0.017;
/// The eight offsets, in cells, at which a piece's body is drawn in the outline's colour before it
/// is drawn in its own. That outlines the whole body, and not each of its parts.
const OUTLINE_SHIFTS: [Point; 8] = [
    [OUTLINE_WIDTH, 0.0],
    [-OUTLINE_WIDTH, 0.0],
    [0.0, OUTLINE_WIDTH],
    [0.0, -OUTLINE_WIDTH],
    [DIAGONAL, DIAGONAL],
    [DIAGONAL, -DIAGONAL],
    [-DIAGONAL, DIAGONAL],
    [-DIAGONAL, -DIAGONAL],
];

/// The colours of one side's pieces.
struct Colours {
    body: Colour,
    details: Colour,
}

impl Colours {
    fn of(side: Color) -> Self {
        match side {
            Color::White => Self { body: [0xFF, 0xFB, 0xF0], details: OUTLINE },
            Color::Black => Self { body: [0x3A, 0x34, 0x3C], details: [0xCF, 0xC4, 0xB4] },
        }
    }
}

/// Returns the shapes of all of a position's pieces, with White at the bottom.
pub(crate) fn pieces(position: &Position) -> Vec<Shape> {
    let mut shapes = Vec::new();
    for PlacedPiece { square, piece, side } in position.pieces() {
        let cell = cell_of(square);
        shapes.extend(piece_shapes(piece, side, [cell.x as f32, cell.y as f32]));
    }
    shapes
}

/// Returns the shapes of one piece, back to front, in the cell whose top left corner is given.
pub(crate) fn piece_shapes(piece: Piece, side: Color, corner: Point) -> Vec<Shape> {
    let design = Design::of(piece);
    let colours = Colours::of(side);
    let [left, top] = corner;
    let mut shapes = Vec::new();
    for [dx, dy] in OUTLINE_SHIFTS {
        let shifted = [left + dx, top + dy];
        shapes.extend(design.body.iter().map(|part| part_shape(part, shifted, OUTLINE)));
    }
    shapes.extend(design.body.iter().map(|part| part_shape(part, corner, colours.body)));
    shapes.extend(design.details.iter().map(|part| part_shape(part, corner, colours.details)));
    shapes
}

/// Returns one part of a design, scaled to the cell whose top left corner is given.
fn part_shape(part: &Part, [left, top]: Point, colour: Colour) -> Shape {
    let in_cells = |length: i16| f32::from(length) / GRID_SIDE;
    let place = |x, y| [left + in_cells(x), top + in_cells(y)];
    match *part {
        Part::Disc { x, y, radius } => Shape::circle(place(x, y), in_cells(radius), colour),
        Part::Polygon(corners) => Shape::polygon(corners.iter().map(|&(x, y)| place(x, y)), colour),
    }
}
