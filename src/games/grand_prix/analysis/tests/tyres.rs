//! Tests of what the choice of tyres is worth.

use super::{built_in_levels, race};
use crate::{
    formats::BuiltInLevels,
    games::grand_prix::{
        analysis::{CarChoice, IdealLap},
        rules::{
            Entry, GrandPrix, Level, RuleSet, State, Tyres,
            test_support::{alone, assert_in},
        },
    },
};

/// Returns the bot's race on some tyres.
fn race_on(level: &Level, tyres: Tyres) -> State {
    race(level, alone(Entry { tyres, ..Entry::default() })).state
}

/// Returns the seconds by which the bot's race is quicker on soft tyres than on hard ones.
fn advantage_of_soft(level: &Level) -> f32 {
    let [soft, hard] =
        [Tyres::Soft, Tyres::Hard].map(|tyres| race_on(level, tyres).total_time(0).unwrap());
    (hard as f32 - soft as f32) / 1000.0
}

fn sierra(laps: u32) -> Level {
    Level { laps, ..built_in_levels().last().unwrap() }
}

#[test]
fn soft_tyres_win_three_laps_by_several_seconds() {
    assert_in(advantage_of_soft(&sierra(3)), 4.0.., "seconds");
}

#[test]
fn hard_tyres_win_ten_laps_by_several_seconds() {
    assert_in(advantage_of_soft(&sierra(10)), ..-4.0, "seconds");
}

#[test]
fn a_classic_race_takes_as_long_as_it_did_when_released() {
    let classic = Level { rules: RuleSet::Classic, ..sierra(3) };
    let totals = [Tyres::Soft, Tyres::Hard].map(|tyres| race_on(&classic, tyres).total_time(0));
    assert_eq!(totals, [Some(138_487), Some(139_351)]);
}

#[test]
fn tyres_fade_within_a_lap_of_when_the_garage_says() {
    let state = race_on(&Level { laps: 8, ..GrandPrix::starter() }, Tyres::Soft);
    let is_fresh = |wear: u32| !RuleSet::Modern.is_fading(wear as f32 / 1000.0);
    let fresh_laps = state.cars[0].timing.laps.iter().filter(|lap| is_fresh(lap.wear)).count();
    let ideal = IdealLap::new(&state.track, CarChoice::Exactly(state.cars[0].entry));
    assert_in(ideal.laps_before_fading(Tyres::Soft), fresh_laps - 1..=fresh_laps + 1, "laps");
}
