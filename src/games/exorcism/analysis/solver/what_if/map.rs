//! The what-if map: how many steps a round's shortest win would take if any one cell were turned
//! from wall to floor, or back.
//!
//! The round is solved again for each cell that could matter, on every core.

use rayon::{iter::ParallelIterator, slice::ParallelSlice};

use super::cells_that_matter;
use crate::{
    engine::Job,
    games::exorcism::{
        analysis::{Budget, Chain, ChainEnd, Line, solver::line::routes_of_length},
        rules::{Level, Placement, State},
    },
    grid::{Area, Cell, Mask},
};

/// The work that the whole map may take, as a multiple of the budget for one round.
const BUDGETS_PER_MAP: usize = 5;
/// The work that one cell may take, as a multiple of what the unchanged room took.
const WORK_PER_CELL_FACTOR: usize = 8;
/// The least work that one cell may take.
const MIN_WORK_PER_CELL: usize = 2_000_000;
/// The number of a room's cells that count as one unit of work, in the cost of starting a game.
const CELLS_PER_START_WORK: usize = 2;
/// The bytes that one cell's search may hold, for each unit of work that the unchanged room took.
const BYTES_PER_WORK: usize = 64;
/// The least memory that one cell's search may hold, in bytes.
const MIN_BYTES_PER_CELL: usize = 4 << 20;
/// The memory that a game and its checks hold for each cell of the room, in bytes.
const GAME_BYTES_PER_ROOM_CELL: usize = 24;

/// The length of a round's shortest win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Steps {
    Exactly(usize),
    /// The round, or one before it, cannot be won.
    Unwinnable,
    /// The budget ran out first.
    Unknown,
}

impl Steps {
    /// Returns the length of a chain's last round, or that the chain ends in one that cannot be
    /// won. It is unknown unless each of the chain's routes is proved to be the quickest.
    fn of_last_round(chain: &Chain) -> Self {
        match (chain.end, chain.line.routes().last()) {
            (ChainEnd::Complete, Some(route)) if chain.is_exact => Self::Exactly(route.len()),
            (ChainEnd::Unwinnable, _) if chain.is_exact => Self::Unwinnable,
            _ => Self::Unknown,
        }
    }

    /// Returns the number of steps, if the round is known to have a win.
    pub fn count(self) -> Option<usize> {
        match self {
            Self::Exactly(steps) => Some(steps),
            Self::Unwinnable | Self::Unknown => None,
        }
    }
}

/// A cell, and what the round would take if that cell alone were changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Change {
    pub at: Cell,
    pub steps: Steps,
}

/// The what-if map of one round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct WhatIf {
    /// What the round takes as the level stands.
    pub steps: Steps,
    /// The cells that are known to make a difference, in reading order. A cell whose change would
    /// give the level an error is left out.
    pub changes: Vec<Change>,
    /// The cells whose effect is not known, because the budget ran out.
    pub unknown: Mask,
}

impl WhatIf {
    /// Works out the map of a round, counted from 1 and reached by the quickest wins, from a game's
    /// first state. It is the same for any number of threads.
    pub fn find(start: &State, round: usize, budget: Budget<'_>, job: &Job) -> Self {
        Self::find_along(start, &Line::default(), round, budget, job)
    }

