//! Games that are pinned to a level, and must go on playing as they did.
//!
//! A pin *holds* while its game plays as it was recorded, and *breaks* at the first step that
//! differs. Steps count from 1.

use std::{ops::Deref, sync::Arc};

use super::{Break, Place, Problem, Trace, wording::excerpt};
use crate::language::Message;

/// The most characters of a pin's name that a message quotes.
const MAX_QUOTED_NAME: usize = 40;

/// A game that is stored in its level as a test: an edit that changes how it goes is reported.
///
/// `M` is what is recorded of the game. A [`Trace`] suits any game, and a game may keep something
/// of its own instead.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Pin<M = Trace> {
    pub name: String,
    /// The game's inputs, as the text of a moves file.
    pub moves: Arc<str>,
    /// What happened when the game was pinned.
    pub milestones: Arc<M>,
}

impl<M> Pin<M> {
    /// The most steps that a pinned game may have.
    pub const MAX_STEPS: usize = 100_000;

    /// Collects a pin's inputs, unless there are too many.
    pub fn within_limit<I>(inputs: impl Iterator<Item = I>) -> Result<Vec<I>, Message> {
        let inputs: Vec<I> = inputs.take(Self::MAX_STEPS + 1).collect();
        if inputs.len() > Self::MAX_STEPS {
            return Err(message!("engine-pin-too-long", limit = Self::MAX_STEPS));
        }
        Ok(inputs)
    }

    /// Returns the warning that reports a break of this pin, which is at `index` in its level. The
    /// level still plays, but the `check` command fails for it.
    pub fn problem(&self, index: usize, Break { step, cause }: &Break) -> Problem {
        let name = excerpt(&self.name, MAX_QUOTED_NAME);
        let message = message!("engine-pin-broken", name, step, cause);
        Problem::failing_warning("broken-pin", message, Place::RecordedGame { index, step: *step })
    }
}

/// A level's pins. Copies of a level share them.
#[derive(Clone, Debug, Default, Eq)]
pub(crate) struct Pins(Arc<[Pin]>);

impl Pins {
    /// The most pins that a level may have, since each is played again after every edit.
    pub const MAX_COUNT: usize = 100;
}

impl PartialEq for Pins {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.0 == other.0
    }
}

impl Deref for Pins {
    type Target = [Pin];

    fn deref(&self) -> &[Pin] {
        &self.0
    }
}

impl From<Vec<Pin>> for Pins {
    fn from(pins: Vec<Pin>) -> Self {
        Self(pins.into())
    }
}
