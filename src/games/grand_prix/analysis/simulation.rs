//! Races by fallible drivers, from which the editor's verdict is drawn.
//!
//! A car races alone, so a *win* is to finish with a lap that earns a medal.

use std::sync::Arc;

use super::{Bot, CarChoice, IdealLap};
use crate::{
    analysis::{self, Reserve, Simulated, Skill, Spot},
    games::grand_prix::rules::{Controls, Event, GrandPrix, Grid, Input, Offence, State},
    language::Phrase,
};

/// The car that the drivers race in: soft tyres, and the downforce that suits the track.
const QUICKEST_CAR: CarChoice = CarChoice::Quickest { tyres: None, downforce: None };

impl Simulated for GrandPrix {
    fn bot_maker(start: &State) -> impl Fn(Skill, u64) -> analysis::Bot<Self> + Send + Sync {
        let IdealLap { line, plan, .. } = IdealLap::new(&start.track, QUICKEST_CAR);
        let grid = Grid { first: plan.entry, ..Grid::default() };
        move |skill, seed| -> analysis::Bot<Self> {
            let mut bot = Bot::fallible(Arc::clone(&line), skill, seed);
            Box::new(move |state| Input {
                cars: [bot.choose(state, 0), Controls::NONE],
                grid: (state.ticks == 0).then_some(grid),
            })
        }
    }

    fn is_won(state: &State) -> bool {
        let best_lap = state.total_time(0).and(state.cars[0].timing.best_lap());
        best_lap.is_some_and(|milliseconds| {
            let ideal = IdealLap::new(&state.track, QUICKEST_CAR);
            ideal.medals(state.laps).earned(milliseconds).is_some()
        })
    }

    fn reserve(state: &State) -> Option<Reserve> {
        let timed = state.cars[0].timing.laps.iter().filter(|lap| lap.is_driven).count();
        Some(Reserve { amount: timed as u32, unit: phrase!("grand-prix-reserve") })
    }

    fn spot(state: &State) -> Spot {
        Spot { at: Some(state.cars[0].at), stage: None }
    }

    fn is_setback(event: &Event) -> bool {
        matches!(event, Event::Penalty { car: 0, offence: Offence::LeftTrack })
    }

    fn cause_of_loss(state: &State) -> Phrase {
        if state.total_time(0).is_none() {
            phrase!("grand-prix-loss-unfinished")
        } else if state.cars[0].timing.best_lap().is_none() {
            phrase!("grand-prix-loss-offs")
        } else {
            phrase!("grand-prix-loss-slow")
        }
    }
}
