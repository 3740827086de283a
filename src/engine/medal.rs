//! The medals for a win, and the steps that earn each.

use serde::{Deserialize, Serialize};

/// The reward for a win on a level that has a par. A better one sorts first, and their names are
/// stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Medal {
    /// For a win at par or under.
    Gold,
    /// For a win within half as much again as the par.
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

    /// Returns the next better medal than a win in some steps earns, with the steps to save for it.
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

    /// Returns its name, in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Self::Gold => "gold",
            Self::Silver => "silver",
            Self::Bronze => "bronze",
        }
    }
}
