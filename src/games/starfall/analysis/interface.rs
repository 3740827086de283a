//! The bots, as the commands and the window ask for them.

use super::{choose_input, pilot::Pilot};
use crate::{
    analysis::{
        Analysis, Bot, BotSetup, DifficultyMeter, Reserve, Simulated, Simulation, Skill, Spot,
        StepLimit, Target, played_by,
    },
    engine::Job,
    games::starfall::rules::{Event, Input, Level, Starfall, State},
    language::Phrase,
};

/// The length of a demonstration, in steps.
const DEMONSTRATED_STEPS: usize = 1200;

impl Analysis for Starfall {
    type BotOptions = ();

    const STEP_LIMIT: StepLimit = StepLimit::REAL_TIME;
    const HAS_CHANCE: bool = true;
    const SIMULATION: Option<Simulation<Self>> = Some(Simulation::OF_GAME);
    const DIFFICULTY_METER: Option<DifficultyMeter<Self>> =
        Some(DifficultyMeter::simulated(phrase!("starfall-title")));

    fn bot(_: &State, _: &BotSetup) -> Bot<Self> {
        Box::new(choose_input)
    }

    fn demonstration(start: &State, _: &Job) -> Vec<Input> {
        played_by::<Self>(start, DEMONSTRATED_STEPS, choose_input)
    }

    fn target(level: &Level) -> Target {
        let waves = message!("starfall-count-waves", count = level.waves.len());
        Target::of_goal(if level.is_endless { message!("starfall-endless") } else { waves })
    }
}

impl Simulated for Starfall {
    fn bot_maker(_: &State) -> impl Fn(Skill, u64) -> Bot<Self> + Send + Sync {
        |skill, seed| {
            let mut pilot = Pilot::new(skill, seed);
            Box::new(move |state| pilot.choose_input(state))
        }
    }

    fn is_endless(level: &Level) -> bool {
        level.is_endless
    }

    fn reserve(state: &State) -> Option<Reserve> {
        Some(Reserve { amount: state.ship.lives, unit: phrase!("starfall-reserve") })
    }

    /// Returns the ship's position, and the index of the wave that was launched last.
    fn spot(state: &State) -> Spot {
        let latest = state.schedule.launched.saturating_sub(1);
        Spot { at: Some(state.ship.position), stage: latest.checked_rem(state.level().waves.len()) }
    }

    fn is_setback(event: &Event) -> bool {
        matches!(event, Event::ShipLost(_))
    }

    fn cause_of_loss(_: &State) -> Phrase {
        phrase!("starfall-runs-out-of-ships")
    }

    fn crowd(state: &State) -> usize {
        1 + state.enemies.len() + state.enemy_shots.len()
    }
}
