//! A set of cells, one bit each.

use std::{iter, ops::RangeInclusive, sync::Arc};

use super::{Area, Cell, Orientation, Size};

/// A set of the cells of a grid, stored as one bit for each cell in 64-bit words.
///
/// No cell outside its size is ever set. Clones share their bits until one is changed, so they are
/// cheap. A *run* is an unbroken stretch of set cells in one row. *Reading order* is row by row
/// from the top, and from the left within a row.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Mask {
    size: Size,
    /// The rows from the top, each padded to whole words. Bit 0 is a word's leftmost cell.
    words: Arc<[u64]>,
}

/// Returns the indices, within a row, of the words that hold an area's columns.
#[inline]
fn word_indices(area: Area) -> RangeInclusive<usize> {
    area.min.x as usize / 64..=area.max.x as usize / 64
}

/// Returns the bits of a row's word at `index` that lie in an area's columns.
fn column_bits(index: usize, area: Area) -> u64 {
    let first_column = index as i32 * 64;
    let from_left_edge = u64::MAX << (area.min.x - first_column).max(0);
    let to_right_edge = u64::MAX >> (first_column + 63 - area.max.x).max(0);
    from_left_edge & to_right_edge
}

/// Returns the position of a word's set bit that has `rank` set bits below it.
fn nth_set_bit(mut word: u64, rank: usize) -> u32 {
    for _ in 0..rank {
        // This clears the lowest set bit.
        word &= word - 1;
    }
    word.trailing_zeros()
}

impl Mask {
    pub fn empty(size: Size) -> Self {
        let words = (size.width as usize).div_ceil(64) * size.height as usize;
        Self { size, words: iter::repeat_n(0, words).collect() }
    }

    /// Returns the mask of the cells that the areas cover, as far as they lie inside `size`.
    pub fn from_areas(size: Size, areas: impl IntoIterator<Item = Area>) -> Self {
        let mut mask = Self::empty(size);
        mask.fill(areas, true);
        mask
    }

    /// Returns the mask of the cells for which `contains` is true. It is called in reading order.
    pub fn from_fn(size: Size, mut contains: impl FnMut(Cell) -> bool) -> Self {
        let mut mask = Self::empty(size);
        let stride = mask.stride();
        let words = mask.words_mut();
        for cell in size.area().cells() {
            let bit = u64::from(contains(cell));
            words[cell.y as usize * stride + cell.x as usize / 64] |= bit << (cell.x % 64);
        }
        mask
    }

    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    /// Returns the number of words in each row.
    #[inline]
    pub fn stride(&self) -> usize {
        (self.size.width as usize).div_ceil(64)
    }

    /// Returns the words of every row, from the top.
    pub fn words(&self) -> &[u64] {
        &self.words
    }

    /// Returns the words for changing, after copying them if a clone shares them.
    fn words_mut(&mut self) -> &mut [u64] {
        Arc::make_mut(&mut self.words)
    }

