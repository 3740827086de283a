//! What a game can say of a level in a pack: its goal, whether it can be won, and how hard it is.

use strum::IntoStaticStr;

use super::Analysis;
use crate::{
    engine::{Job, Setup},
    language::Message,
};

/// How far a level's rating must stand above those before it to be a *spike*: a sudden rise in
/// difficulty.
const SPIKE_RISE: f64 = 2.0;
/// The number of earlier levels that a rating is compared with.
const SPIKE_WINDOW: usize = 3;

/// What a level asks of its player. The default says nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Target {
    /// What wins the level, in a few words, such as "3 rounds".
    pub goal: Option<Message>,
    /// The steps that earn the best medal.
    pub par: Option<usize>,
}

impl Target {
    /// Returns the target of a level that has no par.
    pub fn of_goal(goal: impl Into<Message>) -> Self {
        Self { goal: Some(goal.into()), par: None }
    }

    /// Returns a phrase for the goal and one for the par, leaving out whichever the level lacks.
    pub fn phrases(&self) -> Vec<String> {
        let par = self.par.map(|par| tr!("analysis-par", par));
        self.goal.iter().map(Message::text).chain(par).collect()
    }
}

/// Whether a level can be won. As a string, it is the `verdict` that `check --json` prints.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Winnability {
    /// A game that wins it is known.
    Winnable,
    /// It is proved that no game wins it.
    Unwinnable,
    /// It has no end to win.
    Endless,
    /// No win is known, and none is ruled out.
    Unknown,
    /// It has errors, or cannot be read.
    Unplayable,
}

/// What studying a level found.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Assessment {
    pub winnability: Winnability,
    /// The verdict with its grounds, as a sentence without a full stop.
    pub verdict: Message,
    /// How hard the level is, from 1 to [`Assessment::TOP_RATING`], if its game can tell.
    pub rating: Option<f64>,
}

impl Assessment {
    /// The rating of the hardest level.
    pub const TOP_RATING: f64 = 10.0;

    /// The size of the stack for a thread that assesses levels. It is what a main thread usually
    /// has, where a command solves one level.
    pub const STACK_BYTES: usize = 8 << 20;

    /// Returns an assessment with no rating.
    pub fn new(winnability: Winnability, verdict: impl Into<Message>) -> Self {
        Self { winnability, verdict: verdict.into(), rating: None }
    }

    /// Assesses any level, even one with errors. It means nothing if the job is cancelled.
    pub fn of<G: Analysis>(level: &G::Level, job: &Job) -> Self {
        match G::start(level, Setup::default()) {
            Ok(start) => G::assess(level, &start, job),
            Err(_) => Self::unplayable(),
        }
    }

    /// Returns the assessment of a level that has errors, or cannot be read.
    pub fn unplayable() -> Self {
        Self::new(Winnability::Unplayable, message!("analysis-unplayable"))
    }

    /// Returns the assessment of a level that goes on until it is lost.
    pub fn endless() -> Self {
        Self::new(Winnability::Endless, message!("analysis-endless"))
    }
}

/// Returns, for each level's rating in playing order, how far it rises if it is a spike, and
/// otherwise `None`. A level with no rating is given as `None`.
///
/// A *spike* is rated 2 or more above each rated level among the three before it. The first level
/// is compared with the three after it.
pub(crate) fn spikes(ratings: &[Option<f64>]) -> Vec<Option<f64>> {
    let rise_at = |index: usize| {
        let others = match index {
            0 => &ratings[1..ratings.len().min(1 + SPIKE_WINDOW)],
            _ => &ratings[index.saturating_sub(SPIKE_WINDOW)..index],
        };
        let highest = others.iter().flatten().copied().reduce(f64::max)?;
        // Ratings have one decimal place, which a subtraction does not keep exactly.
        let rise = ((ratings[index]? - highest) * 10.0).round() / 10.0;
        (rise >= SPIKE_RISE).then_some(rise)
    };
    (0..ratings.len()).map(rise_at).collect()
}

#[cfg(test)]
mod tests {
    use super::spikes;

    /// Returns the index of each spike. A rating of 0 stands for none.
    fn spikes_in(ratings: &[f64]) -> Vec<usize> {
        let ratings: Vec<_> = ratings.iter().map(|&one| (one > 0.0).then_some(one)).collect();
        let rises = spikes(&ratings);
        (0..rises.len()).filter(|&index| rises[index].is_some()).collect()
    }

    #[test]
    fn a_rise_of_two_is_a_spike_and_a_smaller_one_is_not() {
        assert_eq!(spikes_in(&[2.1, 2.1, 4.1, 6.0]), [2]);
    }

    #[test]
    fn coming_back_from_an_easy_level_is_no_spike() {
        assert_eq!(spikes_in(&[5.0, 6.0, 2.0, 6.5]), [0; 0]);
    }

    #[test]
    fn a_hard_first_level_is_a_spike() {
        assert_eq!(spikes_in(&[7.0, 2.0, 3.0]), [0]);
    }

    #[test]
    fn a_level_with_nothing_to_compare_with_is_no_spike() {
        assert_eq!(spikes_in(&[9.0]), [0; 0]);
        assert_eq!(spikes_in(&[0.0, 9.0, 0.0]), [0; 0]);
    }
}
