//! A level's rating: one figure for how hard it is, from 1 to 10.
//!
//! A short search finds the best line that it can. The rating then weighs four parts, each from 0
//! to 1:
//!
//! - *Length*: how many steps the line takes.
//! - *Tightness*: how few of the actions open to the player along the line are *cheap*, which is to
//!   lose at most [`SLACK_STEPS`] against the best one. The share that is cheap is the *slack*.
//! - *Fatal actions*: how many of those actions leave the round impossible to win.
//! - *Lost games*: how many games by bots do not reach the goal.
//!
//! An endless level is rated on its first few rounds.

use std::fmt;

use super::{Budget, Line, LineQuery, Skill, Solution, Steps, Trial};
use crate::{
    analysis,
    engine::Job,
    games::exorcism::rules::{Action, Goal, Input, Level, State},
    language::decimal,
};

/// The budget for solving a round after each action.
const ACTION_BUDGET: Budget<'static> = Budget::of(100_000);
/// The most steps of a line at which every action is tried. A longer line is sampled evenly.
const MAX_TRIED_STEPS: usize = 240;
/// The most steps that an action may lose against the best one, and still count as cheap.
const SLACK_STEPS: usize = 2;
/// The bots' games for the rating. They have no delay, since a person who plays turn by turn has
/// all the time that they need.
const TRIAL: Trial = Trial { skill: Skill { delay: 0, mistakes: 15 }, games: 96, seed: 1 };

/// The length of a line, in steps, at which the length part is 0.5. It nears 1 for longer lines.
const HALF_LENGTH: f64 = 80.0;
/// The share of cheap actions at or above which the tightness is 0.
const FULL_SLACK_SHARE: f64 = 0.95;
/// How far below [`FULL_SLACK_SHARE`] the share of cheap actions is when the tightness reaches 1.
const SLACK_RANGE: f64 = 0.45;
/// The share of fatal actions at or above which that part of the rating is 1.
const FULL_FATAL_SHARE: f64 = 0.2;
/// The weights of length, tightness, fatal actions and lost games. They add up to 1.
const WEIGHTS: [f64; 4] = [0.2, 0.2, 0.25, 0.35];

/// The figures that a level's rating is made from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Rating {
    /// The number of rounds that were rated.
    pub rounds: usize,
    /// The steps of the line.
    pub steps: usize,
    /// The share, from 0 to 1, of the actions tried along the line that are cheap.
    pub slack_share: f64,
    /// The share, from 0 to 1, of the actions tried after which the round cannot be won.
    pub fatal_share: f64,
    /// The share, from 0 to 1, of the bots' games that cleared the rounds.
    pub won_share: f64,
}

/// The reason why a level has no rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Unrated {
    #[error("{}", tr!("exorcism-unrated-too-large", most = Rating::MAX_CELLS.to_string()))]
    TooLarge,
    #[error("{}", tr!("exorcism-unrated-no-win"))]
    NoWin,
}

impl Rating {
    /// The most cells of a room that is rated. The bots take too long in a larger one.
    pub const MAX_CELLS: usize = 64 * 64;

    /// Returns a level's rating, or the reason why it has none. Returns `None` if the job is
    /// cancelled or the level has an error.
    pub fn of(level: &Level, job: &Job) -> Option<Result<Self, Unrated>> {
        if level.room.size().cell_count() > Self::MAX_CELLS {
            return Some(Err(Unrated::TooLarge));
        }
        let rounds = level.rounds_analysed();
        let start =
            State::new(&Level { goal: Some(Goal::of_rounds(rounds)), ..level.clone() }).ok()?;
        let solution = LineQuery::best_of(rounds).solve(&start, Budget::SHORT.until(job));
        let line = solution.furthest_line();
        let report = TRIAL.run(&start, job)?;
        if line.rounds() == 0 {
            return Some(Err(Unrated::NoWin));
        }
        let tally = Tally::along(line, &start, job);
        Some(Ok(Self {
            rounds,
            steps: line.steps(),
            slack_share: tally.cheap as f64 / tally.tried as f64,
            fatal_share: tally.fatal as f64 / tally.tried as f64,
            won_share: report.won as f64 / TRIAL.games as f64,
        }))
    }

    /// Returns the rating, from 1 to 10, to one decimal place.
    pub fn value(&self) -> f64 {
        self.on_scale().value()
    }