    /// Returns the words of row `y`, which must lie inside.
    #[inline]
    pub fn row(&self, y: i32) -> &[u64] {
        &self.words[y as usize * self.stride()..][..self.stride()]
    }

    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        if !self.size.contains(cell) {
            return false;
        }
        let word = self.words[cell.y as usize * self.stride() + cell.x as usize / 64];
        (word >> (cell.x & 63)) & 1 == 1
    }

    /// Sets the areas' cells if `value` is true, or else clears them, as far as they lie inside.
    pub fn fill(&mut self, areas: impl IntoIterator<Item = Area>, value: bool) {
        let whole = self.size.area();
        let stride = self.stride();
        let words = self.words_mut();
        for area in areas.into_iter().filter_map(|area| area.intersection(whole)) {
            for index in word_indices(area) {
                let bits = column_bits(index, area);
                for y in area.min.y..=area.max.y {
                    let word = &mut words[y as usize * stride + index];
                    *word = if value { *word | bits } else { *word & !bits };
                }
            }
        }
    }

    /// Combines this mask word by word with one of the same size.
    ///
    /// `rule(0, 0)` must be 0, so that the padding stays clear.
    fn combined(&self, other: &Self, rule: impl Fn(u64, u64) -> u64) -> Self {
        debug_assert_eq!(self.size, other.size);
        let words = self.words.iter().zip(other.words.iter()).map(|(&a, &b)| rule(a, b));
        Self { size: self.size, words: words.collect() }
    }

    /// Returns the cells that are in either mask. The two must be of one size, as for the three
    /// methods that follow.
    pub fn union(&self, other: &Self) -> Self {
        self.combined(other, |a, b| a | b)
    }

    /// Returns the cells that are in both masks.
    pub fn intersection(&self, other: &Self) -> Self {
        self.combined(other, |a, b| a & b)
    }

    /// Returns the cells that are in this mask and not in `other`.
    pub fn without(&self, other: &Self) -> Self {
        self.combined(other, |a, b| a & !b)
    }

    /// Returns the cells that are in just one of the two masks.
    pub fn symmetric_difference(&self, other: &Self) -> Self {
        self.combined(other, |a, b| a ^ b)
    }

    /// Returns the cells of the grid that are not in this mask.
    pub fn inverted(&self) -> Self {
        Self::from_areas(self.size, [self.size.area()]).without(self)
    }

    pub fn is_empty(&self) -> bool {
        self.words.iter().all(|&word| word == 0)
    }

    /// Returns the number of set cells.
    pub fn count(&self) -> usize {
        self.words.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Returns the number of set cells in an area, which may reach outside.
    pub fn count_in(&self, area: Area) -> usize {
        let Some(area) = area.intersection(self.size.area()) else { return 0 };
        let mut count = 0;
        for index in word_indices(area) {
            let bits = column_bits(index, area);
            for y in area.min.y..=area.max.y {
                count += (self.row(y)[index] & bits).count_ones() as usize;
            }
        }
        count
    }

    /// Returns the set cell that has `rank` set cells before it in reading order.
    pub fn nth(&self, mut rank: usize) -> Option<Cell> {
        for (index, &word) in self.words.iter().enumerate() {
            let cells_in_word = word.count_ones() as usize;
            if rank < cells_in_word {
                let x = (index % self.stride()) as i32 * 64 + nth_set_bit(word, rank) as i32;
                let y = (index / self.stride()) as i32;
                return Some(Cell::new(x, y));
            }
            rank -= cells_in_word;
        }
        None
    }

    /// Returns the first column in `from..=last` whose cell in row `y` is `value`, or else
    /// `last + 1`.
    fn find_column(&self, y: i32, mut from: i32, last: i32, value: bool) -> i32 {
        let row = self.row(y);
        while from <= last {
            let word = row[from as usize / 64];
            let matching = if value { word } else { !word };
            let ahead = matching >> (from % 64);
            if ahead != 0 {
                return (from + ahead.trailing_zeros() as i32).min(last + 1);
            }
            from += 64 - from % 64;
        }
        last + 1
    }

    /// Returns the runs of row `y`, cut to the columns `first..=last`, which must lie inside.
    #[inline]
    fn runs_in_row(&self, y: i32, first: i32, last: i32) -> impl Iterator<Item = Area> {
        let mut end = first;
        iter::from_fn(move || {
            let start = self.find_column(y, end, last, true);
            end = self.find_column(y, start, last, false);
            (start < end).then(|| Area::row(y, start, end - 1))
        })
    }

    /// Returns the runs in reading order, cut to an area, which may reach outside.
    pub fn runs_in(&self, area: Area) -> impl Iterator<Item = Area> {
        let inside = area.intersection(self.size.area());
        inside.into_iter().flat_map(move |Area { min, max }| {
            (min.y..=max.y).flat_map(move |y| self.runs_in_row(y, min.x, max.x))
        })
    }

    /// Returns all the runs in reading order.
    pub fn runs(&self) -> impl Iterator<Item = Area> {
        self.runs_in(self.size.area())
    }

    /// Returns the set cells in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.runs().flat_map(Area::cells)
    }

    /// Returns the part of row `y` from its first set cell to its last, if it has any.
    fn bounds_of_row(&self, y: i32) -> Option<Area> {
        let row = self.row(y);
        let first = row.iter().position(|&word| word != 0)?;
        let last = row.iter().rposition(|&word| word != 0)?;
        let left = first as u32 * 64 + row[first].trailing_zeros();
        let right = last as u32 * 64 + 63 - row[last].leading_zeros();
        Some(Area::row(y, left as i32, right as i32))
    }

    /// Returns the smallest area that holds the set cells of the rows `top..=bottom`, if any are
    /// set.
    pub fn bounds_of_rows(&self, top: i32, bottom: i32) -> Option<Area> {
        let rows = top.max(0)..=bottom.min(self.size.height - 1);
        rows.filter_map(|y| self.bounds_of_row(y)).reduce(Area::union)
    }

    /// Returns the smallest area that holds every set cell, or `None` if the mask is empty.
    pub fn bounds(&self) -> Option<Area> {
        self.bounds_of_rows(0, self.size.height - 1)
    }

    /// Returns the cells moved by `offset` into a mask of another size. Any that fall outside are
    /// lost.
    pub fn placed(&self, offset: Cell, size: Size) -> Self {
        Self::from_areas(size, self.runs().map(|run| run.shifted(offset)))
    }

    /// Returns the cells in an area, as a mask of that area's size.
    pub fn cropped(&self, area: Area) -> Self {
        self.placed(Cell::default() - area.min, area.size())
    }

    /// Returns this mask flipped or rotated.
    pub fn transformed(&self, orientation: Orientation) -> Self {
        let areas = self.runs().map(|run| orientation.map_area(run, self.size));
        Self::from_areas(orientation.map_size(self.size), areas)
    }
}
