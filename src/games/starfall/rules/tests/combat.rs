//! Tests of shots, points, gifts and lives.

use super::{wait_for_flight, wait_until, with_wave};
use crate::{
    engine::Vector,
    games::starfall::rules::{Flight, Gift, Input, State, shot::Shot},
};

/// Hits the first enemy with one shot, and returns the points that it earns.
fn shoot(state: &mut State) -> u64 {
    let before = state.score;
    state.shots.push(Shot { position: state.enemies[0].position, velocity: Vector::ZERO });
    state.step(Input::WAIT).unwrap();
    state.score - before
}

/// Shoots the first enemy until none is left, and returns how many there are after each shot.
fn shoot_all(state: &mut State) -> Vec<usize> {
    let mut counts = Vec::new();
    while !state.enemies.is_empty() {
        shoot(state);
        counts.push(state.enemies.len());
    }
    counts
}

/// Returns a game with an asteroid in sight, whose wave leaves a gun.
fn with_asteroid() -> State {
    let mut state = with_wave("kind: Asteroid, gift: Gun");
    wait_until(&mut state, |state| {
        state.enemies.first().is_some_and(|rock| rock.position.y > 40.0)
    });
    state
}

#[test]
fn divers_score_more_and_a_leader_takes_two_hits() {
    let cases: [(&str, Flight, &[u64]); 6] = [
        ("Moth", Flight::InFormation, &[50]),
        ("Moth", Flight::Diving, &[100]),
        ("Wasp", Flight::InFormation, &[80]),
        ("Wasp", Flight::Diving, &[160]),
        ("Leader", Flight::InFormation, &[0, 150]),
        ("Leader", Flight::Diving, &[0, 400]),
    ];
    for (kind, flight, expected) in cases {
        let mut state = with_wave(&format!("kind: {kind}"));
        wait_for_flight(&mut state, flight);
        let points: Vec<u64> = expected.iter().map(|_| shoot(&mut state)).collect();
        assert_eq!(points, expected, "{kind}, {flight:?}");
        assert_eq!(state.enemies.len(), 0, "{kind}, {flight:?}");
    }
}

#[test]
fn an_asteroid_splits_twice() {
    let mut state = with_asteroid();
    assert_eq!(shoot_all(&mut state), [1, 1, 2, 3, 4, 3, 2, 1, 0]);
    assert_eq!(state.score, 20 + 2 * 50 + 4 * 100);
}

#[test]
fn the_last_of_a_wave_leaves_its_gift_for_the_ship_to_catch() {
    let mut state = with_asteroid();
    shoot_all(&mut state);
    assert_eq!(state.gifts.len(), 1);

    state.ship.position.x = state.gifts[0].motion.position.x;
    wait_until(&mut state, |state| state.gifts.is_empty());
    state.step(Input { fire: true, ..Input::WAIT }).unwrap();
    assert_eq!(state.shots.len(), 2);
}

#[test]
fn a_boss_takes_many_hits_and_its_points_can_earn_a_life() {
    let mut state = with_wave("kind: Boss");
    wait_for_flight(&mut state, Flight::InFormation);
    state.score = 19_000;
    let hits_survived = (0..1000).position(|_| shoot(&mut state) == 5000).unwrap();
    assert!(hits_survived > 50, "{hits_survived}");
    assert_eq!(state.ship.lives, 4);
}

#[test]
fn a_shield_takes_one_hit_and_then_lives_go_until_the_game_is_lost() {
    let mut state = with_wave("kind: Moth");
    state.ship.collect(Gift::Shield);
    for lives in [3, 2, 1, 0] {
        state.ship.invulnerable_steps = 0;
        state.ship.absent_steps = 0;
        state.enemy_shots.push(Shot { position: state.ship.position, velocity: Vector::ZERO });
        state.step(Input::WAIT).unwrap();
        assert_eq!(state.ship.lives, lives);
        assert!(!state.ship.has_shield);
    }
    wait_until(&mut state, State::is_over);
    assert!(!state.is_won());
}
