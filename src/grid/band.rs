//! Finds the connected parts of a *band*, a few neighbouring rows of a mask, by union-find over
//! their runs.
//!
//! A *mask* has one bit for each cell, in 64-bit *words*. A *run* is an unbroken stretch of set
//! cells in one row, and a *label* is a number that connected runs come to share. This code runs
//! after every stroke in a room of up to a million cells, so it works on whole words and avoids
//! branches.

use std::{iter, mem, ops::Range};

use petgraph::unionfind::UnionFind;

use super::{Area, Cell, Mask};

/// The label of a run that has not been given one yet.
const UNLABELLED: u32 = u32::MAX;

/// A connected set of cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Region {
    /// The region's first cell in reading order.
    pub first: Cell,
    /// The number of cells in the region.
    pub cell_count: usize,
}

/// A run and the part that it belongs to. Its fields are small because a busy room has 200,000
/// runs.
#[derive(Clone, Copy)]
pub(super) struct Run {
    y: u16,
    pub left: u16,
    /// The last column, which is included.
    pub right: u16,
    /// An index into [`Band::parts`].
    pub part: u16,
}

impl Run {
    pub fn area(self) -> Area {
        Area::row(self.y.into(), self.left.into(), self.right.into())
    }
}

/// A few neighbouring rows of a mask, divided into the parts that are connected within those rows.
pub(super) struct Band {
    /// The runs, in reading order.
    pub runs: Vec<Run>,
    /// The parts, in the reading order of their first cells.
    pub parts: Vec<Region>,
}

impl Band {
    /// The most rows in a band: few enough that the widest room's parts can be counted in 16 bits.
    pub const ROWS: i32 = 32;

    /// Finds the runs and the parts of some rows of a mask.
    pub fn new(mask: &Mask, rows: Range<i32>) -> Self {
        let Labels { of_run, sets } = label_runs(mask, rows.clone());
        let root_of_label = sets.into_labeling();
        let mut part_of_root = vec![UNLABELLED; root_of_label.len()];
        let mut runs = Vec::with_capacity(of_run.len());
        let mut parts: Vec<Region> = Vec::new();
        visit_runs(mask, rows, |run| {
            let label = of_run[runs.len()];
            let root = root_of_label[label as usize];
            let part = &mut part_of_root[root as usize];
            if *part == UNLABELLED {
                *part = parts.len() as u32;
                parts.push(Region { first: run.min, cell_count: 0 });
            }
            parts[*part as usize].cell_count += run.size().width as usize;
            runs.push(Run {
                y: run.min.y as u16,
                left: run.min.x as u16,
                right: run.max.x as u16,
                part: *part as u16,
            });
        });
        Self { runs, parts }
    }

    /// Returns the runs of row `y`, from the left. A row outside the band has none.
    pub fn row(&self, y: i32) -> &[Run] {
        let start = self.runs.partition_point(|run| i32::from(run.y) < y);
        let end = self.runs.partition_point(|run| i32::from(run.y) <= y);
        &self.runs[start..end]
    }
}

/// Returns a word in which each bit is that of the cell to its left. `previous` is the word before.
#[inline]
fn left_neighbours(word: u64, previous: u64) -> u64 {
    word << 1 | previous >> 63
}

/// Returns the bits of a word that begin a run. `previous` is the word before it in the row.
#[inline]
fn run_starts(word: u64, previous: u64) -> u64 {
    word & !left_neighbours(word, previous)
}

/// Returns the positions of a word's set bits, lowest first.
#[inline]
pub(crate) fn set_bits(mut word: u64) -> impl Iterator<Item = u32> {
    iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros());
        word &= word.wrapping_sub(1);
        bit
    })
}

/// Returns how many of a word's bits are set, up to and including the one at `bit`.
#[inline]
fn count_through(word: u64, bit: u32) -> usize {
    (word & (u64::MAX >> (63 - bit))).count_ones() as usize
}

