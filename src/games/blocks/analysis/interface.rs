//! The bot, as the commands and the window ask for it.

use super::Bot;
use crate::{
    analysis::{self, Analysis, Assessment, BotSetup, StepLimit, Target, Winnability, played_by},
    engine::{Job, wording::pluralise},
    games::blocks::rules::{Blocks, Goal, Input, Level, Solvability, State},
};

/// The length of a demonstration, in steps.
const DEMONSTRATED_STEPS: usize = 1200;

impl Analysis for Blocks {
    type BotOptions = ();

    const STEP_LIMIT: StepLimit = StepLimit::REAL_TIME;
    const HAS_CHANCE: bool = true;

    fn bot(_: &State, _: &BotSetup) -> analysis::Bot<Self> {
        let mut bot = Bot::default();
        Box::new(move |state| bot.choose(state))
    }

    fn demonstration(start: &State, _: &Job) -> Vec<Input> {
        played_by::<Self>(start, DEMONSTRATED_STEPS, Self::bot(start, &BotSetup::default()))
    }

    fn target(level: &Level) -> Target {
        Target::of_goal(level.goal.to_string())
    }

    /// Judges whether a level can be won. A level with a goal and only a few pieces is searched for
    /// a solution, and the bot plays any other level that has a goal.
    fn assess(level: &Level, start: &State, job: &Job) -> Assessment {
        match Solvability::of(level) {
            Some(Solvability::Solved { pieces }) => {
                let verdict = format!("It can be solved with {}", pluralise(pieces, "piece"));
                Assessment::new(Winnability::Winnable, verdict)
            }
            Some(Solvability::Impossible) => {
                Assessment::new(Winnability::Unwinnable, "No way of placing the pieces wins it")
            }
            _ if level.goal == Goal::Endless => Assessment::endless(),
            _ => Assessment::by_bot::<Self>(start, job),
        }
    }
}
