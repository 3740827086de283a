//! The win map: for every cell, the fewest steps to win a round for a player who begins there.
//!
//! Against one ghost, a single search backwards from the winning shots gives them all. Any further
//! ghosts can be killed on the way, so with them each cell is solved by itself.
//!
//! A word is up to 64 cells of one row of the [`Floor`], one bit for each. A phase is a step of the
//! ghost's repeating cycle, and a slot is one word at one phase. Each pass of the search goes back
//! by one step.

use std::mem;

use super::{
    Budget,
    facings::{Facings, NO_POSES, any_facing, difference},
    floor::{Floor, WordMask},
    solve::solve_for,
};
use crate::{
    games::exorcism::rules::State,
    grid::{Counts, Direction, Pose},
};

/// The units of a [`Budget`] that it costs to follow one slot back by a step.
const SLOT_WORK: usize = 4;
/// The most bytes that a slot takes, with room for it to be in the lists of two passes.
const SLOT_BYTES: usize = 3 * size_of::<Facings>() + 3 * size_of::<usize>();

/// Returns, for each cell, the fewest steps to win the round that begins at `start` for a player
/// who starts there.
///
/// The player faces the best way, and a cell that cannot win has 0. Returns `None` if the search is
/// past the budget.
pub(crate) fn steps_to_win(start: &State, budget: Budget<'_>) -> Option<Counts> {
    if start.special_ghost() == 0 {
        search_backwards(start, budget)
    } else {
        solve_each_cell(start, budget)
    }
}

/// Returns the map of [`steps_to_win`], by solving the round from each pose.
fn solve_each_cell(start: &State, mut budget: Budget<'_>) -> Option<Counts> {
    let mut map = Counts::zero(start.room().size());
    let mut state = start.clone();
    for at in start.room().floor().cells() {
        let mut fewest = usize::MAX;
        for pose in Direction::ALL.map(|facing| Pose { at, facing }) {
            state.place_player(0, pose);
            let attempt = solve_for(&state, 0, pose, fewest, &mut budget);
            fewest = attempt.route.map_or(fewest, |route| route.len());
            if attempt.lower_bound < fewest {
                return None;
            }
        }
        map.set(at, if fewest == usize::MAX { 0 } else { fewest as u32 });
    }
    Some(map)
}

/// Returns the map of [`steps_to_win`] for a round that has one ghost.
fn search_backwards(start: &State, mut budget: Budget<'_>) -> Option<Counts> {
    let floor = Floor::new(start.room());
    let mut search = BackwardSearch::new(&floor, start.tape(0).period())?;
    search.mark_ghost_beams(start);
    search.add_winning_shots(start);

    let mut map = Counts::zero(start.room().size());
    for steps in 1.. {
        let frontier = search.take_frontier();
        if frontier.is_empty() {
            break;
        }
        budget.spend(SLOT_WORK * frontier.len());
        if budget.is_spent() {
            return None;
        }
        for NewPoses { slot, poses } in frontier {
            let phase = slot / floor.len();
            let word = slot % floor.len();
            // A round begins at phase 0.
            if phase == 0 {
                for cell in floor.cells_of(WordMask { word, bits: any_facing(poses) }) {
                    if map.get(cell) == 0 {
                        map.set(cell, steps);
                    }
                }
            }
            search.add_predecessors(phase, word, poses);
        }
    }
    Some(map)
}

/// The poses of one slot that were found to win in the latest pass.
struct NewPoses {
    slot: usize,
    poses: Facings,
}

/// A breadth-first search backwards in time, over slots.
///
/// A slot is one word of the floor at one phase, which is a step of the ghost's cycle.
struct BackwardSearch<'a> {
    floor: &'a Floor,
    /// The number of phases.
    period: usize,
    /// For each slot, the cells that the ghost fires on.
    under_fire: Vec<u64>,
    /// For each slot, the poses that are known to win.
    winning: Vec<Facings>,
    /// For each slot, the winning poses that were found in this pass.
    frontier: Vec<Facings>,
    /// The slots that have any pose in `frontier`.
    frontier_slots: Vec<usize>,
}

impl<'a> BackwardSearch<'a> {
    /// Returns a search that knows of no poses, or `None` if it would take too much memory.
    fn new(floor: &'a Floor, period: usize) -> Option<Self> {
        let slots = floor.len() * period;
        if slots * SLOT_BYTES >= Budget::MAX_BYTES {
            return None;
        }
        Some(Self {
            floor,
            period,
            under_fire: vec![0; slots],
            winning: vec![NO_POSES; slots],
            frontier: vec![NO_POSES; slots],
            frontier_slots: Vec::new(),
        })
    }

    /// Returns the index of the slot for a word at a phase.
    #[inline]
    fn slot(&self, phase: usize, word: usize) -> usize {
        phase * self.floor.len() + word
    }

    /// Records the cells that the ghost fires on at each phase.
    fn mark_ghost_beams(&mut self, start: &State) {
        for (phase, pose) in start.tape(0).shots() {
            let Some(covered) = start.beam(pose).area() else { continue };
            for WordMask { word, bits } in self.floor.masks_of(covered) {
                let slot = self.slot(phase, word);
                self.under_fire[slot] |= bits;
            }
        }
    }

    /// Adds every pose from which a shot hits the ghost, at each phase.
    fn add_winning_shots(&mut self, start: &State) {
        for phase in 0..self.period {
            let ghost = start.tape(0).at(phase).pose.at;
            for facing in Direction::ALL {
                let shot_back = start.beam(Pose { at: ghost, facing: facing.opposite() });
                let Some(line) = shot_back.area() else { continue };
                for WordMask { word, bits } in self.floor.masks_of(line) {
                    let mut poses = NO_POSES;
                    poses[facing as usize] = bits;
                    self.add(phase, word, poses);
                }
            }
        }
    }

    /// Adds every pose from which a wait or a move leads to some poses on a word at a phase.
    #[inline]
    fn add_predecessors(&mut self, phase: usize, word: usize, poses: Facings) {
        let phase_before = (phase + self.period - 1) % self.period;
        self.add(phase_before, word, poses);
        for source in self.floor.sources(word, poses) {
            if source.bits != 0 {
                // A move has the same result whichever way the player faced before it.
                self.add(phase_before, source.word, [source.bits; 4]);
            }
        }
    }

    /// Records that some poses win, except those that are under fire or known already.
    #[inline]
    fn add(&mut self, phase: usize, word: usize, poses: Facings) {
        let slot = self.slot(phase, word);
        let safe = !self.under_fire[slot];
        let new = difference(poses, self.winning[slot]).map(|cells| cells & safe);
        if any_facing(new) == 0 {
            return;
        }
        if any_facing(self.frontier[slot]) == 0 {
            self.frontier_slots.push(slot);
        }
        for (way, cells) in new.into_iter().enumerate() {
            self.winning[slot][way] |= cells;
            self.frontier[slot][way] |= cells;
        }
    }

    /// Returns the poses that were found in this pass, and begins the next.
    fn take_frontier(&mut self) -> Vec<NewPoses> {
        let slots = self.frontier_slots.drain(..);
        slots.map(|slot| NewPoses { slot, poses: mem::take(&mut self.frontier[slot]) }).collect()
    }
}
