//! The interface between a game's rules and everything that is built on them.

use super::{Digest, Outcome, Problem, Undoable, Unplayable};

/// The refusal of an input after the end. It suits a game that accepts any input until then.
#[derive(Clone, Copy, Debug, thiserror::Error)]
#[error("{}", tr!("engine-game-over"))]
pub(crate) struct GameOver;

/// What a game starts from, besides its level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Setup {
    /// The seed of everything that the level leaves to chance.
    pub seed: u64,
    /// Where to begin in place of the level's own start. Each game says what the numbers mean, such
    /// as the first player's cell or a stage of the level.
    pub start_at: Option<[i32; 2]>,
}

/// The rules of a game: a level to edit, a state that starts from it, and inputs that step the
/// state.
///
/// The rules must be deterministic: the same level, setup and inputs give the same states on every
/// platform. Rewinding and replays depend on that.
pub(crate) trait Game: 'static {
    /// The `game` field of the game's files, and its name on the command line.
    const ID: &'static str;

    /// The version of the rules, which every replay records.
    ///
    /// New behaviour is switched on by a level's new field or version, so that an older level, its
    /// moves and its replays play as they did. This number therefore stays as it is, and a replay
    /// with another number is refused.
    const RULES_VERSION: u32;

    /// What the designer edits. It may be a draft that cannot be played.
    type Level: Undoable + Send + Sync;
    /// Everything about a game in progress, including its random number generator.
    type State: Clone + Digest + Send;
    /// What the players do in one step.
    type Input: Copy + PartialEq + Digest + Send;
    /// Something that happened in a step, for sounds, animations and messages.
    type Event: Send;
    /// The reason why an input cannot be played.
    type Refusal: std::error::Error + Send + Sync + 'static;

    /// Returns the level's errors and warnings.
    fn check(level: &Self::Level) -> Vec<Problem>;

    /// Returns the first state of a game, or the errors that stop the level from being played.
    fn start(level: &Self::Level, setup: Setup) -> Result<Self::State, Unplayable>;

    /// Plays one input and returns what happened. A refusal must leave the state as it was.
    fn step(state: &mut Self::State, input: Self::Input)
    -> Result<Vec<Self::Event>, Self::Refusal>;

    fn is_over(state: &Self::State) -> bool;

    /// Returns whether a stored list of inputs, such as a moves file, goes on being played from
    /// this state. By default it stops when the game is over. A game overrides this if play can go
    /// on after some of its endings.
    fn takes_input(state: &Self::State) -> bool {
        !Self::is_over(state)
    }

    /// Returns how the game stands, whether or not it is over.
    fn outcome(state: &Self::State) -> Outcome;

    /// Returns the few whole numbers by which a pinned game is compared with its recording, each
    /// with its name. The names are stored, so they never change.
    fn pinned_figures(state: &Self::State) -> Vec<(&'static str, i64)> {
        vec![("score", Self::outcome(state).score)]
    }

    /// Returns whether the step that gave this state began a new round, which is a part of a game
    /// that the timeline marks.
    fn begins_round(_state: &Self::State) -> bool {
        false
    }

    /// Returns whether the step that gave this state is too slow to repeat on every rewind, so that
    /// the timeline stores the state.
    fn was_costly(_state: &Self::State) -> bool {
        false
    }

    /// Returns whether everything that moves is the same in both states, even if the walls and the
    /// like differ. It is used to find the step at which an edit to the level first changes a game.
    fn plays_alike(a: &Self::State, b: &Self::State) -> bool;
}
