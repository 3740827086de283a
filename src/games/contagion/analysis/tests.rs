//! Tests of the bots in the built-in cities.

use super::{bot::Bot, habits::Habits};
use crate::{
    analysis::{Simulated, Simulation, Skill, Trial},
    engine::Job,
    formats::{BuiltInLevels, FileText, LevelFormat},
    games::contagion::rules::{Contagion, Ending, Input, Level, State, Thing},
    grid::Layout,
};

fn read(text: &str) -> Level {
    Contagion::read_level(&FileText::new(text).unwrap()).unwrap().level
}

fn built_in_city() -> Level {
    read(Contagion::SHIPPED[0])
}

/// Returns the end of the game of the bot that makes no mistakes.
fn played(level: &Level, seed: u64) -> State {
    let mut state = State::new(level, seed).unwrap();
    let mut bot = Bot::new(&state, Habits::PERFECT);
    while state.step(bot.choose(&state)).is_ok() {
        assert!(state.ticks < 36_000, "{} goes on too long", level.name);
    }
    state
}

/// Returns the end of a game in which no key is pressed.
fn idled(level: &Level) -> State {
    let mut state = State::new(level, 2).unwrap();
    while state.step(Input::WAIT).is_ok() {}
    state
}

#[test]
fn the_bot_wins_the_built_in_city_and_the_starter() {
    for level in [built_in_city(), Contagion::starter()] {
        assert_eq!(played(&level, 1).ending, Some(Ending::CityFell), "{}", level.name);
    }
}

#[test]
fn the_bot_plays_the_released_city_as_it_did() {
    let end = played(&read(include_str!("../../../../tests/frozen/contagion-v1.ron")), 1);
    assert_eq!([end.score, end.ticks], [190_095, 15_640]);
}

#[test]
fn doing_nothing_loses_the_built_in_city() {
    let state = idled(&built_in_city());
    assert_eq!(state.ending, Some(Ending::Exhausted));
    assert_eq!(state.dog.energy, 0);
}

#[test]
fn a_beginner_is_hurt_far_more_often_than_an_expert() {
    let steps_between_wounds = |skill| {
        let trial = Trial { games: 2, ..Trial::usual(skill) };
        let run = Simulation::<Contagion>::OF_GAME.run;
        let games = run(trial, &Contagion::starter(), &Job::default()).unwrap().games;
        let wounds: usize = games.iter().map(|game| game.setbacks()).sum();
        games.iter().map(|game| game.steps).sum::<usize>() / wounds.max(1)
    };
    let [beginner, expert] = [Skill::Beginner, Skill::Expert].map(steps_between_wounds);
    assert!(3 * beginner < 2 * expert, "{beginner} steps, against {expert}");
}

#[test]
fn a_loss_to_hunger_is_told_from_a_loss_to_enemies() {
    let starter = Contagion::starter();
    assert_eq!(Contagion::cause_of_loss(&idled(&starter)), phrase!("contagion-loss-hunted"));
    let things = starter.layout.things().iter().copied();
    let no_food = things.filter(|(_, thing)| !matches!(thing, Thing::Food(_))).collect();
    let layout = Layout::new(starter.layout.room.clone(), no_food);
    let famine = Level { layout, head_start: 600, growth: [9999; 4], ..starter };
    assert_eq!(Contagion::cause_of_loss(&idled(&famine)), phrase!("contagion-loss-starved"));
}

#[test]
fn a_winners_reserve_is_the_energy_that_the_last_fight_left() {
    let end = played(&Contagion::starter(), 1);
    let amount = Contagion::reserve(&end).unwrap().amount;
    assert!((1..=220).contains(&amount), "{amount}");
}
