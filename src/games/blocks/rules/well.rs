//! The cells that have come to rest.

use super::{Kind, Piece, piece::Spot};

pub(crate) const WIDTH: i32 = 10;
/// As many rows again lie out of sight above these.
pub(crate) const VISIBLE: i32 = 20;
const HEIGHT: usize = 2 * VISIBLE as usize;
pub(crate) const FULL_ROW: u16 = (1 << WIDTH) - 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tile {
    Stone,
    Of(Kind),
}

/// Which cells are filled: a bit for each, by rows from the bottom.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Well(pub [u16; HEIGHT]);

impl Well {
    /// The walls and the floor are not free.
    pub fn is_free(&self, (x, y): Spot) -> bool {
        (0..WIDTH).contains(&x)
            && (0..HEIGHT as i32).contains(&y)
            && self.0[y as usize] >> x & 1 == 0
    }

    pub fn fits(&self, piece: Piece) -> bool {
        piece.cells().into_iter().all(|cell| self.is_free(cell))
    }

    /// The rows up to the highest filled cell.
    pub fn rows(&self) -> &[u16] {
        &self.0[..self.0.iter().rposition(|&row| row != 0).map_or(0, |top| top + 1)]
    }
}

/// A well, with what each of its cells was part of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Stack {
    pub(crate) well: Well,
    tiles: [[Option<Tile>; WIDTH as usize]; HEIGHT],
}

impl Default for Stack {
    fn default() -> Self {
        Self { well: Well([0; HEIGHT]), tiles: [[None; WIDTH as usize]; HEIGHT] }
    }
}

impl Stack {
    pub fn get(&self, (x, y): Spot) -> Option<Tile> {
        *self.tiles.get(usize::try_from(y).ok()?)?.get(usize::try_from(x).ok()?)?
    }

    pub fn set(&mut self, (x, y): Spot, tile: Option<Tile>) {
        if (0..WIDTH).contains(&x) && (0..HEIGHT as i32).contains(&y) {
            self.tiles[y as usize][x as usize] = tile;
            let row = &mut self.well.0[y as usize];
            *row = *row & !(1 << x) | u16::from(tile.is_some()) << x;
        }
    }

    pub fn tiles(&self) -> impl Iterator<Item = (Spot, Tile)> {
        let spots = (0..self.height()).flat_map(|y| (0..WIDTH).map(move |x| (x, y)));
        spots.filter_map(|spot| Some((spot, self.get(spot)?)))
    }

    pub fn height(&self) -> i32 {
        self.well.rows().len() as i32
    }

    pub fn count(&self) -> u32 {
        self.well.0.iter().map(|row| row.count_ones()).sum()
    }

    /// From the bottom.
    pub fn full_rows(&self) -> impl Iterator<Item = i32> {
        (0..HEIGHT as i32).filter(|&y| self.well.0[y as usize] == FULL_ROW)
    }

    pub(crate) fn remove_full_rows(&mut self) {
        while let Some(y) = self.well.0.iter().position(|&row| row == FULL_ROW) {
            (self.well.0[y], self.tiles[y]) = (0, [None; WIDTH as usize]);
            self.well.0[y..].rotate_left(1);
            self.tiles[y..].rotate_left(1);
        }
    }
}