/// Calls `visit` with every run of these rows, in reading order.
///
/// On a busy mask this is quicker than [`Mask::runs`].
#[inline]
fn visit_runs(mask: &Mask, rows: Range<i32>, mut visit: impl FnMut(Area)) {
    // The columns at which a row changes: the start of a run, the column after its end, and so on.
    let mut edges = vec![0; mask.stride() * 64 + 1];
    for y in rows {
        let mut edge_count = 0;
        let mut previous = 0;
        for (index, &word) in mask.row(y).iter().enumerate() {
            for bit in set_bits(word ^ left_neighbours(word, previous)) {
                edges[edge_count] = index as i32 * 64 + bit as i32;
                edge_count += 1;
            }
            previous = word;
        }
        // This closes a run that reaches the end of a full last word. Otherwise it has no partner.
        edges[edge_count] = mask.size().width;
        for run in edges[..edge_count + 1].chunks_exact(2) {
            visit(Area::row(y, run[0], run[1] - 1));
        }
    }
}

/// The labels of a band's runs. Two runs are connected if their labels are in the same set.
struct Labels {
    /// The label of each run, in reading order.
    of_run: Vec<u32>,
    /// Which labels have been found to be connected.
    sets: UnionFind<u32>,
}

/// Gives each run the label of a run that it touches above, or a new one, and unites labels that
/// meet.
fn label_runs(mask: &Mask, rows: Range<i32>) -> Labels {
    let mut sets = UnionFind::new_empty();
    let mut labels: Vec<u32> = Vec::new();
    // The pairs of different labels that touch one run of the current row. A word holds at most
    // 32 runs, and one more slot takes a pair that is written but not counted.
    let mut meetings = vec![[0; 2]; mask.stride() * 32 + 1];
    let empty_row = vec![0; mask.stride()];
    let mut first_run_above = 0;
    for y in rows.clone() {
        let above = if y == rows.start { &empty_row } else { mask.row(y - 1) };
        let first_run_here = labels.len();
        let meeting_count =
            inherit_labels(mask.row(y), above, first_run_above, &mut labels, &mut meetings);
        for &[first, second] in &meetings[..meeting_count] {
            sets.union(first, second);
        }
        for label in &mut labels[first_run_here..] {
            *label = if *label == UNLABELLED { sets.new_set() } else { sets.find(*label) };
        }
        first_run_above = first_run_here;
    }
    Labels { of_run: labels, sets }
}

/// Appends a label for each run of `row`: that of the last run it touches above, or [`UNLABELLED`].
///
/// `first_run_above` is the index in `labels` of the first run of the row above. Where a run
/// touches two different labels, they are written to `meetings`. Returns how many such pairs there
/// are.
#[inline]
fn inherit_labels(
    row: &[u64],
    above: &[u64],
    first_run_above: usize,
    labels: &mut Vec<u32>,
    meetings: &mut [[u32; 2]],
) -> usize {
    let mut meeting_count = 0;
    let mut next_run_above = first_run_above;
    let mut previous = 0;
    let mut previous_above = 0;
    for (&word, &word_above) in row.iter().zip(above) {
        let starts = run_starts(word, previous);
        let starts_above = run_starts(word_above, previous_above);
        let overlap_starts = run_starts(word & word_above, previous & previous_above);
        let next_run = labels.len();
        labels.resize(next_run + starts.count_ones() as usize, UNLABELLED);
        for bit in set_bits(overlap_starts) {
            let label = labels[next_run_above + count_through(starts_above, bit) - 1];
            let run = next_run + count_through(starts, bit) - 1;
            let earlier = mem::replace(&mut labels[run], label);
            // The pair is always written and only sometimes counted, because a branch here would be
            // mispredicted half the time.
            meetings[meeting_count] = [earlier, label];
            meeting_count += usize::from((earlier != UNLABELLED) & (earlier != label));
        }
        next_run_above += starts_above.count_ones() as usize;
        previous = word;
        previous_above = word_above;
    }
    meeting_count
}