    /// Works out the map of a round that is reached along a line. Each earlier round is played as
    /// on that line wherever this still wins it, and otherwise by its quickest win.
    pub fn find_along(
        start: &State,
        line: &Line,
        round: usize,
        budget: Budget<'_>,
        job: &Job,
    ) -> Self {
        let earlier = &line.clone().first_rounds(round - 1);
        let budget = budget.until(job);
        let mut left = budget;
        let chain = chain_after(start, earlier, round, &mut left);
        let steps = Steps::of_last_round(&chain);
        let mut unknown = candidates(start, round, &chain, steps);
        if steps == Steps::Unknown {
            return Self { steps, changes: Vec::new(), unknown };
        }

        let room_cells = start.room().size().cell_count();
        let work = budget.work() - left.work() + earlier.steps();
        let affordable =
            BUDGETS_PER_MAP * budget.work() / (work + room_cells / CELLS_PER_START_WORK).max(1);
        let cells: Vec<Cell> = unknown.cells().take(affordable).collect();
        let bytes = work.saturating_mul(BYTES_PER_WORK).max(MIN_BYTES_PER_CELL);
        let cell_budget = budget
            .at_most((WORK_PER_CELL_FACTOR * work).max(MIN_WORK_PER_CELL))
            .within_bytes(bytes);
        // The cells are split into lanes that run in parallel, each solving one cell at a time.
        // There are only as many as fit together in the memory that a single search may hold.
        let lanes = (Budget::MAX_BYTES / (bytes + GAME_BYTES_PER_ROOM_CELL * room_cells)).max(1);
        job.add_parts(cells.len());
        let results: Vec<Option<Steps>> = cells
            .par_chunks(cells.len().div_ceil(lanes).max(1))
            .flat_map_iter(|lane| {
                lane.iter().map(move |&at| {
                    job.advance();
                    steps_after_change(start.level(), at, earlier, round, cell_budget)
                })
            })
            .collect();

        let mut changes = Vec::new();
        for (at, result) in cells.into_iter().zip(results) {
            if result != Some(Steps::Unknown) {
                unknown.fill([Area::from_cell(at)], false);
                changes.extend(
                    result.filter(|&after| after != steps).map(|steps| Change { at, steps }),
                );
            }
        }
        Self { steps, changes, unknown }
    }

    /// Returns what the round would take with a cell changed. A cell that would give the level an
    /// error counts as making no difference.
    pub fn steps_with(&self, cell: Cell) -> Steps {
        if self.unknown.contains(cell) {
            return Steps::Unknown;
        }
        let found = self
            .changes
            .binary_search_by_key(&(cell.y, cell.x), |change| (change.at.y, change.at.x));
        found.map_or(self.steps, |index| self.changes[index].steps)
    }
}

/// Returns the cells that must be solved for: those that could matter and could be changed. `chain`
/// and `steps` are the results for the unchanged room.
fn candidates(start: &State, round: usize, chain: &Chain, steps: Steps) -> Mask {
    let room = start.room();
    // Any cell can move a spawn that is not placed in order, or settle a tie between the quickest
    // wins of an earlier round.
    let is_local = start.level().placement == Placement::InOrder && round == 1;
    let cells = if is_local && steps != Steps::Unknown {
        let quickest = chain.line.routes().first().map(|route| &**route);
        let others = quickest.map(|route| routes_of_length(start, route.len())).unwrap_or_default();
        let routes: Vec<_> = quickest.into_iter().chain(others.iter().map(Vec::as_slice)).collect();
        cells_that_matter(start, &routes)
    } else {
        Mask::empty(room.size()).inverted()
    };
    start.level().changeable_among(&cells)
}

/// Returns what a round takes once a cell is changed, or `None` if the level then has an error.
fn steps_after_change(
    level: &Level,
    at: Cell,
    earlier: &Line,
    round: usize,
    mut budget: Budget<'_>,
) -> Option<Steps> {
    if budget.is_cancelled() {
        return Some(Steps::Unknown);
    }
    let start = State::new(&level.with_cell_changed(at)).ok()?;
    Some(Steps::of_last_round(&chain_after(&start, earlier, round, &mut budget)))
}

/// Plays the rounds of `earlier`, and returns the chain of quickest wins from there up to `round`.
///
/// A route of `earlier` that no longer wins is replaced by the quickest win. If that round has no
/// known win, its empty chain is returned, whose `end` says why.
fn chain_after(start: &State, earlier: &Line, round: usize, budget: &mut Budget<'_>) -> Chain {
    let round_work = budget.work();
    let mut state = start.clone();
    let mut is_exact = true;
    for route in earlier.routes() {
        let mut won = Line::played(&state, route);
        if won.rounds() == 0 {
            let quickest = Chain::find_spending(&state, 1, round_work, budget);
            if quickest.end != ChainEnd::Complete {
                return quickest;
            }
            is_exact &= quickest.is_exact;
            won = quickest.line;
        }
        state = won.round_starts(&state).swap_remove(1);
    }
    let chain = Chain::find_spending(&state, round - earlier.rounds(), round_work, budget);
    Chain { is_exact: is_exact && chain.is_exact, ..chain }
}
