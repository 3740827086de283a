//! Generating a level by making several candidates, and choosing one by how hard it proves.
//!
//! A *draft* here is one candidate level. How much its ghost walks and fires says little about how
//! hard it is, so each draft is measured, and the recipe's difficulty picks the easiest, a middling
//! one or the hardest.
//!
//! A round is *free*, or given away, if a player wins it by firing from their spawn at once. To
//! *mend* a draft is to turn its spawns until none of its early rounds is free. The *par* is the
//! number of steps to the goal that earns the best medal.

use super::{Difficulty, Recipe, mending::without_free_rounds};
use crate::{
    engine::Job,
    games::exorcism::{
        analysis::{Budget, LineQuery, Rating, Trial},
        rules::{Goal, Level, State},
    },
};

/// The most cells in a room whose difficulty is measured. Bots take too long in a larger one.
const LARGEST_MEASURED: usize = 40 * 40;
/// The number of drafts that an endless level is chosen from.
const DRAFTS: usize = 7;
/// The number of drafts that a level with a goal is chosen from.
const GOAL_DRAFTS: usize = 12;
/// The rating, from 1 to 10, that a medium level with a goal should be nearest to.
const MEDIUM_RATING: f64 = 4.2;
/// The bots' games by which the drafts of an endless level are compared.
const DRAFT_TRIAL: Trial = Trial { games: 48, ..Trial::USUAL };
/// The number of opening rounds that must not be free. A longer goal raises it to the goal.
const SOUND_ROUNDS: usize = 6;
/// The solver's budget for finding any line that meets a draft's goal.
const GOAL_BUDGET: Budget<'static> = Budget::of(2_000_000);
/// The solver's budget for finding a short line, whose steps become the par.
const PAR_BUDGET: Budget<'static> = Budget::of(10_000_000);
/// The most drafts that are tried for a goal. In a small room none may be able to meet it.
const MAX_GOAL_DRAFTS: usize = 200;

/// The reason why no level was generated.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum NoLevel {
    #[error("{}", tr!("exorcism-generator-cancelled"))]
    Cancelled,
    /// No draft was found in which the solver could meet the goal.
    #[error(
        "{}", tr!("exorcism-generator-goal-too-far")
    )]
    GoalTooFar,
}

/// A draft, and how hard it was measured to be.
struct Measured {
    level: Level,
    /// Higher is harder: the rating if the level has a goal, or else minus the bots' mean score. It
    /// is 0 if the draft was not measured.
    hardness: f64,
}

impl Recipe {
    /// Returns a level that the solver wins from every spawn, and that gives no early round away.
    pub fn generate(self, job: &Job) -> Result<Level, NoLevel> {
        let level = match self.goal {
            None => self.endless_level(job),
            Some(rounds) => self.level_with_goal(rounds, job),
        };
        if job.is_cancelled() { Err(NoLevel::Cancelled) } else { level.ok_or(NoLevel::GoalTooFar) }
    }

    /// Returns the number of drafts to choose from.
    fn draft_count(self) -> usize {
        match self.goal {
            _ if self.size.cell_count() > LARGEST_MEASURED => 1,
            None => DRAFTS,
            Some(_) => GOAL_DRAFTS,
        }
    }

    /// Returns an endless level: the draft that is picked by the bots' scores, mended. If it cannot
    /// be mended, the first further draft that can is returned. Returns `None` if the job is
    /// cancelled.
    fn endless_level(self, job: &Job) -> Option<Level> {
        let mut drafts = Vec::new();
        job.add_parts(self.draft_count());
        for number in 0..self.draft_count() {
            let level = self.draft(number, job)?;
            let mut hardness = 0.0;
            if self.draft_count() > 1 {
                hardness = -DRAFT_TRIAL.run(&State::new(&level).ok()?, &Job::default())?.mean();
            }
            drafts.push(Measured { level, hardness });
            job.advance();
        }
        // Only the chosen draft is mended, so that mending has no effect on which room a seed
        // gives.
        let mut draft = self.pick(drafts)?;
        for number in DRAFTS.. {
            if let Some(level) = without_free_rounds(draft, SOUND_ROUNDS, job) {
                return Some(level);
            }
            draft = self.draft(number, job)?;
        }
        None
    }

    /// Returns a level with a goal of `rounds` and a par: the draft that is picked by its rating.
    /// Returns `None` if the job is cancelled or no draft's goal can be met.
    fn level_with_goal(self, rounds: usize, job: &Job) -> Option<Level> {
        let mut drafts = Vec::new();
        job.add_parts(self.draft_count());
        for number in 0..MAX_GOAL_DRAFTS {
            let mut draft = self.draft(number, job)?;
            self.add_guards(&mut draft, number, job);
            let Some(level) = with_goal_met(draft, rounds, job) else { continue };
            let mut hardness = 0.0;
            if self.draft_count() > 1 {
                hardness = Rating::of(&level, job)?.map_or(0.0, |rating| rating.value());
            }
            drafts.push(Measured { level, hardness });
            job.advance();
            if drafts.len() == self.draft_count() {
                break;
            }
        }
        let level = self.pick(drafts)?;
        let par = steps_of_best_line(&level, rounds, PAR_BUDGET.until(job));
        Some(Level { goal: Some(Goal { rounds, par }), ..level })
    }

    /// Returns the easiest, a middling or the hardest draft, as the recipe's difficulty asks, or
    /// `None` if there are no drafts.
    fn pick(self, mut drafts: Vec<Measured>) -> Option<Level> {
        drafts.sort_by(|a, b| a.hardness.total_cmp(&b.hardness));
        let last = drafts.len().checked_sub(1)?;
        let chosen = match self.difficulty {
            Difficulty::Easy => 0,
            Difficulty::Medium if self.goal.is_none() => last / 2,
            Difficulty::Medium => {
                let miss = |index: &usize| (drafts[*index].hardness - MEDIUM_RATING).abs();
                (0..=last).min_by(|a, b| miss(a).total_cmp(&miss(b)))?
            }
            Difficulty::Hard => last,
        };
        Some(drafts.swap_remove(chosen).level)
    }
}

/// Mends a draft and gives it a goal of `rounds`. Returns `None` if it cannot be mended, or no line
/// is found that meets the goal.
fn with_goal_met(draft: Level, rounds: usize, job: &Job) -> Option<Level> {
    let mended = without_free_rounds(draft, rounds.max(SOUND_ROUNDS), job)?;
    let level = Level { goal: Some(Goal::of_rounds(rounds)), ..mended };
    let any_line = LineQuery { rounds, good_enough: *Goal::PARS.end() };
    any_line.solve(&State::new(&level).ok()?, GOAL_BUDGET.until(job)).whole_line()?;
    Some(level)
}

/// Returns the steps of the shortest line through `rounds` that is found within `budget`, or `None`
/// if none is found.
fn steps_of_best_line(level: &Level, rounds: usize, budget: Budget<'_>) -> Option<usize> {
    let solution = LineQuery::best_of(rounds).solve(&State::new(level).ok()?, budget);
    Some(solution.whole_line()?.steps())
}
