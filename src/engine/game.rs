//! The interface between a game's rules and everything built on them.

use std::collections::BTreeMap;

use super::{
    Digest, Pack, Problem, Unplayable,
    wording::{grouped, stopwatch},
};

/// The steps in a second of a real-time game.
pub(crate) const TICKS_PER_SECOND: u32 = 60;

/// The only refusal of a game in which any key may be pressed at any time.
#[derive(Clone, Copy, Debug, thiserror::Error)]
#[error("the game is over")]
pub(crate) struct GameOver;

/// What a game starts from, besides its level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Setup {
    /// Seeds any chance that the level does not fix.
    pub seed: u64,
    /// Where to begin in place of the level's own start: the first player's cell, or a wave.
    pub from: Option<[i32; 2]>,
}

/// Whether a game has been won or lost.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum GameResult {
    /// The game is still being played.
    #[default]
    Undecided,
    /// One seat won, counting from 0. A team that plays against the level wins as seat 0.
    Won { seat: usize },
    /// The level beat the players.
    Lost,
    /// Rivals finished level.
    Drawn,
    /// A stored game is over and nobody won. The records do not say whether it was lost or drawn.
    NoWinner,
}

impl GameResult {
    /// Returns the result of a game that is played against the level.
    pub fn against_level(is_over: bool, is_won: bool) -> Self {
        match (is_over, is_won) {
            (_, true) => Self::Won { seat: 0 },
            (true, false) => Self::Lost,
            (false, false) => Self::Undecided,
        }
    }

    /// Returns the result of a game that is played between rivals.
    pub fn between_rivals(is_over: bool, winner: Option<usize>) -> Self {
        match winner {
            Some(seat) => Self::Won { seat },
            None if is_over => Self::Drawn,
            None => Self::Undecided,
        }
    }

    /// Returns the seat that won, if one has.
    pub fn winner(self) -> Option<usize> {
        match self {
            Self::Won { seat } => Some(seat),
            Self::Undecided | Self::Lost | Self::Drawn | Self::NoWinner => None,
        }
    }
}

/// How a game stands, for the records.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Outcome {
    pub score: i64,
    pub result: GameResult,
    pub turn: usize,
    /// How it ended, in words.
    pub summary: String,
    /// What else the game's statistics need, by names that never change.
    pub figures: BTreeMap<String, i64>,
}

impl Outcome {
    /// The figure of a game that was won against the clock, in milliseconds. It ranks by that, above any score.
    pub const TIME: &str = "time";

    /// The figure of a game against the clock that was lost, and so has nothing to rank by.
    pub const UNTIMED: &str = "untimed";

    pub fn figure(&self, name: &str) -> Option<i64> {
        self.figures.get(name).copied()
    }

    /// What it ranks by, in words.
    pub fn mark(&self) -> String {
        self.figure(Self::TIME)
            .map_or_else(|| grouped(self.score.max(0) as usize), |time| stopwatch(time as u32))
    }
}

/// A level to edit, rules that step it, and inputs that drive it.
pub(crate) trait Game: 'static {
    /// The `game` field of its files, and its name on the command line.
    const ID: &'static str;
    /// Goes up when the same inputs would give another game.
    const RULES_VERSION: u32;

    type Level: Pack + Send;
    type State: Clone + Digest;
    type Input: Copy + PartialEq + Digest + Send;
    type Event;
    type Refusal: std::error::Error;

    fn check(level: &Self::Level) -> Vec<Problem>;

    fn start(level: &Self::Level, setup: Setup) -> Result<Self::State, Unplayable>;

    /// A refusal leaves the state as it was.
    fn step(state: &mut Self::State, input: Self::Input)
    -> Result<Vec<Self::Event>, Self::Refusal>;

    fn is_over(state: &Self::State) -> bool;

    /// Whether the inputs of a recorded game still count. They may do after some endings.
    fn takes_input(state: &Self::State) -> bool {
        !Self::is_over(state)
    }

    fn outcome(state: &Self::State) -> Outcome;

    /// Whether the step that gave this state began a new round.
    fn begins_round(_state: &Self::State) -> bool {
        false
    }

    /// Whether the step that gave this state is too slow to repeat on every seek.
    fn was_costly(_state: &Self::State) -> bool {
        false
    }

    /// Whether everything that moves is the same in both, whatever the scenery.
    fn plays_alike(a: &Self::State, b: &Self::State) -> bool;
}
