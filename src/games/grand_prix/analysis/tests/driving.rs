//! Tests of the simulator, the bot and ghosts, and of the rules that take a driver to test.

use std::{
    f32::consts::{FRAC_PI_2, TAU},
    sync::{Arc, LazyLock},
};

use super::{Race, built_in_levels, race};
use crate::{
    engine::{Game, Medal, Rng, vector},
    formats::BuiltInLevels,
    games::grand_prix::analysis::{Bot, Ghost, Line, MedalTimes, Plan},
    games::grand_prix::rules::{
        Attempt, Chassis, Controls, Downforce, Entry, GrandPrix, Grid, Input, Knot, Level, State,
        Track, Tyres,
        test_support::{alone, assert_in, bridged_eight, hold, needle, started},
    },
};

/// Two laps by the bot alone, with the set-up of the best plan.
struct TimeTrial {
    level: Level,
    plan: Plan,
    race: Race,
}

impl TimeTrial {
    fn run(level: Level) -> Self {
        let level = Level { laps: 2, ..level };
        let track = Track::new(&level).unwrap();
        let plan = Plan::best(&track, &Line::new(&track), None, None);
        let race = race(&level, alone(plan.entry));
        Self { level, plan, race }
    }

    #[track_caller]
    fn assert_clean_and_within_a_tenth_of_the_ideal(&self, name: &str) {
        let timing = &self.race.state.cars[0].timing;
        let ratio = timing.best_lap().unwrap() as f32 / 1000.0 / self.plan.seconds();
        assert_in(ratio, 1.0..1.1, name);
        assert_eq!(timing.penalty, 0, "{name}");
    }
}

/// A time trial on each built-in track, run once for all the tests.
static TRIALS: LazyLock<Vec<TimeTrial>> =
    LazyLock::new(|| built_in_levels().map(TimeTrial::run).collect());

#[test]
fn the_bot_laps_every_built_in_track_cleanly_within_a_tenth_of_the_ideal() {
    for trial in TRIALS.iter() {
        trial.assert_clean_and_within_a_tenth_of_the_ideal(&trial.level.name);
    }
}

#[test]
fn the_sectors_add_up_to_the_lap() {
    for trial in TRIALS.iter() {
        let timing = &trial.race.state.cars[0].timing;
        let sum: u32 = (3..6).filter_map(|sector| timing.sector(sector)).sum();
        assert_eq!(sum, timing.laps[1].milliseconds);
    }
}

#[test]
fn a_ghost_repeats_the_best_lap() {
    for trial in TRIALS.iter() {
        let track = &trial.race.state.track;
        let timing = &trial.race.state.cars[0].timing;
        let ghost = Ghost::from_race(&trial.level, &trial.race.inputs).unwrap();
        assert_eq!(Some(ghost.milliseconds), timing.best_lap());

        let split = ghost.seconds_to(track.sector_ends[0]);
        let timed_split = timing.sector(3).unwrap() as f32 / 1000.0;
        assert_in((split - timed_split).abs(), ..0.02, "error in the first split");

        let at = ghost.pose(split).unwrap().at;
        let line = track.station(track.station_at(track.sector_ends[0]));
        assert_in((at - line.at).length(), ..12.0, "metres from the sector's end");
    }
}

#[test]
fn an_outcome_holds_the_set_up_and_the_laps() {
    for TimeTrial { plan, race, .. } in TRIALS.iter() {
        let expected = Attempt { entry: plan.entry, laps: race.state.cars[0].timing.laps.clone() };
        assert_eq!(Attempt::from_outcome(&GrandPrix::outcome(&race.state), 0), Some(expected));
    }
}

#[test]
fn the_fast_track_wants_low_downforce_and_the_twisty_one_high() {
    assert_eq!(TRIALS[0].plan.entry.downforce, Downforce::Low);
    assert_eq!(TRIALS[1].plan.entry.downforce, Downforce::High);
}

#[test]
fn soft_tyres_win_a_lap_and_hard_ones_a_long_race() {
    let level = Level { laps: 14, ..GrandPrix::starter() };
    let cars = [Tyres::Soft, Tyres::Medium, Tyres::Hard]
        .map(|tyres| race(&level, alone(Entry { tyres, ..Entry::default() })).state.cars.remove(0));

    let first_laps = cars.each_ref().map(|car| car.timing.laps[0].milliseconds);
    assert!(first_laps.is_sorted_by(|a, b| a < b), "{first_laps:?}");
    let wear = cars.each_ref().map(|car| car.wear);
    assert!(wear.is_sorted_by(|a, b| a > b), "{wear:?}");
    let [soft, _, hard] = cars.map(|car| car.timing.lap_start());
    assert_in(hard, ..soft, "race time on hard tyres");
}

