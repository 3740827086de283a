//! Our own analyst, which says who stands better and why.

use super::search::{Limits, MATE, MAX_PLY, Search, is_mate};
use crate::{
    engine::Job,
    games::chess::rules::{Move, State},
};

/// How far the analyst looks, which takes about half a second.
const LIMITS: Limits = Limits { depth: MAX_PLY, positions: 600_000, follows_captures: true };

/// How far it looks for an answer that is wanted at once.
const QUICK_LIMITS: Limits = Limits { positions: 10_000, ..LIMITS };

/// What a position is worth to the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Score {
    /// An advantage in hundredths of a pawn.
    Centipawns(i32),
    /// It mates in this many moves, or is mated in that many if the number is negative.
    MateIn(i32),
}

impl Score {
    /// Returns the score that a value of the search stands for.
    fn of_value(value: i32) -> Self {
        if is_mate(value) {
            let plies = MATE - value.abs();
            Self::MateIn(value.signum() * ((plies + 1) / 2))
        } else {
            Self::Centipawns(value)
        }
    }
}

/// An analyst's opinion of a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Appraisal {
    pub score: Score,
    /// The half moves that it looked ahead.
    pub depth: u32,
    /// The best play by both sides, as legal moves.
    pub line: Vec<Move>,
}

/// Returns our analyst's opinion, or `None` if the game is over. If the job is cancelled, it returns
/// what it has found so far.
pub(crate) fn appraise(state: &State, job: &Job) -> Option<Appraisal> {
    appraise_within(LIMITS, state, job)
}

/// Returns a rougher opinion than [`appraise`] does, in a small part of the time.
pub(crate) fn appraise_quickly(state: &State, job: &Job) -> Option<Appraisal> {
    appraise_within(QUICK_LIMITS, state, job)
}

fn appraise_within(limits: Limits, state: &State, job: &Job) -> Option<Appraisal> {
    if state.ending().is_some() {
        return None;
    }
    let mut search = Search::new(state, limits, job);
    let best = search.run(|| 0)?;
    let score = Score::of_value(best.value);
    Some(Appraisal { score, depth: best.depth.unsigned_abs(), line: search.line(best) })
}