    /// Returns the rating as a word: easy, medium or hard.
    pub fn word(&self) -> &'static str {
        self.on_scale().word()
    }

    /// Weighs the parts, and returns their place on the scale that all games share.
    pub fn on_scale(&self) -> analysis::Rating {
        let steps = self.steps as f64;
        let parts = [
            steps / (steps + HALF_LENGTH),
            ((FULL_SLACK_SHARE - self.slack_share) / SLACK_RANGE).clamp(0.0, 1.0),
            (self.fatal_share / FULL_FATAL_SHARE).min(1.0),
            1.0 - self.won_share,
        ];
        let hardness = parts.iter().zip(WEIGHTS).map(|(part, weight)| part * weight).sum();
        analysis::Rating::of_hardness(hardness)
    }

    /// Returns a sentence with the figures behind the rating.
    pub fn figures(&self) -> String {
        let [slack, fatal, won] = [self.slack_share, self.fatal_share, self.won_share]
            .map(|share| decimal(100.0 * share, 0));
        tr!("exorcism-rating-figures", count = self.rounds, steps = self.steps, slack, fatal, won)
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.on_scale().fmt(f)
    }
}

/// A count of the actions that a player could take along a line.
#[derive(Default)]
struct Tally {
    /// The number of actions that were tried.
    tried: usize,
    /// Those that cost at most [`SLACK_STEPS`] more than the best.
    cheap: usize,
    /// Those after which the round cannot be won.
    fatal: usize,
}

impl Tally {
    /// Tries every action at the steps of a line, which is played from `start`.
    fn along(line: &Line, start: &State, job: &Job) -> Self {
        let mut tally = Self::default();
        let interval = line.steps().div_ceil(MAX_TRIED_STEPS);
        let mut state = start.clone();
        for route in line.routes() {
            let player = route.iter().find_map(|input| input.actor()).unwrap_or(0);
            for &input in route.iter() {
                if state.total_steps().is_multiple_of(interval) {
                    tally.add(
                        Action::ALL
                            .map(|action| steps_after(&state, Input::new(player, action), job)),
                    );
                }
                // The line was found on this game, so its inputs are legal.
                _ = state.step(input);
            }
        }
        tally
    }

    /// Counts the actions at one step, given the steps that the round needs after each.
    fn add(&mut self, outcomes: [Steps; 6]) {
        let wins = || outcomes.into_iter().filter_map(Steps::count);
        let fewest = wins().min().unwrap_or(0);
        self.tried += outcomes.len();
        self.cheap += wins().filter(|&steps| steps <= fewest + SLACK_STEPS).count();
        self.fatal += outcomes.into_iter().filter(|&steps| steps == Steps::Unwinnable).count();
    }
}

/// Returns the fewest steps that the round still needs after an input, which is 0 if that wins it.
fn steps_after(state: &State, input: Input, job: &Job) -> Steps {
    let mut next = state.clone();
    if next.step(input).is_ok() && next.round() > state.round() {
        return Steps::Exactly(0);
    }
    match next.solve_within(ACTION_BUDGET.until(job)) {
        Solution::Solved { inputs, .. } => Steps::Exactly(inputs.len()),
        Solution::Impossible => Steps::Unwinnable,
        Solution::Unknown => Steps::Unknown,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        formats::BuiltInLevels,
        games::exorcism::rules::Exorcism,
        grid::{Direction, Mask, Pose, Room, Size},
    };

    fn rate(level: &Level) -> Rating {
        Rating::of(level, &Job::default()).unwrap().unwrap()
    }

    /// Returns the new room with a goal of one round.
    fn one_round() -> Level {
        Level { goal: Some(Goal::of_rounds(1)), ..Level::starter() }
    }

    #[test]
    fn the_new_room_rates_easy_and_below_the_last_built_in_room() {
        let blank = rate(&Level::starter());
        let last = rate(&Level::from_ron(Exorcism::SHIPPED.last().unwrap()).unwrap());
        assert_eq!(blank.word(), "easy");
        assert!(blank.value() + 2.0 < last.value(), "{blank} against {last}");
    }

    #[test]
    fn in_a_duel_every_move_but_the_shot_is_fatal() {
        let duel = Level {
            spawns: vec![Pose::new(0, 0, Direction::Right)],
            ghost: Some(Pose::new(3, 0, Direction::Left)),
            script: "fire".into(),
            room: Room::new(Mask::from_fn(Size::new(4, 1), |_| true)),
            ..one_round()
        };
        let rating = rate(&duel);
        assert_eq!((rating.slack_share, rating.fatal_share), (1.0 / 6.0, 5.0 / 6.0));
    }

    #[test]
    fn no_move_is_fatal_where_no_ghost_fires() {
        let rating = rate(&Level { script: "right 4".into(), ..one_round() });
        assert_eq!((rating.fatal_share, rating.won_share), (0.0, 1.0));
    }
}
