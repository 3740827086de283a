//! The bot, as the commands and the window ask for it.

use super::choose_input;
use crate::{
    analysis::{Analysis, Assessment, Bot, BotSetup, StepLimit, Target, played_by},
    engine::{Job, wording::pluralise},
    games::starfall::rules::{Input, Level, Starfall, State},
};

/// The length of a demonstration, in steps.
const DEMONSTRATED_STEPS: usize = 1200;

impl Analysis for Starfall {
    type BotOptions = ();

    const STEP_LIMIT: StepLimit = StepLimit::REAL_TIME;
    const HAS_CHANCE: bool = true;

    fn bot(_: &State, _: &BotSetup) -> Bot<Self> {
        Box::new(choose_input)
    }

    fn demonstration(start: &State, _: &Job) -> Vec<Input> {
        played_by::<Self>(start, DEMONSTRATED_STEPS, choose_input)
    }

    fn target(level: &Level) -> Target {
        let waves = pluralise(level.waves.len(), "wave");
        Target::of_goal(if level.is_endless { "Endless".into() } else { waves })
    }

    fn assess(level: &Level, start: &State, job: &Job) -> Assessment {
        if level.is_endless {
            Assessment::endless()
        } else {
            Assessment::by_bot::<Self>(start, job)
        }
    }
}
