//! The room's free cells as bits, on which a search moves many poses at once.
//!
//! A *word* is a `u64` that stands for up to 64 cells of one row, one bit for each. A parameter
//! called `word` is the index of a word in the [`Floor`]. A pose is a cell and a facing, and
//! [`Facings`] holds the poses on one word, as a word of cells for each facing: up, right, down,
//! left.

use super::facings::{Facings, any_facing, difference};
use crate::grid::{Area, Cell, Room, set_bits};

/// The number of cells in a word. The lowest bit is the leftmost cell.
pub(super) const WORD_CELLS: usize = u64::BITS as usize;
/// The bit of a word's rightmost cell.
pub(super) const LAST_BIT: usize = WORD_CELLS - 1;

/// Some of the cells of one word of the floor.
#[derive(Clone, Copy)]
pub(super) struct WordMask {
    /// The index of the word.
    pub word: usize,
    /// A bit for each of the cells.
    pub bits: u64,
}

/// The room's free cells, with a margin of empty words so that every word has four neighbours.
pub(super) struct Floor {
    /// The number of words from one row to the next, margin included.
    stride: usize,
    /// The rows from the top, with a set bit for each free cell. There is an empty row above and
    /// below them, and an empty word after each.
    words: Vec<u64>,
}

impl Floor {
    pub fn new(room: &Room) -> Self {
        let height = room.size().height;
        let row_words = room.floor().stride();
        let stride = row_words + 1;
        let mut words = vec![0; stride * (height as usize + 2)];
        for y in 0..height {
            let row_start = (y as usize + 1) * stride;
            words[row_start..][..row_words].copy_from_slice(room.floor().row(y));
        }
        Self { stride, words }
    }

    /// Returns the number of words, margin included.
    pub fn len(&self) -> usize {
        self.words.len()
    }

    /// Returns the free cells of a word.
    #[inline]
    pub fn free_cells(&self, word: usize) -> u64 {
        self.words[word]
    }

    /// Returns the words that have a free cell, in reading order.
    pub fn words_with_floor(&self) -> impl Iterator<Item = usize> {
        (0..self.len()).filter(|&word| self.words[word] != 0)
    }

    /// Returns the word one row up.
    #[inline]
    pub fn above(&self, word: usize) -> usize {
        word - self.stride
    }

    /// Returns the word one row down.
    #[inline]
    pub fn below(&self, word: usize) -> usize {
        word + self.stride
    }

    /// Returns the word and the bit of a cell, which must be in the room.
    pub fn locate(&self, cell: Cell) -> WordMask {
        let column = cell.x as usize;
        let row_start = (cell.y as usize + 1) * self.stride;
        WordMask { word: row_start + column / WORD_CELLS, bits: 1 << (column % WORD_CELLS) }
    }

    /// Returns the cells of a mask, from left to right.
    pub fn cells_of(&self, mask: WordMask) -> impl Iterator<Item = Cell> + use<> {
        let left = (mask.word % self.stride * WORD_CELLS) as i32;
        let y = (mask.word / self.stride) as i32 - 1;
        set_bits(mask.bits).map(move |bit| Cell::new(left + bit as i32, y))
    }

    /// Returns the masks that make up an area, which must be in the room.
    pub fn masks_of(&self, area: Area) -> impl Iterator<Item = WordMask> {
        (area.min.y..=area.max.y).flat_map(move |y| {
            let first = self.locate(Cell::new(area.min.x, y));
            let last = self.locate(Cell::new(area.max.x, y));
            let from_first_cell = first.bits.wrapping_neg();
            let up_to_last_cell = last.bits | (last.bits - 1);
            (first.word..=last.word).map(move |word| {
                let left_end = if word == first.word { from_first_cell } else { u64::MAX };
                let right_end = if word == last.word { up_to_last_cell } else { u64::MAX };
                WordMask { word, bits: left_end & right_end }
            })
        })
    }

    /// Returns the poses on a word that have one of `cells` directly ahead. `cells` has an entry
    /// for every word of the floor.
    #[inline]
    pub fn poses_facing(&self, cells: &[u64], word: usize) -> Facings {
        let here = cells[word];
        let up = cells[self.above(word)];
        let right = here >> 1 | cells[word + 1] << LAST_BIT;
        let down = cells[self.below(word)];
        let left = here << 1 | cells[word - 1] >> LAST_BIT;
        [up, right, down, left]
    }

    /// Returns the poses on a word that face a free cell.
    #[inline]
    pub fn unblocked_poses(&self, word: usize) -> Facings {
        self.poses_facing(&self.words, word)
    }

    /// Returns the free cells from which one move leads to any of `poses`, which are on `word`.
    /// There is a mask for that word, and for those below, above, left and right of it.
    #[inline]
    pub fn sources(&self, word: usize, poses: Facings) -> [WordMask; 5] {
        let [up, right, down, left] = poses;
        // A move into a wall turns the player on the spot.
        let turned = any_facing(difference(poses, self.unblocked_poses(word)));
        let free = |word, cells: u64| WordMask { word, bits: cells & self.free_cells(word) };
        [
            free(word, turned | right >> 1 | left << 1),
            free(self.below(word), up),
            free(self.above(word), down),
            free(word - 1, right << LAST_BIT),
            free(word + 1, left >> LAST_BIT),
        ]
    }
}
