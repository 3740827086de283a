//! Tests of the fallible drivers, and of what counts as their win.

use std::sync::LazyLock;

use super::race;
use crate::{
    analysis::{Simulated, Skill},
    formats::BuiltInLevels,
    games::grand_prix::rules::{
        GrandPrix, Grid, Level, State,
        test_support::{assert_in, modern, needle},
    },
};

/// Returns the ends of some races by a driver of one skill, with the seeds from 0.
fn races(level: &Level, skill: Skill, count: u64) -> Vec<State> {
    let start = State::new(level).unwrap();
    let make_bot = GrandPrix::bot_maker(&start);
    let race = |seed| {
        let mut bot = make_bot(skill, seed);
        let mut state = start.clone();
        while !state.is_over() {
            assert!(state.ticks < 9000 * level.laps, "the race does not end");
            let input = bot(&state);
            state.step(input).unwrap();
        }
        state
    };
    (0..count).map(race).collect()
}

/// Four races on the starter track at each skill, from the worst.
static RACES: LazyLock<[Vec<State>; 3]> = LazyLock::new(|| {
    [Skill::Beginner, Skill::Average, Skill::Expert]
        .map(|skill| races(&GrandPrix::starter(), skill, 4))
});

/// Returns the sum of some figure of the races at each skill, from the worst.
fn sums(figure: impl Fn(&State) -> u32) -> [u32; 3] {
    RACES.each_ref().map(|races| races.iter().map(&figure).sum())
}

#[test]
fn a_better_driver_is_quicker() {
    let totals = sums(|state| state.total_time(0).unwrap());
    assert!(totals.is_sorted_by(|a, b| a > b), "{totals:?}");
}

#[test]
fn a_beginner_leaves_the_track_more_than_an_expert() {
    let [beginner, _, expert] = sums(|state| state.cars[0].timing.penalty);
    assert_in(beginner, expert + 2000.., "the beginner's penalties");
}

#[test]
fn the_expert_wins_every_race() {
    assert_eq!(sums(|state| GrandPrix::is_won(state).into())[2], 4);
}

#[test]
fn the_seed_decides_a_drivers_mistakes() {
    let again = races(&GrandPrix::starter(), Skill::Average, 1);
    assert_eq!(again[0].total_time(0), RACES[1][0].total_time(0));
    assert_ne!(again[0].total_time(0), RACES[1][1].total_time(0));
}

#[test]
fn a_beginner_gets_round_the_narrowest_hairpins_in_the_end() {
    let state = races(&modern(needle(8.0, 15.0)), Skill::Beginner, 1).remove(0);
    assert_ne!(state.total_time(0), None);
}

/// Returns the end of the flawless bot's race of one lap.
fn flawless_lap() -> State {
    race(&Level { laps: 1, ..GrandPrix::starter() }, Grid::default()).state
}

#[test]
fn a_race_of_one_lap_can_be_won_from_its_standing_start() {
    assert!(GrandPrix::is_won(&flawless_lap()));
}

#[test]
fn a_finish_that_is_too_slow_for_a_medal_is_no_win() {
    let mut state = flawless_lap();
    state.cars[0].timing.laps[0].milliseconds *= 2;
    assert!(!GrandPrix::is_won(&state));
    assert_eq!(GrandPrix::cause_of_loss(&state), phrase!("grand-prix-loss-slow"));
}

#[test]
fn a_finish_with_no_timed_lap_is_no_win() {
    let mut state = flawless_lap();
    state.cars[0].timing.laps[0].is_driven = false;
    assert!(!GrandPrix::is_won(&state));
    assert_eq!(GrandPrix::cause_of_loss(&state), phrase!("grand-prix-loss-offs"));
}
