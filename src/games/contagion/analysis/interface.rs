//! The bot, as the commands and the window ask for it.

use super::bot::Bot;
use crate::{
    analysis::{self, Analysis, Assessment, BotSetup, StepLimit, Target, played_by},
    engine::Job,
    games::contagion::rules::{Contagion, Input, Level, State},
};

/// The length of a demonstration, in steps.
const DEMONSTRATED_STEPS: usize = 3600;

impl Analysis for Contagion {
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

    fn target(_: &Level) -> Target {
        Target::of_goal("Take the city")
    }

    fn assess(_: &Level, start: &State, job: &Job) -> Assessment {
        Assessment::by_bot::<Self>(start, job)
    }
}
