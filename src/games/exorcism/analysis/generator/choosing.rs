//! Choosing a level among several drafts, by how hard each turns out to be.
//!
//! How fierce the ghost is says little about that, so the drafts are measured, and the difficulty
//! picks the easiest, a middling one or the hardest.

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
/// The rating that a medium level with a goal aims at.
const MEDIUM_RATING: f64 = 4.2;
/// The trial by which endless drafts are compared.
const DRAFT_TRIAL: Trial = Trial { games: 48, ..Trial::USUAL };
/// The number of rounds in which nothing is given away, or more if the goal is further.
const SOUND_ROUNDS: usize = 6;
/// The budget for learning that a draft's goal can be met.
const GOAL_BUDGET: Budget<'static> = Budget::of(2_000_000);
/// The budget for the line that sets the par.
const PAR_BUDGET: Budget<'static> = Budget::of(10_000_000);
/// The most drafts that are tried for a goal. A cramped room may allow no line that long.
const MAX_GOAL_DRAFTS: usize = 200;

/// The reason why no level was generated.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum NoLevel {
    #[error("it was cancelled")]
    Cancelled,
    #[error(
        "no room of this size was found whose goal can be met; try a larger one or fewer rounds"
    )]
    GoalTooFar,
}

/// A draft with a measure of it.
struct Measured {
    level: Level,
    /// How hard it is, by whatever measure its rivals have.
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

    /// Returns the draft that bots' scores pick, mended. Returns `None` if the job is cancelled.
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
        // The draft is mended only once it is chosen, so that a seed keeps its room.
        let mut draft = self.pick(drafts)?;
        for number in DRAFTS.. {
            if let Some(level) = without_free_rounds(draft, SOUND_ROUNDS, job) {
                return Some(level);
            }
            draft = self.draft(number, job)?;
        }
        None
    }

    /// Returns the draft that the rating picks, with its goal and par. Returns `None` if the job is
    /// cancelled or no draft's goal can be met.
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

    /// Returns the easiest, a middling one or the hardest of some drafts, by the recipe's difficulty.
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

/// Returns a draft, mended and with a goal, if some line meets that goal.
fn with_goal_met(draft: Level, rounds: usize, job: &Job) -> Option<Level> {
    let mended = without_free_rounds(draft, rounds.max(SOUND_ROUNDS), job)?;
    let level = Level { goal: Some(Goal::of_rounds(rounds)), ..mended };
    let any_line = LineQuery { rounds, good_enough: *Goal::PARS.end() };
    any_line.solve(&State::new(&level).ok()?, GOAL_BUDGET.until(job)).whole_line()?;
    Some(level)
}

/// Returns the steps of the best line through some rounds that a budget finds.
fn steps_of_best_line(level: &Level, rounds: usize, budget: Budget<'_>) -> Option<usize> {
    let solution = LineQuery::best_of(rounds).solve(&State::new(level).ok()?, budget);
    Some(solution.whole_line()?.steps())
}
