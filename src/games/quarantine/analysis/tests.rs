//! Tests of the bot on the built-in floors.

use strum::VariantArray;

use super::bot::Bot;
use crate::{
    formats::{BuiltInLevels, FileText, LevelFormat},
    games::quarantine::rules::{
        Character, Controls, Ending, Input, Level, Quarantine, Squad, State,
    },
};

fn built_in_floors() -> impl Iterator<Item = Level> {
    let read = |text: &&str| Quarantine::read_level(&FileText::new(text).unwrap()).unwrap().level;
    Quarantine::SHIPPED.iter().map(read)
}

/// Plays a floor and returns its ending, or `None` if it goes on too long.
fn ending(level: &Level, seed: u64, mut choose: impl FnMut(&State) -> Input) -> Option<Ending> {
    let mut state = State::new(level, seed).unwrap();
    while state.ending.is_none() && state.ticks < 20_000 {
        state.step(choose(&state)).unwrap();
    }
    state.ending
}

#[test]
fn the_bot_clears_every_floor_as_any_officer() {
    for level in built_in_floors() {
        for (seed, &first) in (0..).zip(Character::VARIANTS) {
            let mut bot = Bot::default();
            let ending = ending(&level, seed, |state| Input {
                officers: [bot.choose(state, 0), Controls::NONE],
                squad: Some(Squad { first, ..Squad::default() }),
            });
            assert_eq!(ending, Some(Ending::Cleared), "{} as {first:?}", level.name);
        }
    }
}

#[test]
fn doing_nothing_loses_every_floor() {
    for level in built_in_floors() {
        let ending = ending(&level, 4, |_| Input::WAIT);
        let is_lost = matches!(ending, Some(Ending::Overrun | Ending::TooFewLeft));
        assert!(is_lost, "{}: {ending:?}", level.name);
    }
}
