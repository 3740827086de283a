//! The bot, as the commands and the window ask for it.

use super::Bot;
use crate::{
    analysis::{
        self, Analysis, Assessment, BotSetup, DifficultyMeter, Simulation, StepLimit, Target,
        Winnability, played_by,
    },
    engine::Job,
    games::blocks::rules::{Blocks, Input, Level, Solvability, State},
};

/// The length of a demonstration, in steps.
const DEMONSTRATED_STEPS: usize = 1200;

impl Analysis for Blocks {
    type BotOptions = ();

    const STEP_LIMIT: StepLimit = StepLimit::REAL_TIME;
    const HAS_CHANCE: bool = true;
    const SIMULATION: Option<Simulation<Self>> = Some(Simulation::OF_GAME);
    const DIFFICULTY_METER: Option<DifficultyMeter<Self>> =
        Some(DifficultyMeter::simulated(phrase!("blocks-title")));

    fn bot(_: &State, _: &BotSetup) -> analysis::Bot<Self> {
        let mut bot = Bot::default();
        Box::new(move |state| bot.choose(state))
    }

    fn demonstration(start: &State, _: &Job) -> Vec<Input> {
        played_by::<Self>(start, DEMONSTRATED_STEPS, Self::bot(start, &BotSetup::default()))
    }

    fn target(level: &Level) -> Target {
        Target::of_goal(level.goal.instruction())
    }

    /// The bots rate every level, but a search has the last word on whether a puzzle can be won.
    fn assess(level: &Level, _: &State, job: &Job) -> Assessment {
        let simulated = (Simulation::<Self>::OF_GAME.assess)(level, job);
        let simulated = simulated.unwrap_or_else(Assessment::unplayable);
        match search_puzzle(level) {
            Some(found) if found.winnability == Winnability::Unwinnable => found,
            Some(found) => Assessment { rating: simulated.rating, ..found },
            None => simulated,
        }
    }

    fn look_for_win(level: &Level, _: &State, job: &Job) -> Option<Assessment> {
        search_puzzle(level).or_else(|| (Simulation::<Self>::OF_GAME.look_for_win)(level, job))
    }
}

/// Returns whether a level with a goal and only a few pieces can be won, if a search can tell.
fn search_puzzle(level: &Level) -> Option<Assessment> {
    match Solvability::of(level)? {
        Solvability::Solved { pieces } => {
            let verdict = message!("blocks-solvable", count = pieces);
            Some(Assessment::new(Winnability::Winnable, verdict))
        }
        Solvability::Impossible => {
            Some(Assessment::new(Winnability::Unwinnable, message!("blocks-verdict-unwinnable")))
        }
        Solvability::TooQuick | Solvability::Unknown => None,
    }
}
