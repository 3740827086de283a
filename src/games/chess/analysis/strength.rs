//! The computer as an opponent, at five strengths.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::search::{Limits, MAX_PLY, Search};
use crate::{
    engine::{Job, Rng},
    games::chess::rules::{Input, State},
    language::Phrase,
};

/// How well our bot plays, from the weakest up. Settings and records store the variants' names.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    IntoStaticStr,
    VariantArray,
)]
pub(crate) enum Strength {
    Novice,
    Casual,
    Club,
    Strong,
    Master,
}

impl Strength {
    /// Returns the name that players see.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Returns how it plays, in a few words.
    pub fn description(self) -> Phrase {
        match self {
            Self::Novice => phrase!("chess-strength-novice"),
            Self::Casual => phrase!("chess-strength-casual"),
            Self::Club => phrase!("chess-strength-club"),
            Self::Strong => phrase!("chess-strength-strong"),
            Self::Master => phrase!("chess-strength-master"),
        }
    }

    /// Returns how far it looks ahead.
    fn limits(self) -> Limits {
        let (depth, positions) = match self {
            Self::Novice => (1, 1000),
            Self::Casual => (2, 3000),
            Self::Club => (3, 8000),
            Self::Strong => (6, 80_000),
            Self::Master => (MAX_PLY, 1_000_000),
        };
        Limits { depth, positions, follows_captures: self != Self::Novice }
    }

    /// Returns the most by which it overrates a move, in hundredths of a pawn. Even the strongest
    /// does a little, so that its games differ.
    fn misjudgement(self) -> usize {
        match self {
            Self::Novice => 160,
            Self::Casual => 170,
            Self::Club => 32,
            Self::Strong => 16,
            Self::Master => 6,
        }
    }
}

/// Returns the bot's move, or its resignation if it has none. The same chance gives the same move,
/// unless the job is cancelled, which makes it answer at once.
pub(crate) fn choose_move(state: &State, strength: Strength, rng: &mut Rng, job: &Job) -> Input {
    if let [forced] = state.legal_moves()[..] {
        return state.input_for(forced);
    }
    let mut search = Search::new(state, strength.limits(), job);
    match search.run(|| rng.below(strength.misjudgement()) as i32) {
        Some(best) => state.input_for(best.legal),
        None => Input::Resign(state.turn()),
    }
}

/// Plays a game between bots of two strengths, White's first, and returns how it ended.
#[cfg(any(test, feature = "bench"))]
pub(crate) fn play_out(start: &State, strengths: [Strength; 2], seed: u64) -> State {
    let mut state = start.clone();
    let mut rng = Rng::new(seed);
    while state.ending().is_none() {
        let strength = strengths[state.turn() as usize];
        let input = choose_move(&state, strength, &mut rng, &Job::default());
        state.step(input).expect("a bot's move is legal");
    }
    state
}
