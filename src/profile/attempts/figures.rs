//! What the attempts on one version of a level add up to.

use super::CheckedAttempt;
use crate::{formats::attempts::Ending, language::decimal};

/// The sums of the attempts on one version of a level.
#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct Figures {
    /// The number of players who made an attempt.
    pub players: usize,
    /// The number of players who won at least once.
    pub winners: usize,
    /// The number of players who never won, if the level must be won.
    pub quitters: usize,
    pub wins: usize,
    /// The number of deaths, or of losses in a game that has none.
    pub deaths: usize,
    /// The number of attempts that were given up.
    pub given_up: usize,
    /// The steps of each win, fewest first. It is empty unless fewer steps are better on the level.
    pub winning_steps: Vec<usize>,
}

impl Figures {
    /// Adds all of one player's attempts, of which there must be some.
    pub(super) fn add_player(&mut self, attempts: &[&CheckedAttempt]) {
        let wins = attempts.iter().filter(|it| it.record.ending == Ending::Won).count();
        self.players += 1;
        if wins > 0 {
            self.winners += 1;
        } else if attempts.iter().any(|attempt| attempt.level.must_be_won) {
            self.quitters += 1;
        }
        self.wins += wins;
        self.deaths += attempts.iter().map(|attempt| attempt.deaths).sum::<usize>();
        self.given_up += attempts.iter().filter(|attempt| attempt.is_given_up).count();
        self.winning_steps.extend(attempts.iter().filter_map(|attempt| attempt.winning_steps));
        self.winning_steps.sort();
    }

    /// Returns the steps of the wins against a par, such as "best 14, median 17, par 14". It is
    /// `None` if no win was counted in steps.
    pub fn steps_against(&self, par: Option<usize>) -> Option<String> {
        let steps = &self.winning_steps;
        let best = *steps.first()?;
        let middles = steps[(steps.len() - 1) / 2] + steps[steps.len() / 2];
        // The mean of the two in the middle has one decimal place at most.
        let median = decimal(middles as f64 / 2.0, middles % 2);
        Some(match par {
            Some(par) => tr!("records-steps-against-par", best, median, par),
            None => tr!("records-steps-without-par", best, median),
        })
    }
}
