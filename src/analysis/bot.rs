//! The types that every game's bots share. A *bot* is a computer player.

use crate::{engine::Game, language::Phrase};

/// A player that returns a legal input for any state that is not over. It may remember earlier
/// states, so it serves one game.
pub(crate) type Bot<G> = Box<dyn FnMut(&<G as Game>::State) -> <G as Game>::Input + Send>;

/// What a bot is made from. The default is the game's usual bot, in the first seat.
#[derive(Clone, Debug)]
pub(crate) struct BotSetup<Options = ()> {
    /// The player to act as, from 0, where several act in one step. It must be one of the game's.
    /// Where players take turns, a bot plays for whoever is next.
    pub seat: usize,
    /// The seed of the bot's random choices.
    pub seed: u64,
    /// The game's own choices, such as a strength.
    pub options: Options,
}

impl BotSetup {
    /// The seed, unless the user chooses one.
    pub const DEFAULT_SEED: u64 = 1;
}

impl<Options: Default> Default for BotSetup<Options> {
    fn default() -> Self {
        Self { seat: 0, seed: BotSetup::DEFAULT_SEED, options: Options::default() }
    }
}

/// The number of steps after which a bot's game is stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct StepLimit {
    pub steps: usize,
    /// The words that follow the number in `--help` to say which games it is for.
    pub applies: Phrase,
}

impl StepLimit {
    /// The highest limit that the user may choose.
    pub const MAX_STEPS: usize = 10_000_000;
    /// The limit of a game that waits for each input.
    pub const TURN_BASED: Self = Self { steps: 5000, applies: phrase!("analysis-limit-turns") };
    /// The limit of a real-time game: ten minutes.
    pub const REAL_TIME: Self =
        Self { steps: 36_000, applies: phrase!("analysis-limit-real-time") };
}

/// Returns the inputs of a bot that plays from `start` until the game ends or refuses an input, or
/// for at most `steps`.
pub(crate) fn played_by<G: Game>(
    start: &G::State,
    steps: usize,
    mut bot: impl FnMut(&G::State) -> G::Input,
) -> Vec<G::Input> {
    let mut state = start.clone();
    let mut inputs = Vec::new();
    while inputs.len() < steps && !G::is_over(&state) {
        let input = bot(&state);
        if G::step(&mut state, input).is_err() {
            break;
        }
        inputs.push(input);
    }
    inputs
}
