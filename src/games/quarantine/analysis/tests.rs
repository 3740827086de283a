//! Tests of the bots, and through them of the built-in floors' balance.

use std::sync::LazyLock;

use strum::VariantArray;

use super::{bot::Bot, tactics::Tactics};
use crate::{
    analysis::{Analysis, BotSetup, Simulated, Skill},
    formats::{BuiltInLevels, FileText, LevelFormat},
    games::quarantine::rules::{
        Activity, Character, Controls, Ending, Event, Input, Level, Quarantine, Squad, State, Thing,
    },
};

/// The steps after which a game is stopped.
const STEP_LIMIT: u32 = 20_000;

/// The tactics of one who walks from goal to goal with the fire key held. They still put out the
/// sources, or they could never win.
const WALKER: Tactics = Tactics {
    glance_steps: 11,
    caution: 0.0,
    trigger_steps: u32::MAX,
    low_health: 0,
    low_rounds: 0,
    uses_props: false,
    shuts_doors: false,
    stuns: false,
};

fn read(text: &str) -> Level {
    Quarantine::read_level(&FileText::new(text).unwrap()).unwrap().level
}

/// Returns a built-in floor, counted from 1. The roof is the fourth.
fn floor(number: usize) -> Level {
    read(Quarantine::SHIPPED[number - 1])
}

/// Plays a floor, and returns its last state. `watch` is given each state with the events that led
/// to it.
fn watch_game(
    level: &Level,
    seed: u64,
    mut choose: impl FnMut(&State) -> Input,
    mut watch: impl FnMut(&State, &[Event]),
) -> State {
    let mut state = State::new(level, seed).unwrap();
    while state.ending.is_none() && state.ticks < STEP_LIMIT {
        let events = state.step(choose(&state)).unwrap();
        watch(&state, &events);
    }
    state
}

/// Returns a player with some tactics.
fn player(tactics: Tactics, seed: u64) -> impl FnMut(&State) -> Input {
    let mut bot = Bot::new(tactics, seed);
    move |state| Input { officers: [bot.choose(state, 0), Controls::NONE], squad: None }
}

/// Returns the bot that `autoplay` uses.
fn usual_bot(level: &Level, seed: u64) -> impl FnMut(&State) -> Input + use<> {
    Quarantine::bot(&State::new(level, seed).unwrap(), &BotSetup { seed, ..BotSetup::default() })
}

/// Returns how a floor ends when it is played with some tactics.
fn ending(level: &Level, tactics: Tactics, seed: u64) -> Option<Ending> {
    watch_game(level, seed, player(tactics, seed), |_, _| {}).ending
}

/// Returns how many of the first seeds win a floor with some tactics.
fn wins(level: &Level, tactics: Tactics, seeds: u64) -> usize {
    (0..seeds).filter(|&seed| ending(level, tactics, seed) == Some(Ending::Cleared)).count()
}

/// Returns a floor without the things that pass a test.
fn without(mut level: Level, is_removed: impl Fn(&Thing) -> bool) -> Level {
    for cell in Vec::from_iter(level.layout.cells_with(is_removed)) {
        level.layout.replace(cell, None);
    }
    level
}

/// Returns the mean health that some tactics leave on the first seeds. A loss leaves none.
fn health_left(level: &Level, tactics: Tactics) -> i32 {
    const SEEDS: u64 = 10;
    let ends = (0..SEEDS).map(|seed| watch_game(level, seed, player(tactics, seed), |_, _| {}));
    ends.filter(State::is_won).map(|end| end.officers[0].health).sum::<i32>() / SEEDS as i32
}

/// Asserts that some health is well below what the average bot keeps on the whole third floor.
fn assert_is_clearly_worse(health: i32) {
    static USUAL: LazyLock<i32> =
        LazyLock::new(|| health_left(&floor(3), Tactics::of(Skill::Average)));
    assert!(health + 15 <= *USUAL, "{health} against {}", *USUAL);
}

#[test]
fn the_third_floor_costs_more_health_without_its_ammunition() {
    let level = without(floor(3), |thing| *thing == Thing::Ammunition);
    assert_is_clearly_worse(health_left(&level, Tactics::of(Skill::Average)));
}

#[test]
fn the_third_floor_cannot_be_won_without_its_doors() {
    assert_eq!(wins(&without(floor(3), Thing::is_door), Tactics::of(Skill::Expert), 10), 0);
}

#[test]
fn the_third_floor_costs_more_health_without_its_props() {
    let level = without(floor(3), |thing| matches!(thing, Thing::Prop(_)));
    assert_is_clearly_worse(health_left(&level, Tactics::of(Skill::Average)));
}

#[test]
fn the_bot_clears_every_floor_as_any_officer() {
    for level in (1..=4).map(floor) {
        for (seed, &first) in (0..).zip(Character::VARIANTS) {
            let mut bot = usual_bot(&level, seed);
            let squad = Some(Squad { first, ..Squad::default() });
            let end = watch_game(&level, seed, |state| Input { squad, ..bot(state) }, |_, _| {});
            assert_eq!(end.ending, Some(Ending::Cleared), "{} as {first:?}", level.name);
        }
    }
}

