//! Blocks as shapes, for pictures and thumbnails. The window uses the same colours.
//!
//! The *well* is the pit that pieces fall into, and a *tile* is one filled cell of it.

use crate::{
    games::blocks::rules::{
        Blocks, Event, Kind, Level, Position, State, Tile, VISIBLE_ROWS, WIDTH,
    },
    grid::Size,
    picture::{Art, Colour, Picture, Shape, Tempo},
};

/// The colour of the empty well.
pub(super) const WELL_COLOUR: Colour = [0x10, 0x1B, 0x22];

/// Returns the colour that a tile is drawn in.
pub(super) fn tile_colour(tile: Tile) -> Colour {
    match tile {
        Tile::Stone => [0x7C, 0x8A, 0x92],
        Tile::Piece(Kind::I) => [0xFF, 0x7E, 0x6B],
        Tile::Piece(Kind::O) => [0x5F, 0xD6, 0xB0],
        Tile::Piece(Kind::T) => [0xF4, 0xC9, 0x5D],
        Tile::Piece(Kind::S) => [0xF0, 0x8C, 0xD0],
        Tile::Piece(Kind::Z) => [0x6C, 0xB4, 0xF5],
        Tile::Piece(Kind::J) => [0xB5, 0xD9, 0x5A],
        Tile::Piece(Kind::L) => [0xA9, 0x96, 0xF7],
    }
}

impl Art for Blocks {
    const TEMPO: Tempo = Tempo::REAL_TIME;

    fn scenery(level: &Level) -> Picture {
        let size = Size::new(WIDTH, VISIBLE_ROWS);
        Picture {
            size,
            title: level.name.to_string(),
            description: level.notes.to_string(),
            // A line of width 1 fills the whole area.
            shapes: vec![Shape::line(size.area(), 1.0, WELL_COLOUR)],
            night_room: None,
        }
    }

    fn draw_level(level: &Level) -> Vec<Shape> {
        squares(level.stack.tiles())
    }

    fn draw_state(state: &State, _: &[Event]) -> Vec<Shape> {
        let mut shapes = squares(state.stack.tiles());
        if let Some(piece) = state.piece() {
            shapes.extend(squares(piece.cells().map(|cell| (cell, Tile::Piece(piece.kind)))));
        }
        shapes
    }
}

/// Returns a square for each tile that is in sight, a little smaller than its cell.
fn squares(tiles: impl IntoIterator<Item = (Position, Tile)>) -> Vec<Shape> {
    let square = |(position, tile): (Position, Tile)| {
        let cell = position.to_cell();
        let left = cell.x as f32;
        let top = cell.y as f32;
        Shape::rectangle([left + 0.05, top + 0.05], [left + 0.95, top + 0.95], tile_colour(tile))
    };
    tiles.into_iter().filter(|(position, _)| position.y < VISIBLE_ROWS).map(square).collect()
}
