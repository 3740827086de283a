//! The medals for a win, and the most steps in which each is earned.
//!
//! A level's *par* is the number of steps that a win is measured against.

use serde::{Deserialize, Serialize};

use crate::language::Phrase;

/// The reward for a win on a level that has a par. A better one sorts first. The variants' names
/// are in the progress file, so they never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Medal {
    /// For a win at par or under.
    Gold,
    /// For a win in at most one and a half times the par.
    Silver,
    /// For any other win.
    Bronze,
}

impl Medal {
    /// Every medal, best first.
    pub const ALL: [Self; 3] = [Self::Gold, Self::Silver, Self::Bronze];

    /// Returns the medal for a win in some steps.
    pub fn earned(steps: usize, par: usize) -> Self {
        let is_earned = |medal: &Self| medal.most_steps(par).is_none_or(|most| steps <= most);
        Self::ALL.into_iter().find(is_earned).unwrap_or(Self::Bronze)
    }

    /// Returns the next medal above the one that a win in `steps` earns, and how many fewer steps
    /// it would take. It is `None` for a win that earns gold.
    pub fn next(steps: usize, par: usize) -> Option<(Self, usize)> {
        let limits = Self::ALL.into_iter().filter_map(|medal| medal.most_steps(par));
        let target = limits.filter(|&most| most < steps).max()?;
        Some((Self::earned(target, par), steps - target))
    }

    /// Returns the most steps that earn it, or `None` if any win does.
    pub fn most_steps(self, par: usize) -> Option<usize> {
        match self {
            Self::Gold => Some(par),
            Self::Silver => Some(par + par / 2),
            Self::Bronze => None,
        }
    }

    /// Returns what people call it, such as "Gold". In a sentence, it has `.lower`.
    pub fn label(self) -> Phrase {
        match self {
            Self::Gold => phrase!("engine-medal-gold"),
            Self::Silver => phrase!("engine-medal-silver"),
            Self::Bronze => phrase!("engine-medal-bronze"),
        }
    }

    /// Returns the lower-case word by which programs know it, whatever the language.
    pub fn name(self) -> &'static str {
        match self {
            Self::Gold => "gold",
            Self::Silver => "silver",
            Self::Bronze => "bronze",
        }
    }
}