#[test]
fn the_bot_is_hurt_on_every_floor() {
    for level in (1..=4).map(floor) {
        let mut wounds = 0;
        let seed = BotSetup::DEFAULT_SEED;
        watch_game(&level, seed, usual_bot(&level, seed), |_, events| {
            wounds += events.iter().filter(|event| matches!(event, Event::Wounded { .. })).count();
        });
        assert_ne!(wounds, 0, "{}", level.name);
    }
}

#[test]
fn the_bot_swings_props_stuns_and_shuts_doors_on_the_third_floor() {
    let level = floor(3);
    let mut has_swung = false;
    let mut has_stunned = false;
    let mut has_shut = false;
    watch_game(&level, 1, usual_bot(&level, 1), |state, _| {
        let officer = &state.officers[0];
        has_swung |= officer.swing > 0 && officer.prop.is_some();
        has_stunned |= state.source_in_reach(officer.at).is_none()
            && state.infected.iter().any(|it| it.activity == Activity::Stunned(149));
        has_shut |= state
            .doors
            .iter()
            .any(|door| state.discovered.contains(door.cell) && !state.open.contains(door.cell));
    });
    assert_eq!([has_swung, has_stunned, has_shut], [true; 3]);
}

#[test]
fn one_who_only_walks_and_holds_fire_is_overrun_on_the_third_floor() {
    let level = floor(3);
    for seed in 0..10 {
        assert_eq!(ending(&level, WALKER, seed), Some(Ending::Overrun), "seed {seed}");
    }
}

#[test]
fn one_who_only_walks_and_holds_fire_is_overrun_there_even_if_they_fetch_every_supply() {
    let level = floor(3);
    let tactics = Tactics { low_health: 60, low_rounds: u32::MAX, ..WALKER };
    assert_eq!(wins(&level, tactics, 10), 0);
}

#[test]
fn walking_and_holding_fire_still_clears_a_floor_of_the_first_release() {
    let level = read(include_str!("../../../../tests/frozen/quarantine-v1.ron"));
    assert_eq!(ending(&level, WALKER, 0), Some(Ending::Cleared));
}

#[test]
fn a_beginner_does_worse_than_an_expert_on_the_third_floor() {
    let level = floor(3);
    let [beginner, expert] =
        [Skill::Beginner, Skill::Expert].map(|skill| wins(&level, Tactics::of(skill), 4));
    assert_eq!(expert, 4);
    assert!(beginner <= 1, "{beginner}");
}

#[test]
fn the_roof_has_one_enemy_from_first_to_last() {
    let level = floor(4);
    let end = watch_game(&level, 1, usual_bot(&level, 1), |state, _| {
        assert_eq!(state.infected.len() + state.fallen_bosses.len(), 1, "step {}", state.ticks);
    });
    assert_eq!(end.fallen_bosses.len(), 1);
}

#[test]
fn doing_nothing_loses_every_floor() {
    for level in (1..=4).map(floor) {
        let end = watch_game(&level, 4, |_| Input::WAIT, |_, _| {});
        assert_eq!(end.ending, Some(Ending::Overrun), "{}", level.name);
    }
}

#[test]
fn every_skill_loses_a_floor_whose_only_survivor_is_doomed() {
    let level = read(include_str!("../../../../tests/cases/faults/unwinnable-floor.ron"));
    let start = State::new(&level, 0).unwrap();
    for &skill in Skill::VARIANTS {
        let end = watch_game(&level, 0, Quarantine::bot_maker(&start)(skill, 0), |_, _| {});
        assert_eq!(end.ending, Some(Ending::TooFewLeft), "{skill:?}");
    }
}

#[test]
fn every_skill_puts_out_an_ordinary_source_while_a_distant_boss_lives() {
    for rules in ["Classic", "Blackout"] {
        let level = read(&format!(
            r#"(version: 2, game: "quarantine", name: "A", rules: {rules}, room: ["{}"], things: [
                (0, 0, Exit), (1, 0, Start), (2, 0, Extinguisher), (6, 0, Source),
                (59, 0, Infected(Boss))])"#,
            ".".repeat(60)
        ));
        for &skill in Skill::VARIANTS {
            let end = watch_game(&level, 0, player(Tactics::of(skill), 0), |_, _| {});
            assert_eq!(end.ending, Some(Ending::Cleared), "{skill:?} by {rules}");
            assert!(end.boss().is_some(), "{skill:?} by {rules}");
        }
    }
}

#[test]
fn the_bot_plays_a_floor_of_the_first_release_as_that_release_did() {
    let level = read(include_str!("../../../../tests/frozen/quarantine-v1.ron"));
    let end = watch_game(&level, 1, usual_bot(&level, 1), |_, _| {});
    assert_eq!((end.ticks, end.score, end.officers[0].rounds), (2149, 6300, 67));
    assert_eq!(<[f32; 2]>::from(end.officers[0].at), [2.483_133_3, 8.099_902]);
}
