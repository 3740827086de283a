//! The squares of the board, with White at the bottom.

use cozy_chess::BitBoard;

use crate::{
    games::chess::rules::{File, Rank, Square, cell_of},
    grid::{Area, Size},
    picture::{Colour, Picture, Shape},
};

/// The colour of a light square.
const LIGHT: Colour = [0xEA, 0xD9, 0xB8];
/// The colour of a dark square.
const DARK: Colour = [0xA9, 0x7A, 0x54];
/// The colour of a light square that is marked, as those of the last move are.
const MARKED_LIGHT: Colour = [0xEB, 0xD8, 0x7A];
/// The colour of a dark square that is marked.
const MARKED_DARK: Colour = [0xBF, 0x9D, 0x3F];

/// Returns the colour of a square.
pub(crate) fn square_colour(square: Square, is_marked: bool) -> Colour {
    let is_light = BitBoard::LIGHT_SQUARES.has(square);
    match (is_light, is_marked) {
        (true, false) => LIGHT,
        (false, false) => DARK,
        (true, true) => MARKED_LIGHT,
        (false, true) => MARKED_DARK,
    }
}

/// Returns a picture of the empty board.
pub(crate) fn board() -> Picture {
    Picture {
        size: Size::new(File::NUM as i32, Rank::NUM as i32),
        shapes: Square::ALL.map(|square| square_shape(square, false)).into(),
        ..Picture::default()
    }
}

/// Returns the shape that covers a square in its marked colour.
pub(crate) fn marked_square(square: Square) -> Shape {
    square_shape(square, true)
}

/// Returns the shape that fills a square. It is drawn as a line one cell long and one cell wide.
fn square_shape(square: Square, is_marked: bool) -> Shape {
    Shape::line(Area::from_cell(cell_of(square)), 1.0, square_colour(square, is_marked))
}
