//! The bot, as the commands and the window ask for it.

use super::{bot::Bot, habits::Habits};
use crate::{
    analysis::{
        self, Analysis, BotSetup, DifficultyMeter, Simulation, StepLimit, Target, played_by,
    },
    engine::Job,
    games::contagion::rules::{Contagion, Input, Level, State},
};

/// The length of a demonstration, in steps.
const DEMONSTRATED_STEPS: usize = 3600;

impl Analysis for Contagion {
    type BotOptions = ();

    const STEP_LIMIT: StepLimit = StepLimit::REAL_TIME;
    const HAS_CHANCE: bool = true;
    const SIMULATION: Option<Simulation<Self>> = Some(Simulation::OF_GAME);
    const DIFFICULTY_METER: Option<DifficultyMeter<Self>> =
        Some(DifficultyMeter::simulated(phrase!("contagion-title")));

    fn bot(start: &State, _: &BotSetup) -> analysis::Bot<Self> {
        let mut bot = Bot::new(start, Habits::PERFECT);
        Box::new(move |state| bot.choose(state))
    }

    fn demonstration(start: &State, _: &Job) -> Vec<Input> {
        played_by::<Self>(start, DEMONSTRATED_STEPS, Self::bot(start, &BotSetup::default()))
    }

    fn target(_: &Level) -> Target {
        Target::of_goal(message!("contagion-target"))
    }
}
