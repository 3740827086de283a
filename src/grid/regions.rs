//! Which cells can reach which, found with petgraph's union-find.
//!
//! The mask is cut into *bands* of a few rows. Each band's connected *parts* are found on their
//! own, and are then joined across the *seams* between bands, so that an edit costs work only in
//! the bands that it touches.

use std::{cmp::Reverse, mem, ops::Range};

use petgraph::unionfind::UnionFind;

use super::{
    Cell, Mask,
    band::{Band, Region},
};

/// The connected regions of a mask. Cells are connected through their sides, and not their corners.
///
/// The largest region is the *main* one, and the others are *pockets*.
#[derive(Default)]
pub(crate) struct Regions {
    /// The mask that the regions were last found for.
    mask: Mask,
    /// The mask's rows in groups from the top. A band's *parts* are connected within its rows.
    bands: Vec<Band>,
    /// The regions, in the reading order of their first cells.
    regions: Vec<Region>,
    /// For each band, the index in `regions` of each of its parts.
    region_of_part: Vec<Vec<usize>>,
}

/// Returns the rows of a mask that make up the band at `index`.
fn rows_of_band(index: usize, mask: &Mask) -> Range<i32> {
    let top = index as i32 * Band::ROWS;
    top..mask.size().height.min(top + Band::ROWS)
}

impl Regions {
    /// Finds the regions of a mask.
    pub fn new(mask: &Mask) -> Self {
        let mut regions = Self::default();
        regions.update(mask);
        regions
    }

    /// Finds the regions of another mask, reusing the work on the rows that are the same.
    pub fn update(&mut self, mask: &Mask) {
        self.update_bands(mask);
        let root_of_part = self.join_seams().into_labeling();
        self.gather_regions(&root_of_part);
    }

    /// Takes a new mask, and finds the parts again in each band in which it differs from the old
    /// one.
    fn update_bands(&mut self, mask: &Mask) {
        let old_mask = mem::replace(&mut self.mask, mask.clone());
        if old_mask.size() != mask.size() {
            self.bands.clear();
        }
        let band_count = (mask.size().height as usize).div_ceil(Band::ROWS as usize);
        for index in 0..band_count {
            let rows = rows_of_band(index, mask);
            if index == self.bands.len() {
                self.bands.push(Band::new(mask, rows));
            } else if rows.clone().any(|y| old_mask.row(y) != mask.row(y)) {
                self.bands[index] = Band::new(mask, rows);
            }
        }
    }

    /// Unites the parts that touch across two bands. The parts of all the bands are numbered in one
    /// sequence, from the top.
    fn join_seams(&self) -> UnionFind<usize> {
        let part_count = self.bands.iter().map(|band| band.parts.len()).sum();
        let mut sets = UnionFind::new(part_count);
        let mut first_part_above = 0;
        for (index, [upper_band, lower_band]) in self.bands.array_windows().enumerate() {
            let first_part_below = first_part_above + upper_band.parts.len();
            let seam = rows_of_band(index, &self.mask).end;
            let mut above = upper_band.row(seam - 1);
            let mut below = lower_band.row(seam);
            while let [upper, later_above @ ..] = above
                && let [lower, later_below @ ..] = below
            {
                if upper.left <= lower.right && lower.left <= upper.right {
                    sets.union(
                        first_part_above + usize::from(upper.part),
                        first_part_below + usize::from(lower.part),
                    );
                }
                // The run that ends first can touch nothing further along.
                if upper.right < lower.right {
                    above = later_above;
                } else {
                    below = later_below;
                }
            }
            first_part_above = first_part_below;
        }
        sets
    }

    /// Makes one region of all the parts that have the same root. `root_of_part` gives the part
    /// that stands for each part's set, as `join_seams` numbers them.
    fn gather_regions(&mut self, root_of_part: &[usize]) {
        self.regions.clear();
        self.region_of_part.clear();
        let mut region_of_root = vec![None; root_of_part.len()];
        let mut roots = root_of_part.iter();
        for band in &self.bands {
            let mut region_of_part = Vec::with_capacity(band.parts.len());
            for (part, &root) in band.parts.iter().zip(&mut roots) {
                let index = *region_of_root[root].get_or_insert(self.regions.len());
                match self.regions.get_mut(index) {
                    Some(region) => region.cell_count += part.cell_count,
                    None => self.regions.push(*part),
                }
                region_of_part.push(index);
            }
            self.region_of_part.push(region_of_part);
        }
    }

    /// Returns the number of regions.
    pub fn count(&self) -> usize {
        self.regions.len()
    }

    /// Returns the index of the largest region, or of the first if several are as large.
    fn main_index(&self) -> Option<usize> {
        (0..self.count()).min_by_key(|&index| Reverse(self.regions[index].cell_count))
    }

    /// Returns every region but the main one.
    pub fn pockets(&self) -> impl Iterator<Item = Region> {
        let main = self.main_index();
        (0..self.count()).filter(move |&index| Some(index) != main).map(|index| self.regions[index])
    }

    /// Returns the cells of all the pockets.
    pub fn pocket_cells(&self) -> Mask {
        let main = self.main_index();
        self.cells_where(|index| Some(index) != main)
    }

    /// Returns the cells of the region that holds `cell`. The mask is empty if no region does.
    pub fn containing(&self, cell: Cell) -> Mask {
        let wanted = self.index_at(cell);
        self.cells_where(|index| Some(index) == wanted)
    }

    /// Returns the index of the region that holds a cell, if one does.
    fn index_at(&self, cell: Cell) -> Option<usize> {
        self.bands.iter().zip(&self.region_of_part).find_map(|(band, region_of_part)| {
            let run = band.row(cell.y).iter().find(|run| run.area().contains(cell))?;
            Some(region_of_part[usize::from(run.part)])
        })
    }

    /// Returns the cells of the regions for whose index `is_wanted` is true.
    fn cells_where(&self, is_wanted: impl Fn(usize) -> bool) -> Mask {
        let mut mask = Mask::empty(self.mask.size());
        for (band, region_of_part) in self.bands.iter().zip(&self.region_of_part) {
            if region_of_part.iter().any(|&index| is_wanted(index)) {
                let runs =
                    band.runs.iter().filter(|run| is_wanted(region_of_part[usize::from(run.part)]));
                mask.fill(runs.map(|run| run.area()), true);
            }
        }
        mask
    }
}
