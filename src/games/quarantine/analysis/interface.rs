//! The bot, as the commands and the window ask for it.

use super::bot::Bot;
use crate::{
    analysis::{self, Analysis, Assessment, BotSetup, StepLimit, Target, played_by},
    engine::Job,
    games::quarantine::rules::{Controls, Input, Level, Quarantine, State},
};

/// The length of a demonstration, in steps.
const DEMONSTRATED_STEPS: usize = 1800;

impl Analysis for Quarantine {
    type BotOptions = ();

    const STEP_LIMIT: StepLimit = StepLimit::REAL_TIME;
    const HAS_CHANCE: bool = true;

    fn bot(_: &State, setup: &BotSetup) -> analysis::Bot<Self> {
        let seat = setup.seat;
        let mut bot = Bot::default();
        Box::new(move |state| {
            // The bot works one player's keys, and leaves the choice of characters as it is.
            let mut officers = [Controls::NONE; 2];
            officers[seat] = bot.choose(state, seat);
            Input { officers, squad: None }
        })
    }

    fn demonstration(start: &State, _: &Job) -> Vec<Input> {
        played_by::<Self>(start, DEMONSTRATED_STEPS, Self::bot(start, &BotSetup::default()))
    }

    fn target(level: &Level) -> Target {
        Target::of_goal(format!("Rescue {}", level.quota))
    }

    fn assess(_: &Level, start: &State, job: &Job) -> Assessment {
        Assessment::by_bot::<Self>(start, job)
    }
}
