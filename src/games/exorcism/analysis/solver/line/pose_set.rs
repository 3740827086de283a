//! Sets of poses and of cells over the whole room, with the moves and shots that lead from them.
//!
//! A pose is a cell and a facing. A word is up to 64 cells of one row of the [`Floor`], one bit for
//! each.

use std::array;

use crate::{
    games::exorcism::analysis::solver::{
        facings::{Facings, NO_POSES, any_facing},
        floor::{Floor, LAST_BIT, WordMask},
    },
    grid::{Area, Cell, Direction, Pose},
};

/// A set of free cells.
#[derive(Clone)]
pub(super) struct CellSet {
    /// The cells on each word of the floor.
    words: Vec<u64>,
}

impl CellSet {
    pub fn empty(floor: &Floor) -> Self {
        Self { words: vec![0; floor.len()] }
    }

    pub fn contains(&self, floor: &Floor, cell: Cell) -> bool {
        let WordMask { word, bits } = floor.locate(cell);
        self.words[word] & bits != 0
    }

    /// Returns whether a cell is in both sets.
    pub fn overlaps(&self, other: &Self) -> bool {
        self.words.iter().zip(&other.words).any(|(mine, theirs)| mine & theirs != 0)
    }

    /// Adds the cells of another set.
    pub fn add(&mut self, other: &Self) {
        for (mine, theirs) in self.words.iter_mut().zip(&other.words) {
            *mine |= theirs;
        }
    }
}

/// A set of poses on free cells.
#[derive(Clone)]
pub(super) struct PoseSet {
    /// The poses on each word of the floor, as a word of cells for each facing.
    words: Vec<Facings>,
}

impl PoseSet {
    /// The bytes that a set takes for each word of the floor.
    pub const BYTES_PER_WORD: usize = size_of::<Facings>();

    pub fn empty(floor: &Floor) -> Self {
        Self { words: vec![NO_POSES; floor.len()] }
    }

    /// Returns the set of some poses.
    pub fn of(floor: &Floor, poses: &[Pose]) -> Self {
        let mut set = Self::empty(floor);
        for pose in poses {
            set.add_area(floor, Area::from_cell(pose.at), pose.facing);
        }
        set
    }

    pub fn is_empty(&self) -> bool {
        self.words.iter().all(|&poses| any_facing(poses) == 0)
    }

    pub fn contains(&self, floor: &Floor, pose: Pose) -> bool {
        self.contains_any(floor, Area::from_cell(pose.at), pose.facing)
    }

    /// Returns whether the set has a pose with this facing on any cell of an area.
    pub fn contains_any(&self, floor: &Floor, area: Area, facing: Direction) -> bool {
        floor.masks_of(area).any(|mask| self.words[mask.word][facing as usize] & mask.bits != 0)
    }

    /// Adds the pose with this facing on each cell of an area.
    pub fn add_area(&mut self, floor: &Floor, area: Area, facing: Direction) {
        for WordMask { word, bits } in floor.masks_of(area) {
            self.words[word][facing as usize] |= bits;
        }
    }

    /// Removes every pose in an area.
    pub fn remove_area(&mut self, floor: &Floor, area: Area) {
        for WordMask { word, bits } in floor.masks_of(area) {
            self.words[word] = self.words[word].map(|cells| cells & !bits);
        }
    }

    /// Adds every pose on some cells.
    pub fn add_cells(&mut self, cells: &CellSet) {
        for (poses, bits) in self.words.iter_mut().zip(&cells.words) {
            *poses = poses.map(|facing_one_way| facing_one_way | bits);
        }
    }

    /// Returns the poses that are also in another set.
    pub fn within(mut self, other: &Self) -> Self {
        for (mine, theirs) in self.words.iter_mut().zip(&other.words) {
            *mine = array::from_fn(|way| mine[way] & theirs[way]);
        }
        self
    }

    /// Returns the cells that have a pose.
    pub fn cells(&self) -> CellSet {
        CellSet { words: self.words.iter().copied().map(any_facing).collect() }
    }

    /// Returns the poses that one move or a wait leads to.
    pub fn successors(&self, floor: &Floor) -> Self {
        let cells = self.cells().words;
        let mut next = self.clone();
        for word in floor.words_with_floor() {
            let facing_a_pose = floor.poses_facing(&cells, word);
            let unblocked = floor.unblocked_poses(word);
            for (way, poses) in next.words[word].iter_mut().enumerate() {
                let backwards = (way + 2) % 4;
                let walked = facing_a_pose[backwards] & floor.free_cells(word);
                let turned = cells[word] & !unblocked[way];
                *poses |= walked | turned;
            }
        }
        next
    }

    /// Returns the poses from which one move or a wait leads into this set.
    pub fn predecessors(&self, floor: &Floor) -> Self {
        let mut sources = CellSet::empty(floor);
        for word in floor.words_with_floor() {
            for source in floor.sources(word, self.words[word]) {
                sources.words[source.word] |= source.bits;
            }
        }
        let mut before = self.clone();
        before.add_cells(&sources);
        before
    }

    /// Returns the cells that a shot from any of the poses covers.
    pub fn covered_by_shots(&self, floor: &Floor) -> CellSet {
        let mut covered = CellSet::empty(floor);
        for facing in Direction::ALL {
            covered.add(&self.covered_towards(floor, facing));
        }
        covered
    }

    /// Returns the cells that the shots in one direction cover.
    ///
    /// It visits the words in the order that a beam does, and carries the beams from one to the
    /// next.
    fn covered_towards(&self, floor: &Floor, facing: Direction) -> CellSet {
        let mut words: Vec<usize> = floor.words_with_floor().collect();
        if matches!(facing, Direction::Up | Direction::Left) {
            words.reverse();
        }
        let mut beams = CellSet::empty(floor);
        for word in words {
            let shooters = self.words[word][facing as usize];
            let leaving = |from: usize| self.words[from][facing as usize] | beams.words[from];
            let free = floor.free_cells(word);
            beams.words[word] = match facing {
                Direction::Up => leaving(floor.below(word)) & free,
                Direction::Down => leaving(floor.above(word)) & free,
                Direction::Right => fill_runs(shooters << 1 | leaving(word - 1) >> LAST_BIT, free),
                Direction::Left => {
                    let entered = shooters >> 1 | leaving(word + 1) << LAST_BIT;
                    fill_runs(entered.reverse_bits(), free.reverse_bits()).reverse_bits()
                }
            };
        }
        beams
    }
}

/// Returns the cells that beams cover within one word. Each beam begins at a bit of `starts`, and
/// runs towards the high bits for as long as they are set in `free`.
///
/// Adding a start to `free` carries a one to the end of its run of ones, which flips just those
/// bits.
fn fill_runs(starts: u64, free: u64) -> u64 {
    let starts = starts & free;
    ((free.wrapping_add(starts) ^ free) | starts) & free
}
