//! A board as bits, for searching. A column runs from the bottom up, with a spare bit on top so
//! that no line wraps round into the next.

use std::ops::{Add, BitAnd, BitOr, BitXor, Not, Shl, Shr, Sub};

use crate::{
    games::four::rules::{Slot, State},
    grid::Cell,
};

pub(super) trait Bits:
    Copy
    + Ord
    + Add<Output = Self>
    + Sub<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
    + Into<u128>
{
    const NONE: Self;
    const ONE: Self;

    fn count(self) -> u32;
}

impl Bits for u64 {
    const NONE: Self = 0;
    const ONE: Self = 1;

    fn count(self) -> u32 {
        self.count_ones()
    }
}

impl Bits for u128 {
    const NONE: Self = 0;
    const ONE: Self = 1;

    fn count(self) -> u32 {
        self.count_ones()
    }
}

pub(super) const MOST_COLUMNS: usize = 9;

/// What stays the same through a search.
pub(super) struct Shape<B> {
    /// The bits from one column to the next.
    pub stride: u32,
    line: u32,
    pub bottom: B,
    pub board: B,
    /// Each column's number and cells, from the middle outwards.
    pub columns: Vec<(u8, B)>,
}

pub(super) fn fits_in_64(state: &State) -> bool {
    let size = state.board().size();
    size.width * (size.height + 1) < 64 && (state.line() as i32 - 1) * (size.height + 2) < 64
}

/// The cells of the state's board that pass a test.
pub(super) fn mask<B: Bits>(state: &State, wanted: impl Fn(Cell, Slot) -> bool) -> B {
    let height = state.board().size().height;
    let cells = state.board().cells().filter(|&(cell, slot)| wanted(cell, slot));
    cells.fold(B::NONE, |bits, (cell, _)| {
        bits | B::ONE << (cell.x * (height + 1) + height - 1 - cell.y) as u32
    })
}

pub(super) fn discs<B: Bits>(state: &State, player: usize) -> B {
    mask(state, |_, slot| slot == Slot::Disc(player as u8))
}

/// The cells that no disc can reach any more, those under a block included.
pub(super) fn filled<B: Bits>(state: &State) -> B {
    mask(state, |cell, _| cell.y >= state.board().fall(cell.x).count() as i32)
}

impl<B: Bits> Shape<B> {
    pub fn of(state: &State) -> Self {
        let size = state.board().size();
        let mut columns: Vec<(u8, B)> =
            (0..size.width).map(|x| (x as u8, mask(state, |cell, _| cell.x == x))).collect();
        columns.sort_by_key(|&(x, _)| (2 * i32::from(x) + 1 - size.width).abs());
        Self {
            stride: size.height as u32 + 1,
            line: state.line() as u32,
            bottom: mask(state, |cell, _| cell.y == size.height - 1),
            board: mask(state, |_, _| true),
            columns,
        }
    }

    /// The cell in each column where a disc would land.
    #[inline]
    pub fn landings(&self, filled: B) -> B {
        (filled + self.bottom) & self.board
    }

    #[inline]
    fn steps(&self) -> [u32; 4] {
        [1, self.stride, self.stride - 1, self.stride + 1]
    }

    /// The empty cells that would complete a line of these discs.
    #[inline]
    pub fn threats(&self, discs: B, filled: B) -> B {
        let mut found = B::NONE;
        for step in self.steps() {
            if self.line == 4 {
                let (behind, ahead) = (discs << step, discs >> step);
                let (two_behind, two_ahead) = (behind & behind << step, ahead & ahead >> step);
                found = found
                    | two_behind & (two_behind << step | ahead)
                    | two_ahead & (two_ahead >> step | behind);
                continue;
            }
            let run = |length: u32, shift: fn(B, u32) -> B| {
                (1..=length).fold(!B::NONE, |all, nth| all & shift(discs, nth * step))
            };
            found = (0..self.line).fold(found, |found, behind| {
                found | run(behind, B::shl) & run(self.line - 1 - behind, B::shr)
            });
        }
        found & self.board & !filled
    }

    #[inline]
    pub fn has_line(&self, cells: B) -> bool {
        let along = |step: u32| (1..self.line).fold(cells, |all, nth| all & cells >> (nth * step));
        self.steps().into_iter().any(|step| along(step) != B::NONE)
    }

    /// Every set of cells that is a line.
    pub fn lines(&self) -> Vec<B> {
        let starts = |step: u32| {
            (1..self.line).fold(self.board, |all, nth| all & self.board >> (nth * step))
        };
        let along = |step: u32| {
            let firsts = (0..self.stride * self.columns.len() as u32)
                .map(|bit| B::ONE << bit)
                .filter(move |&first| starts(step) & first != B::NONE);
            firsts.map(move |first| {
                (1..self.line).fold(first, |line, nth| line | first << (nth * step))
            })
        };
        self.steps().into_iter().flat_map(along).collect()
    }

    pub fn mirrored(&self, bits: B) -> B {
        let (last, column) = (self.columns.len() as u32 - 1, (B::ONE << self.stride) - B::ONE);
        (0..=last).fold(B::NONE, |all, x| {
            all | (bits >> (x * self.stride) & column) << ((last - x) * self.stride)
        })
    }
}
