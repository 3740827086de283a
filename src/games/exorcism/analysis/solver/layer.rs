//! One layer of the solver's search: every pose that the player can be in at one step, having
//! killed one particular set of ghosts.
//!
//! A pose is a cell and a facing. A *word* is up to 64 cells of one row of the [`Floor`], one bit
//! for each, and a parameter called `word` is its index. A *threat* is a ghost that the search
//! takes into account, other than the one whose death ends the round.
//!
//! A step recomputes only the *stale* words, such as those next to one that changed. So its cost
//! grows with the edge of the area reached, and not with the room.

use std::{array, mem};

use super::{
    facings::{Facings, NO_POSES, any_facing, are_equal, difference},
    floor::{Floor, LAST_BIT, WordMask},
    threats::KillSet,
};
use crate::grid::{Direction, Pose};

/// The new poses for one word, worked out by [`Layer::spread`] but not yet stored.
pub(super) struct WordUpdate {
    pub word: usize,
    pub poses: Facings,
}

/// The poses that the player can be in at one step, having killed one particular set of threats.
pub(super) struct Layer {
    /// The threats that have been killed on the way to these poses.
    pub killed: KillSet,
    /// The poses on each word of the floor.
    poses: Vec<Facings>,
    /// For each word, the cells that have a pose.
    cells: Vec<u64>,
    /// The words to recompute at the next step, each listed once.
    stale: Vec<usize>,
    /// For each word, whether it is in `stale`.
    is_stale: Vec<bool>,
    /// The poses at an earlier step, for noticing that the search repeats itself.
    snapshot: Vec<Facings>,
    /// The number of words that hold a pose which the snapshot lacks.
    novel_words: usize,
}

impl Layer {
    /// The most memory that a layer uses for each word of the floor.
    pub const BYTES_PER_WORD: usize = 2 * size_of::<Facings>() + Self::BOOKKEEPING_BYTES;
    /// The size of one entry each of `cells`, `stale` and `is_stale`, on a 64-bit machine.
    const BOOKKEEPING_BYTES: usize = 17;

    /// Returns a layer with no poses.
    pub fn new(floor: &Floor, killed: KillSet) -> Self {
        let words = floor.len();
        Self {
            killed,
            poses: vec![NO_POSES; words],
            cells: vec![0; words],
            stale: Vec::new(),
            is_stale: vec![false; words],
            snapshot: vec![NO_POSES; words],
            novel_words: 0,
        }
    }

    /// Returns the poses on a word.
    pub fn poses_on(&self, word: usize) -> Facings {
        self.poses[word]
    }

    /// Returns the cells of a word that have a pose with the given facing.
    #[inline]
    fn cells_facing(&self, word: usize, facing: Direction) -> u64 {
        let poses = &self.poses[word];
        poses[facing as usize]
    }

    /// Returns whether the layer has a pose with the given facing on any cell of a mask.
    #[inline]
    pub fn contains_any(&self, mask: WordMask, facing: Direction) -> bool {
        self.cells_facing(mask.word, facing) & mask.bits != 0
    }

    /// Returns whether the layer has a pose, which must be in the room.
    pub fn contains(&self, floor: &Floor, pose: Pose) -> bool {
        self.contains_any(floor.locate(pose.at), pose.facing)
    }

    /// Marks a word to be recomputed at the next step, unless it is all wall.
    #[inline]
    pub fn mark_stale(&mut self, floor: &Floor, word: usize) {
        if floor.free_cells(word) != 0 && !self.is_stale[word] {
            self.is_stale[word] = true;
            self.stale.push(word);
        }
    }

    /// Sets the poses on a word. Returns those that it held, or `None` if they are the same.
    #[inline]
    pub fn set(&mut self, floor: &Floor, word: usize, poses: Facings) -> Option<Facings> {
        let before = mem::replace(&mut self.poses[word], poses);
        if are_equal(before, poses) {
            return None;
        }
        let snapshot = self.snapshot[word];
        if any_facing(difference(poses, snapshot)) != 0 {
            self.novel_words += 1;
        }
        if any_facing(difference(before, snapshot)) != 0 {
            self.novel_words -= 1;
        }
        let cells = any_facing(poses);
        let changed = self.cells[word] ^ cells;
        self.cells[word] = cells;
        if changed != 0 {
            self.mark_neighbours_stale(floor, word, changed);
        }
        Some(before)
    }

    /// Marks each word that a move from one of the `changed` cells of a word can reach.
    #[inline]
    fn mark_neighbours_stale(&mut self, floor: &Floor, word: usize, changed: u64) {
        for neighbour in [floor.above(word), word, floor.below(word)] {
            self.mark_stale(floor, neighbour);
        }
        if changed & 1 != 0 {
            self.mark_stale(floor, word - 1);
        }
        if changed >> LAST_BIT != 0 {
            self.mark_stale(floor, word + 1);
        }
    }

    /// Works out the poses of each stale word after one more move or wait, and appends them to
    /// `updates`. The layer's own poses do not change, and no word is stale afterwards.
    pub fn spread(&mut self, floor: &Floor, updates: &mut Vec<WordUpdate>) {
        updates.extend(self.stale.drain(..).map(|word| {
            self.is_stale[word] = false;
            let facing_a_pose = floor.poses_facing(&self.cells, word);
            let unblocked = floor.unblocked_poses(word);
            let poses = array::from_fn(|way| {
                let backwards = (way + 2) % 4;
                let waited = self.poses[word][way];
                let walked = facing_a_pose[backwards] & floor.free_cells(word);
                let turned = self.cells[word] & !unblocked[way];
                waited | walked | turned
            });
            WordUpdate { word, poses }
        }));
    }

    /// Remembers the present poses, for [`Self::is_within_snapshot`].
    pub fn take_snapshot(&mut self) {
        self.snapshot.clone_from(&self.poses);
        self.novel_words = 0;
    }

    /// Returns whether every pose was also in the layer at the last snapshot.
    pub fn is_within_snapshot(&self) -> bool {
        self.novel_words == 0
    }

    /// Puts back a word's earlier poses, as the search undoes its steps to find the route. The
    /// layer cannot be advanced after this.
    pub fn restore(&mut self, word: usize, poses: Facings) {
        self.poses[word] = poses;
    }
}
