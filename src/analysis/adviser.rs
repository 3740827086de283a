//! Advice on a level, which only some games give: what would follow if each cell were turned from
//! wall to floor or back, and *suggestions*, which are a few small edits that make it harder or
//! easier.

use super::Verdict;
use crate::engine::{Game, Job};

/// The way in which a suggestion is to change a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Aim {
    Harder,
    Easier,
}

impl Aim {
    /// Returns the aim's name, in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Self::Harder => "harder",
            Self::Easier => "easier",
        }
    }
}

/// What a search for suggestions is asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SuggestionRequest {
    pub aim: Aim,
    /// The most small edits in a suggestion, from 1 to [`SuggestionRequest::MAX_EDITS`].
    pub edits: usize,
    /// The seed that picks which edits to try, when there are too many to try them all.
    pub seed: u64,
}

impl SuggestionRequest {
    /// The number of edits unless another is chosen.
    pub const USUAL_EDITS: usize = 3;
    /// The most edits that can be asked for.
    pub const MAX_EDITS: usize = 20;
    /// The seed unless another is chosen.
    pub const USUAL_SEED: u64 = 1;
}

/// A level that a game suggests in place of another.
pub(crate) struct Advice<G: Game> {
    pub level: G::Level,
    /// What was changed and what that does, with no line break at its end.
    pub text: String,
}

/// A game's advice on its levels.
pub(crate) struct Adviser<G: Game> {
    /// Says what turning each cell from wall to floor, or back, would do to one round of the game.
    /// It is given the game's first state, and the round's number from 1. An error says why the
    /// level has no such round.
    pub what_if: fn(&G::State, usize, &Job) -> Result<Verdict, String>,
    /// Returns the best level that it finds, or `None` if none is better or the job is cancelled.
    pub suggest: fn(&G::Level, SuggestionRequest, &Job) -> Option<Advice<G>>,
}
