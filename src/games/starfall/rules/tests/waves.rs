//! Tests of how waves are launched and fly, and of the difficulty.

use super::{built_in_levels, wait_for_flight, wait_until, with_wave};
use crate::{
    engine::vector,
    games::starfall::rules::{Curve, Event, Flight, Input, Kind, Level, State, slot_centre},
    grid::Cell,
};

#[test]
fn an_enemy_flies_its_path_forms_up_dives_and_comes_back() {
    let mut state = with_wave("kind: Moth, path: [(20, 200), (250, 220)]");
    wait_until(&mut state, |state| !state.enemies.is_empty());
    assert!(!state.enemies[0].is_in_sight(), "it comes from outside");
    wait_until(&mut state, |state| state.enemies[0].position.is_within(4.0, vector(250.0, 220.0)));

    wait_for_flight(&mut state, Flight::InFormation);
    let position = state.enemies[0].position;
    assert!(position.is_within(18.5, slot_centre(Cell::new(4, 4))), "{position:?}");

    wait_until(&mut state, |state| state.enemies[0].position.y > 330.0);
    wait_for_flight(&mut state, Flight::InFormation);
}

#[test]
fn the_difficulty_follows_the_curve_and_runs_on_past_it_to_a_limit() {
    let curve = Curve::through([(0, 100), (10_000, 150), (20_000, 250)]);
    let scores = [0, 5000, 10_000, 15_000, 30_000, 9_000_000];
    assert_eq!(scores.map(|score| curve.difficulty_at(score)), [1.0, 1.25, 1.5, 2.0, 3.5, 10.0]);
}

/// How fiercely a level attacks in half a minute.
#[derive(Debug, Default)]
struct Attack {
    dives: usize,
    top_shot_speed: f32,
}

/// Measures the attack from a level's first moths on, with the score held still.
fn attack_at(level: &Level, score: u64) -> Attack {
    let first_wave = level.waves.iter().position(|wave| wave.kind == Kind::Moth).unwrap();
    let mut state = State::new(level, 1, first_wave).unwrap();
    let mut attack = Attack::default();
    while state.ticks < 1800 {
        state.score = score;
        state.ship.invulnerable_steps = 2;
        let events = state.step(Input::WAIT).unwrap();
        attack.dives += events.iter().filter(|event| matches!(event, Event::Dived)).count();
        for shot in &state.enemy_shots {
            attack.top_shot_speed = attack.top_shot_speed.max(shot.velocity.length());
        }
    }
    attack
}

#[test]
fn a_higher_score_brings_more_dives_and_quicker_shots() {
    for level in built_in_levels() {
        let attacks = [0, 20_000, 80_000].map(|score| attack_at(&level, score));
        let context = format!("{}: {attacks:?}", level.name);
        assert!(attacks.is_sorted_by(|a, b| a.dives < b.dives), "{context}");
        assert!(attacks.is_sorted_by(|a, b| a.top_shot_speed < b.top_shot_speed), "{context}");
    }
}

#[test]
fn a_wave_waits_for_a_clear_sky() {
    let mut state = with_wave("kind: Moth");
    wait_until(&mut state, |state| state.ticks == 900);
    assert_eq!(state.schedule.launched, 1);
}

/// Plays a level of two waves for up to 1,000 steps, removing each enemy soon after its launch.
fn cleared_game(is_endless: bool) -> State {
    let level = Level { is_endless, ..with_wave("kind: Moth").level().clone() };
    let mut state = State::new(&level, 1, 0).unwrap();
    while state.ticks < 1000 && !state.is_over() {
        state.step(Input::WAIT).unwrap();
        state.enemies.retain(|enemy| enemy.age < 5);
    }
    state
}

#[test]
fn a_level_is_won_after_its_last_wave() {
    let state = cleared_game(false);
    assert!(state.is_won());
    assert_eq!(state.schedule.launched, 2);
}

#[test]
fn an_endless_level_comes_round_again() {
    let state = cleared_game(true);
    assert!(!state.is_won());
    assert!(state.schedule.launched > 2, "{}", state.schedule.launched);
}

#[test]
fn a_game_that_starts_at_a_later_wave_has_the_points_for_those_before() {
    let state = State::new(with_wave("kind: Moth").level(), 1, 1).unwrap();
    assert_eq!(state.schedule.launched, 1);
    assert_eq!(state.score, 50);
}
