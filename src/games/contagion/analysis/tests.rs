//! Tests of the bot in the built-in cities.

use super::bot::Bot;
use crate::{
    formats::{BuiltInLevels, FileText, LevelFormat},
    games::contagion::rules::{Contagion, Ending, Input, Level, State},
};

fn built_in_city() -> Level {
    Contagion::read_level(&FileText::new(Contagion::SHIPPED[0]).unwrap()).unwrap().level
}

#[test]
fn the_bot_wins_the_built_in_city_and_the_starter() {
    for level in [built_in_city(), Contagion::starter()] {
        let mut state = State::new(&level, 1).unwrap();
        let mut bot = Bot::default();
        while state.step(bot.choose(&state)).is_ok() {
            assert!(state.ticks < 36_000, "{} goes on too long", level.name);
        }
        assert_eq!(state.ending, Some(Ending::CityFell), "{}", level.name);
    }
}

#[test]
fn doing_nothing_loses_the_built_in_city() {
    let mut state = State::new(&built_in_city(), 2).unwrap();
    while state.step(Input::WAIT).is_ok() {}
    assert_eq!(state.ending, Some(Ending::Exhausted));
    assert_eq!(state.dog.energy, 0);
}
