//! What the simulated verdict needs to know of Canine Contagion.

use super::{bot::Bot, habits::Habits};
use crate::{
    analysis::{self, Lapses, Reserve, Simulated, Skill, Spot},
    games::contagion::rules::{Contagion, Event, State},
    language::Phrase,
};

impl Simulated for Contagion {
    fn bot_maker(start: &State) -> impl Fn(Skill, u64) -> analysis::Bot<Self> + Send + Sync {
        move |skill, seed| {
            let mut bot = Bot::new(start, Habits::of(skill));
            let mut lapses = Lapses::new(skill, seed);
            Box::new(move |state| lapses.blur(|| bot.choose(state)))
        }
    }

    /// Returns the energy with which she beat the last officer, since her last form fills it.
    fn reserve(state: &State) -> Option<Reserve> {
        let amount = state.energy_before_growing.unsigned_abs();
        Some(Reserve { amount, unit: phrase!("contagion-reserve") })
    }

    fn spot(state: &State) -> Spot {
        Spot { at: Some(state.dog.at), stage: None }
    }

    fn is_setback(event: &Event) -> bool {
        matches!(event, Event::Hurt)
    }

    fn cause_of_loss(state: &State) -> Phrase {
        // She is immune only just after a hit.
        if state.dog.immunity == 0 {
            phrase!("contagion-loss-starved")
        } else if state.officers_came {
            phrase!("contagion-loss-officers")
        } else {
            phrase!("contagion-loss-hunted")
        }
    }

    fn crowd(state: &State) -> usize {
        state.meals.len() + state.enemies.len()
    }
}
