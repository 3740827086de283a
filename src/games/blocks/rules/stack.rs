//! The *stack*: the cells that have come to rest in the well, and what each looks like.
//!
//! The *well* is the pit that pieces fall into, and a *tile* is one filled cell of it.

use super::{
    kind::Kind,
    well::{FULL_ROW, HEIGHT, Position, WIDTH, Well},
};

/// What fills a cell. It decides the cell's colour, and has no effect on play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tile {
    /// A cell that was never part of a piece.
    Stone,
    /// A cell of a piece of this kind.
    Piece(Kind),
}

/// A row with no tiles.
const EMPTY_ROW: [Option<Tile>; WIDTH as usize] = [None; WIDTH as usize];

/// The tiles in a well.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Stack {
    /// The filled cells as bits. A cell is filled here exactly if it has a tile.
    well: Well,
    /// The rows from the bottom.
    tiles: [[Option<Tile>; WIDTH as usize]; HEIGHT],
}

impl Default for Stack {
    fn default() -> Self {
        Self { well: Well::EMPTY, tiles: [EMPTY_ROW; HEIGHT] }
    }
}

impl Stack {
    /// Returns which cells are filled.
    pub(super) fn well(&self) -> &Well {
        &self.well
    }

    /// Returns the tile in a cell, or `None` if the cell is free or outside the well.
    pub fn get(&self, cell: Position) -> Option<Tile> {
        if cell.is_inside() { self.tiles[cell.y as usize][cell.x as usize] } else { None }
    }

    /// Fills or frees a cell. A cell outside the well is ignored.
    pub fn set(&mut self, cell: Position, tile: Option<Tile>) {
        if !cell.is_inside() {
            return;
        }
        self.tiles[cell.y as usize][cell.x as usize] = tile;
        if tile.is_some() {
            self.well.fill(cell);
        } else {
            self.well.free(cell);
        }
    }

    /// Returns each tile with its position, row by row from the bottom left.
    pub fn tiles(&self) -> impl Iterator<Item = (Position, Tile)> {
        let positions = (0..self.height()).flat_map(|y| (0..WIDTH).map(move |x| Position { x, y }));
        positions.filter_map(|position| Some((position, self.get(position)?)))
    }

    /// Returns the number of rows up to the highest tile.
    pub fn height(&self) -> i32 {
        self.well.used_rows().len() as i32
    }

    /// Returns the number of tiles.
    pub fn count(&self) -> u32 {
        self.well.filled_cells()
    }

    /// Returns the `y` of each full row, from the bottom.
    pub fn full_rows(&self) -> impl Iterator<Item = i32> {
        (0..HEIGHT as i32).filter(|&y| self.well.rows[y as usize] == FULL_ROW)
    }

    /// Takes the full rows away, and lowers those above them.
    pub(super) fn remove_full_rows(&mut self) {
        while let Some(y) = self.well.rows.iter().position(|&row| row == FULL_ROW) {
            self.well.rows[y] = 0;
            self.well.rows[y..].rotate_left(1);
            self.tiles[y] = EMPTY_ROW;
            self.tiles[y..].rotate_left(1);
        }
    }
}
