//! The bots, as the commands, the window and the simulated verdict ask for them.

use super::{bot::Bot, classic_bot::ClassicBot, tactics::Tactics};
use crate::{
    analysis::{
        self, Analysis, BotSetup, DifficultyMeter, Reserve, Simulated, Simulation, Skill, Spot,
        StepLimit, Target, played_by,
    },
    engine::{Job, Vector},
    games::quarantine::rules::{Controls, Ending, Event, Input, Level, Quarantine, State},
    language::Phrase,
};

/// The length of a demonstration, in steps.
const DEMONSTRATED_STEPS: usize = 1800;

impl Analysis for Quarantine {
    type BotOptions = ();

    const STEP_LIMIT: StepLimit = StepLimit::REAL_TIME;
    const HAS_CHANCE: bool = true;
    const SIMULATION: Option<Simulation<Self>> = Some(Simulation::OF_GAME);
    const DIFFICULTY_METER: Option<DifficultyMeter<Self>> =
        Some(DifficultyMeter::simulated(phrase!("quarantine-title")));

    fn bot(start: &State, setup: &BotSetup) -> analysis::Bot<Self> {
        let seat = setup.seat;
        if start.is_blackout() {
            let mut bot = Bot::new(Tactics::of(Skill::Expert), setup.seed);
            Box::new(move |state| input_of(seat, bot.choose(state, seat)))
        } else {
            let mut bot = ClassicBot::default();
            Box::new(move |state| input_of(seat, bot.choose(state, seat)))
        }
    }

    fn demonstration(start: &State, _: &Job) -> Vec<Input> {
        played_by::<Self>(start, DEMONSTRATED_STEPS, Self::bot(start, &BotSetup::default()))
    }

    fn target(level: &Level) -> Target {
        Target::of_goal(message!("quarantine-target", quota = level.quota))
    }
}

impl Simulated for Quarantine {
    fn bot_maker(_: &State) -> impl Fn(Skill, u64) -> analysis::Bot<Self> + Send + Sync {
        |skill, seed| {
            let mut bot = Bot::new(Tactics::of(skill), seed);
            Box::new(move |state| input_of(0, bot.choose(state, 0)))
        }
    }

    fn reserve(state: &State) -> Option<Reserve> {
        let amount = state.officers[0].health.unsigned_abs();
        Some(Reserve { amount, unit: phrase!("quarantine-reserve") })
    }

    /// Returns where the officer is, unless the floor was lost with a survivor. That one has just
    /// turned, and is the newest of the infected who are stunned.
    fn spot(state: &State) -> Spot {
        let has_lost_survivor = state.ending == Some(Ending::TooFewLeft);
        let turned = state.infected.iter().rfind(|it| has_lost_survivor && it.is_stunned());
        Spot { at: Some(turned.map_or(state.officers[0].at, |victim| victim.at)), stage: None }
    }

    fn is_setback(event: &Event) -> bool {
        matches!(event, Event::Wounded { player: 0, .. } | Event::Turned(_))
    }

    fn place_of(setback: &Event) -> Option<Vector> {
        if let Event::Turned(at) = *setback { Some(at) } else { None }
    }

    fn cause_of_loss(state: &State) -> Phrase {
        match state.ending {
            Some(Ending::TooFewLeft) => phrase!("quarantine-loss-survivors"),
            _ => phrase!("quarantine-loss-overrun"),
        }
    }

    fn crowd(state: &State) -> usize {
        state.officers.len() + state.infected.len()
    }
}

/// Returns the input in which one player holds some keys. The choice of characters stays as it is.
fn input_of(seat: usize, controls: Controls) -> Input {
    let mut officers = [Controls::NONE; 2];
    officers[seat] = controls;
    Input { officers, squad: None }
}
