//! The things that a designer places in a level: spawns and ghosts.

use std::sync::Arc;

use crate::{grid::Pose, language::Message};

/// Something that is placed in a level with a pose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Actor {
    /// The spawn with this index, counted from 0.
    Spawn(usize),
    Ghost(GhostId),
}

impl Actor {
    /// Returns its name as it is inside a sentence, such as `spawn 2`.
    pub fn name(self) -> Message {
        match self {
            Self::Spawn(index) => {
                message!("exorcism-actor-spawn", number = (index + 1).to_string())
            }
            Self::Ghost(ghost) => ghost.name(),
        }
    }
}

/// One of the ghosts that a level scripts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum GhostId {
    /// The ghost that is hunted in round 1.
    #[default]
    First,
    /// The guard with this index, counted from 0.
    Guard(usize),
}

impl GhostId {
    /// Returns its name as it is inside a sentence: `the ghost`, or such as `guard 2`.
    pub fn name(self) -> Message {
        match self {
            Self::First => message!("exorcism-actor-ghost"),
            Self::Guard(index) => message!("exorcism-actor-guard", number = index + 1),
        }
    }

    /// Returns the number of the ghost's script among the level's texts. The first ghost's is 0.
    pub fn text_number(self) -> usize {
        match self {
            Self::First => 0,
            Self::Guard(index) => index + 1,
        }
    }

    /// Returns the ghost whose [`Self::text_number`] this is.
    pub fn of_text(number: usize) -> Self {
        number.checked_sub(1).map_or(Self::First, Self::Guard)
    }
}

/// A scripted ghost that is there in every round, and whose death ends none. A level file lists
/// them as `others`.
#[derive(Clone, Debug, Eq)]
pub(crate) struct Guard {
    /// The pose in which it begins each round.
    pub pose: Pose,
    /// The text of its script, which need not parse.
    pub script: Arc<str>,
}

impl PartialEq for Guard {
    /// Compares two guards, without reading a script that they share.
    fn eq(&self, other: &Self) -> bool {
        let Self { pose, script } = self;
        *pose == other.pose && (Arc::ptr_eq(script, &other.script) || *script == other.script)
    }
}

impl Guard {
    /// The most guards that a level can have.
    pub const MAX_COUNT: usize = 32;
}
