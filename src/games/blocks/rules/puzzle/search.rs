//! A depth-first search through every way to place a few pieces. It ignores gravity.
//!
//! A *landing* is a place where a piece can come to rest. To *hold* is to swap the falling piece
//! for one that was put aside, or for the next. The *well* is the pit that pieces fall into. A
//! *puzzle* is a level with a goal and only a few pieces.

use std::{cmp::Reverse, collections::HashSet};

use super::{
    rating::rate,
    reach::{Footprint, Landing, Moves, landings},
};
use crate::games::blocks::rules::{
    kind::Kind,
    level::Goal,
    state::{Phase, State},
    well::Well,
};

/// The most pieces that a puzzle has. A longer sequence is not searched.
const MOST_PIECES: usize = 10;
/// The most positions that the search explores before it gives up.
const MOST_POSITIONS: usize = 4000;

/// What is done with one piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Placement {
    /// Whether the falling piece is held first, so that the other one is placed.
    pub(super) holds: bool,
    /// The cells that the piece is to fill, and the bonus, if any, for turning it into them.
    pub(super) footprint: Footprint,
}

/// The placements that win a game, the last one first.
pub(crate) type Plan = Vec<Placement>;

/// What a search found.
pub(crate) enum SearchResult {
    Solved(Plan),
    /// There is no solution.
    Impossible,
    /// No solution was found, but the search did not cover everything.
    Unknown,
}

/// Searches for a way to win. Returns `None` if the game has no goal, or too many pieces left.
pub(crate) fn solve(state: &State) -> Option<SearchResult> {
    let goal = state.level().goal;
    if state.pieces_left()? > MOST_PIECES || goal == Goal::Endless {
        return None;
    }
    let mut search = Search::default();
    if let Some(plan) = search.find_plan(state) {
        return Some(SearchResult::Solved(plan));
    }
    // Points for dropping are left out, so a goal of points is never proved to be out of reach.
    let is_exhaustive = !matches!(goal, Goal::Score(_)) && search.seen.len() < MOST_POSITIONS;
    Some(if is_exhaustive { SearchResult::Impossible } else { SearchResult::Unknown })
}

/// The parts of a state by which the search tells positions apart.
#[derive(PartialEq, Eq, Hash)]
struct PositionKey {
    well: Well,
    held: Option<Kind>,
    pieces_left: usize,
    /// The score, or 0 if the goal does not depend on it.
    score: u64,
}

/// One way to go on from a position.
struct Choice<'a> {
    /// Whether the falling piece is held first.
    holds: bool,
    /// The state after the hold, if there is one, and before the piece lands.
    state: &'a State,
    landing: Landing,
}

/// A search in progress.
#[derive(Default)]
struct Search {
    /// The positions that have been searched, or are being searched.
    seen: HashSet<PositionKey>,
}

impl Search {
    /// Returns a plan that wins from a state, trying the best-rated landings first.
    fn find_plan(&mut self, state: &State) -> Option<Plan> {
        if state.ending().is_some() {
            return state.is_won().then(Plan::new);
        }
        if !self.visit(state) {
            return None;
        }
        let mut choices: Vec<Choice<'_>> = choices_in(state, false).collect();
        let mut after_hold = state.clone();
        if after_hold.try_hold() {
            choices.extend(choices_in(&after_hold, true));
        }
        let well = state.stack.well();
        choices.sort_by_cached_key(|choice| Reverse(rate(choice.landing.piece, well)));

        for Choice { holds, state, landing } in choices {
            let mut next = state.clone();
            // The events are not needed, and the wait for the next piece is skipped.
            next.lock(landing.piece, &mut Vec::new());
            if let Phase::BetweenPieces(_) = next.phase {
                next.start_next_piece();
            }
            if let Some(mut plan) = self.find_plan(&next) {
                plan.push(Placement { holds, footprint: landing.footprint });
                return Some(plan);
            }
        }
        None
    }

    /// Marks a position as seen, and returns whether to search it. It is not searched if too few
    /// pieces are left to meet the goal, if it has been seen, or if [`MOST_POSITIONS`] have been.
    fn visit(&mut self, state: &State) -> bool {
        let Some(pieces_left) = state.pieces_left() else { return false };
        let well = state.stack.well();
        let goal = state.level().goal;
        let has_hope = match goal {
            Goal::Lines(lines) => {
                well.can_fill_rows((lines - state.tally.lines) as usize, pieces_left)
            }
            Goal::Clear => well.can_be_emptied(pieces_left),
            Goal::Score(_) | Goal::Endless => true,
        };
        if !has_hope || self.seen.len() >= MOST_POSITIONS {
            return false;
        }
        let score = if matches!(goal, Goal::Score(_)) { state.tally.score } else { 0 };
        self.seen.insert(PositionKey { well: *well, held: state.held, pieces_left, score })
    }
}

/// Returns a choice for each landing of a state's falling piece. `holds` says whether a hold led to
/// that state.
fn choices_in(state: &State, holds: bool) -> impl Iterator<Item = Choice<'_>> {
    let landings = match state.piece() {
        Some(piece) => landings(piece, state.level().rules, state.stack.well(), Moves::WithTucks),
        None => Vec::new(),
    };
    landings.into_iter().map(move |landing| Choice { holds, state, landing })
}
