//! What it takes to win a level, and the medals for a win.

use std::ops::RangeInclusive;

/// The number of rounds that wins a level, and the steps to aim for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Goal {
    /// The rounds to clear. It is within [`Goal::ROUNDS`].
    pub rounds: usize,
    /// The steps, over all rounds and with each killing shot, that earn the best medal. It is
    /// within [`Goal::PARS`].
    pub par: Option<usize>,
}

impl Goal {
    /// The numbers of rounds that a goal can be.
    pub const ROUNDS: RangeInclusive<usize> = 1..=1000;
    /// The numbers of steps that a par can be. No moves file is longer than the last.
    pub const PARS: RangeInclusive<usize> = 1..=10_000_000;

    /// Returns a goal that has no par.
    pub fn of_rounds(rounds: usize) -> Self {
        Self { rounds, par: None }
    }
}

/// The reward for a win on a level that has a par.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
