//! The board and our own pieces, as shapes. The window draws the same ones.

use super::rules::{Color, Piece, Position, Square};
use crate::{
    grid::{Area, Cell, Size},
    picture::{Colour, Picture, Point, Shape},
};

const LIGHT: Colour = [0xEA, 0xD9, 0xB8];
const DARK: Colour = [0xA9, 0x7A, 0x54];
const MARKED: [Colour; 2] = [[0xEB, 0xD8, 0x7A], [0xBF, 0x9D, 0x3F]];
const BODIES: [Colour; 2] = [[0xFF, 0xFB, 0xF0], [0x3A, 0x34, 0x3C]];
const EDGE: Colour = [0x1C, 0x16, 0x14];
const DETAILS: [Colour; 2] = [EDGE, [0xCF, 0xC4, 0xB4]];

/// On a grid of 100 × 100. Each polygon is convex.
enum Part {
    Disc(i16, i16, i16),
    Polygon(&'static [(i16, i16)]),
}

const FOOT: Part = Part::Polygon(&[(27, 77), (73, 77), (77, 82), (77, 88), (23, 88), (23, 82)]);
const BAND: Part = Part::Polygon(&[(30, 75), (70, 75), (70, 78), (30, 78)]);

/// The body, and the details on it.
#[rustfmt::skip]
fn parts(piece: Piece) -> (&'static [Part], &'static [Part]) {
    use Part::{Disc, Polygon};
    match piece {
        Piece::Pawn => (&[Disc(50, 33, 11), Polygon(&[(39, 45), (61, 45), (61, 51), (39, 51)]), Polygon(&[(44, 50), (56, 50), (64, 79), (36, 79)]), Polygon(&[(32, 78), (68, 78), (72, 83), (72, 88), (28, 88), (28, 83)])], &[]),
        Piece::Rook => (&[FOOT, Polygon(&[(36, 38), (64, 38), (67, 78), (33, 78)]), Polygon(&[(28, 28), (72, 28), (72, 34), (64, 41), (36, 41), (28, 34)]), Polygon(&[(28, 17), (37, 17), (37, 30), (28, 30)]), Polygon(&[(45, 17), (55, 17), (55, 30), (45, 30)]), Polygon(&[(63, 17), (72, 17), (72, 30), (63, 30)])], &[BAND, Polygon(&[(36, 39), (64, 39), (64, 42), (36, 42)])]),
        Piece::Knight => (&[FOOT, Polygon(&[(50, 21), (63, 27), (71, 41), (73, 60), (71, 78), (33, 78), (37, 66), (48, 52)]), Polygon(&[(42, 23), (52, 21), (56, 44), (30, 56), (23, 54), (19, 46), (31, 31)]), Polygon(&[(43, 11), (53, 23), (40, 26)])], &[BAND, Disc(39, 34, 3)]),
        Piece::Bishop => (&[FOOT, Disc(50, 15, 5), Disc(50, 42, 15), Polygon(&[(50, 18), (62, 33), (38, 33)]), Polygon(&[(36, 56), (64, 56), (64, 62), (36, 62)]), Polygon(&[(43, 60), (57, 60), (63, 78), (37, 78)])], &[BAND, Polygon(&[(57, 29), (60, 32), (51, 44), (48, 41)])]),
        Piece::Queen => (&[FOOT, Polygon(&[(28, 54), (72, 54), (67, 78), (33, 78)]), Polygon(&[(17, 29), (42, 58), (29, 60)]), Polygon(&[(33, 20), (49, 56), (34, 56)]), Polygon(&[(50, 16), (58, 56), (42, 56)]), Polygon(&[(67, 20), (66, 56), (51, 56)]), Polygon(&[(83, 29), (71, 60), (58, 58)]), Disc(17, 28, 4), Disc(33, 19, 4), Disc(50, 15, 4), Disc(67, 19, 4), Disc(83, 28, 4)], &[BAND, Polygon(&[(31, 64), (69, 64), (68, 67), (32, 67)])]),
        Piece::King => (&[FOOT, Polygon(&[(24, 52), (76, 52), (67, 78), (33, 78)]), Disc(34, 48, 13), Disc(66, 48, 13), Disc(50, 39, 9), Polygon(&[(47, 9), (53, 9), (53, 34), (47, 34)]), Polygon(&[(40, 15), (60, 15), (60, 21), (40, 21)]), Polygon(&[(40, 40), (60, 40), (60, 56), (40, 56)])], &[BAND, Polygon(&[(49, 44), (51, 44), (51, 64), (49, 64)]), Polygon(&[(29, 63), (71, 63), (70, 66), (30, 66)])]),
    }
}

/// In the cell whose corner is given.
pub(crate) fn piece_shapes(piece: Piece, side: Color, [left, top]: Point) -> Vec<Shape> {
    let (body, details) = parts(piece);
    let shapes = |parts: &'static [Part], [dx, dy]: Point, colour| {
        let place = move |x: i16, y: i16| {
            [left + dx + f32::from(x) / 100.0, top + dy + f32::from(y) / 100.0]
        };
        parts.iter().map(move |part| match *part {
            Part::Disc(x, y, radius) => {
                Shape::circle(place(x, y), f32::from(radius) / 100.0, colour)
            }
            Part::Polygon(points) => {
                Shape::polygon(points.iter().map(|&(x, y)| place(x, y)), colour)
            }
        })
    };
    // The body, shifted eight ways, outlines the whole and not each part.
    let (straight, slant) = (0.024, 0.017);
    let shifts = [
        [straight, 0.0],
        [-straight, 0.0],
        [0.0, straight],
        [0.0, -straight],
        [slant, slant],
        [slant, -slant],
        [-slant, slant],
        [-slant, -slant],
    ];
    let outline = shifts.into_iter().flat_map(|shift| shapes(body, shift, EDGE));
    outline
        .chain(shapes(body, [0.0; 2], BODIES[side as usize]))
        .chain(shapes(details, [0.0; 2], DETAILS[side as usize]))
        .collect()
}

/// With White at the bottom.
pub(crate) fn cell_of(square: Square) -> Cell {
    Cell::new(square.file() as i32, 7 - square.rank() as i32)
}

pub(crate) fn square_colour(square: Square, is_marked: bool) -> Colour {
    let Cell { x, y } = cell_of(square);
    (if is_marked { MARKED } else { [LIGHT, DARK] })[(x + y) as usize % 2]
}

pub(crate) fn mark(square: Square) -> Shape {
    Shape::line(Area::of(cell_of(square)), 1.0, square_colour(square, true))
}

pub(crate) fn board() -> Picture {
    let shapes = Square::ALL
        .map(|square| Shape::line(Area::of(cell_of(square)), 1.0, square_colour(square, false)));
    Picture { size: Size::new(8, 8), shapes: shapes.into(), ..Picture::default() }
}

pub(crate) fn pieces(position: &Position) -> Vec<Shape> {
    let corner = |square| <[i32; 2]>::from(cell_of(square)).map(|along| along as f32);
    position
        .pieces()
        .flat_map(|(square, piece, side)| piece_shapes(piece, side, corner(square)))
        .collect()
}