#[test]
fn two_bots_race_without_a_penalty() {
    let quick = Entry { tyres: Tyres::Soft, downforce: Downforce::Low, chassis: Chassis::Kestrel };
    for level in built_in_levels().map(|level| Level { laps: 1, ..level }) {
        let state = race(&level, Grid { second: Some(quick), ..Grid::default() }).state;
        let penalties: Vec<_> = state.cars.iter().map(|car| car.timing.penalty).collect();
        assert_eq!(penalties, [0, 0], "{}", level.name);
    }
}

#[test]
fn the_simulator_agrees_with_the_physics_of_a_circle() {
    const RADIUS: f32 = 100.0;
    let knot = |nth: u8| {
        let angle = f32::from(nth) * TAU / 90.0;
        Knot { at: vector(angle.cos(), (angle - FRAC_PI_2).cos()) * RADIUS, width: 5.0 }
    };
    let track = Track::new(&Level::from_knots("", (0..90).map(knot).collect())).unwrap();
    assert_in((track.length - 628.3).abs(), ..0.5, "error in the length");

    let entry = Entry::default();
    let speed = track.length / Plan::ideal(&track, &Line::new(&track), entry).seconds();
    let limits = entry.limits(speed, entry.grip(0.0, track.rules));
    let demand =
        vector(speed * speed / RADIUS / limits.turning, limits.resistance / limits.driving);
    assert_in((demand.length() - 1.0).abs(), ..0.04, "error in the grip used");
}

#[test]
fn a_car_that_stands_retires_once_its_rival_has_finished() {
    let level = Level { laps: 1, ..GrandPrix::starter() };
    let mut state = started(&level, Grid { second: Some(Entry::default()), ..Grid::default() });
    let mut bot = Bot::new(Arc::new(Line::new(&state.track)));
    while state.is_racing(1) {
        state.step(Input { cars: [Controls::NONE, bot.choose(&state, 1)], grid: None }).unwrap();
    }
    let held = hold(&mut state, [Controls::NONE; 2], State::is_over);
    assert_in(held.seconds, 19.9..20.1, "seconds to retire");
    assert_eq!(state.winner(), Some(1));
    assert_eq!(state.total_time(0), None);
}

/// Returns a star-shaped track, which may have errors.
fn random_level(rng: &mut Rng, width: f32) -> Level {
    let count = 4 + rng.below(14);
    let size = 80.0 + rng.below(200) as f32;
    let knot = |nth: usize| {
        let angle = nth as f32 / count as f32 * TAU;
        let reach = 0.15 + rng.below(100) as f32 / 100.0;
        Knot { at: vector(angle.cos(), angle.sin()) * size * reach, width }
    };
    Level::from_knots("", (0..count).map(knot).collect())
}

#[test]
fn the_bot_is_within_a_tenth_of_the_ideal_on_needles_and_on_random_tracks_of_any_width() {
    let mut rng = Rng::new(5);
    let widths = [5.0, 8.0, 12.0, 20.0, 40.0].repeat(3);
    let random = widths.into_iter().map(|width| random_level(&mut rng, width));
    let needles = [needle(5.0, 40.0), needle(8.0, 15.0), needle(8.0, 25.0), needle(14.0, 20.0)];
    let valid: Vec<_> = random.chain(needles).filter(|level| State::new(level).is_ok()).collect();
    assert_in(valid.len(), 16.., "valid tracks");
    for (nth, level) in valid.into_iter().enumerate() {
        TimeTrial::run(level).assert_clean_and_within_a_tenth_of_the_ideal(&format!("track {nth}"));
    }
}

#[test]
fn the_bot_finishes_a_hairpin_that_only_just_has_room_to_turn() {
    let state = race(&needle(9.0, 8.0), Grid::default()).state;
    assert_ne!(state.total_time(0), None);
}

#[test]
fn the_bot_laps_a_track_with_a_bridge() {
    TimeTrial::run(bridged_eight()).assert_clean_and_within_a_tenth_of_the_ideal("the eight");
}

#[test]
fn the_bots_best_lap_on_every_built_in_track_earns_gold() {
    for TimeTrial { level, plan, race } in TRIALS.iter() {
        let best_lap = race.state.cars[0].timing.best_lap().unwrap();
        let medal = MedalTimes::new(plan.seconds(), 2).earned(best_lap);
        assert_eq!(medal, Some(Medal::Gold), "{}", level.name);
    }
}

/// The manual compares the model with real pole laps, which holds only while these do.
#[test]
fn the_ideal_laps_of_the_built_in_tracks_are_those_of_the_published_model() {
    let milliseconds = TRIALS.iter().map(|trial| (trial.plan.seconds() * 1000.0).round() as u32);
    assert_eq!(milliseconds.collect::<Vec<_>>(), [53_830, 39_388, 43_249]);
}
