//! Tests of the star that falls on a ship which lingers.

use super::{built_in_levels, level, wait_for_flight, wait_until};
use crate::{
    engine::vector,
    games::starfall::rules::{Event, FallingStar, Flight, Gift, Input, Level, Ship, State},
};

/// Starts a game with falling stars, one enemy of a kind above the ship, and a difficulty in per
/// cent. The enemy never dives.
fn with_enemy(kind: &str, percent: u32) -> State {
    let waves = format!("[(at: 0, kind: {kind}, slots: [(4, 1)])]");
    let level = level(&format!("difficulty: [(0, {percent})], waves: {waves}"));
    let mut state = State::new(&Level { has_falling_stars: true, ..level }, 1, 0).unwrap();
    state.until_dive = f32::MAX;
    state
}

/// Returns a game in which a star's warning has just begun over the ship, far from the only moth.
fn warned() -> State {
    let mut state = with_enemy("Moth", 100);
    state.ship.position.x = 280.0;
    wait_until(&mut state, |state| state.star.is_some());
    state
}

/// Plays 1,000 steps, and returns the step of the first warning. `steer` takes the step's number.
fn first_warning(mut state: State, steer: impl Fn(u32) -> Input) -> Option<u32> {
    (1..=1000).find(|&step| {
        let events = state.step(steer(step)).unwrap();
        events.iter().any(|event| matches!(event, Event::StarSighted))
    })
}

/// Returns steering that goes `steps` steps to the right, and as many back, again and again.
fn to_and_fro(steps: u32) -> impl Fn(u32) -> Input {
    move |step| {
        let side = if (step / steps).is_multiple_of(2) { 1 } else { -1 };
        Input { x: side * Input::KEY_STRENGTH, ..Input::WAIT }
    }
}

/// Waits until the star has gone.
fn let_it_fall(state: &mut State) {
    while state.star.is_some() {
        state.step(Input::WAIT).unwrap();
    }
}

/// Lets a star fall on the first enemy once that is in its slot, with the ship out of harm's way.
fn strike_enemy(state: &mut State) {
    wait_for_flight(state, Flight::InFormation);
    let x = state.enemies[0].position.x;
    state.star = Some(FallingStar { x, age: FallingStar::WARNING_STEPS });
    wait_until(state, |state| state.star.is_none());
}

/// Holds fire at one place until the game is over. A new ship is put there too.
fn camped(level: &Level, seed: u64, (x, y): (f32, f32)) -> State {
    let mut state = State::new(level, seed, 0).unwrap();
    while !state.is_over() {
        state.ship.position = Ship::confined(vector(x, y));
        state.step(Input { fire: true, ..Input::WAIT }).unwrap();
    }
    state
}

/// The ship's start, the four corners of its room, and two places between.
const CAMPS: [(f32, f32); 7] =
    [(160., 332.), (0., 360.), (320., 360.), (0., 0.), (320., 0.), (95., 346.), (200., 250.)];

#[test]
fn a_warning_begins_after_three_seconds_of_lingering_under_enemies() {
    // The first wave is launched in step 76.
    assert_eq!(first_warning(with_enemy("Moth", 100), |_| Input::WAIT), Some(75 + 180));
}

#[test]
fn a_harder_game_allows_less_lingering() {
    assert_eq!(first_warning(with_enemy("Moth", 400), |_| Input::WAIT), Some(75 + 90));
}

#[test]
fn no_star_comes_for_a_ship_that_keeps_moving() {
    assert_eq!(first_warning(with_enemy("Moth", 100), to_and_fro(20)), None);
}

#[test]
fn a_ship_that_only_twitches_is_lingering() {
    assert_eq!(first_warning(with_enemy("Moth", 100), to_and_fro(2)), Some(75 + 180));
}

#[test]
fn no_star_falls_in_a_level_without_them() {
    let level = Level { has_falling_stars: false, ..with_enemy("Moth", 100).level().clone() };
    assert_eq!(first_warning(State::new(&level, 1, 0).unwrap(), |_| Input::WAIT), None);
}

#[test]
fn a_star_takes_a_ship_that_stays() {
    let mut state = warned();
    let_it_fall(&mut state);
    assert_eq!(state.ship.lives, 2);
}

#[test]
fn a_ship_may_wait_a_second_and_a_half_before_it_steps_aside() {
    let mut state = warned();
    for step in 0..95 {
        let x = if step < 90 { 0 } else { -Input::KEY_STRENGTH };
        state.step(Input { x, ..Input::WAIT }).unwrap();
    }
    let_it_fall(&mut state);
    assert_eq!(state.ship.lives, 3);
}

#[test]
fn a_ship_cannot_slip_through_a_star_by_flying_up_or_down() {
    for y in [-Input::MAX_STRENGTH, Input::MAX_STRENGTH] {
        for delay in 75..100 {
            let mut state = warned();
            state.ship.position.y = 270.0;
            for step in 0..120 {
                state.step(Input { y: if step < delay { 0 } else { y }, ..Input::WAIT }).unwrap();
            }
            assert_eq!(state.ship.lives, 2, "steering {y} after {delay} steps");
        }
    }
}

#[test]
fn a_shield_takes_a_star() {
    let mut state = warned();
    state.ship.collect(Gift::Shield);
    let_it_fall(&mut state);
    assert_eq!((state.ship.lives, state.ship.has_shield), (3, false));
}

#[test]
fn a_star_destroys_an_enemy_for_double_points() {
    let mut state = with_enemy("Leader", 100);
    strike_enemy(&mut state);
    assert_eq!((state.enemies.len(), state.score), (0, 300));
}

#[test]
fn a_star_strikes_a_boss_once() {
    let mut state = with_enemy("Boss", 100);
    strike_enemy(&mut state);
    assert_eq!(state.enemies[0].health, 70 - 15);
}

#[test]
fn holding_fire_without_moving_loses_first_watch_by_wave_10() {
    let first_watch = built_in_levels().next().unwrap();
    for camp in CAMPS {
        for seed in 0..15 {
            let wave = camped(&first_watch, seed, camp).schedule.launched;
            assert!(wave <= 10, "seed {seed} reached wave {wave} at {camp:?}");
        }
    }
}

#[test]
fn holding_fire_without_moving_wins_no_built_in_level() {
    for level in built_in_levels() {
        for (camp, seed) in CAMPS.into_iter().zip(0..) {
            assert_eq!(camped(&level, seed, camp).ship.lives, 0, "{} at {camp:?}", level.name);
        }
    }
}
