//! Recorded games, and the check that they still play as they were recorded.

use super::{Checksum, Digest, Game, Setup, Unplayable};
use crate::language::Message;

/// A whole game, stored as the little that is needed to play it again.
pub(crate) struct Replay<G: Game> {
    pub level: G::Level,
    /// The seed and the starting place.
    pub setup: Setup,
    pub inputs: Vec<G::Input>,
    /// The checksum of the seed, every input and the last state.
    pub checksum: Checksum,
}

/// The reason why a replay does not play as it was recorded.
#[derive(Debug, thiserror::Error)]
pub(crate) enum ReplayError {
    #[error(transparent)]
    Unplayable(#[from] Unplayable),
    /// The rules refused an input. The step counts from 1.
    #[error("{}", tr!("engine-replay-refused", step = step.to_string(), cause))]
    Refused { step: usize, cause: Message },
    #[error("{}", tr!("engine-replay-changed"))]
    ChecksumMismatch,
}

impl<G: Game> Replay<G> {
    /// Records a game. `last` must be the state that the inputs lead to.
    pub fn new(level: G::Level, setup: Setup, inputs: Vec<G::Input>, last: &G::State) -> Self {
        let checksum = checksum::<G>(setup, &inputs, last);
        Self { level, setup, inputs, checksum }
    }

    /// Plays the game again, and returns its last state if the checksum matches.
    ///
    /// `on_state` is called with every state, starting with the one before the first input.
    pub fn verify(&self, mut on_state: impl FnMut(&G::State)) -> Result<G::State, ReplayError> {
        let mut state = G::start(&self.level, self.setup)?;
        on_state(&state);
        for (index, &input) in self.inputs.iter().enumerate() {
            if let Err(refusal) = G::step(&mut state, input) {
                return Err(ReplayError::Refused { step: index + 1, cause: Message::of(refusal) });
            }
            on_state(&state);
        }
        self.check_last_state(&state)?;
        Ok(state)
    }

    /// Fails unless the checksum matches the state that the inputs have led to.
    pub fn check_last_state(&self, last: &G::State) -> Result<(), ReplayError> {
        if checksum::<G>(self.setup, &self.inputs, last) != self.checksum {
            return Err(ReplayError::ChecksumMismatch);
        }
        Ok(())
    }
}

/// Returns the checksum of a game's seed, its inputs and its last state.
fn checksum<G: Game>(setup: Setup, inputs: &[G::Input], last: &G::State) -> Checksum {
    let mut sum = Checksum::EMPTY;
    sum.add(setup.seed);
    for input in inputs {
        input.digest(&mut sum);
    }
    last.digest(&mut sum);
    sum
}
