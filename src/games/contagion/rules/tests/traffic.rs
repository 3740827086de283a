//! Tests of solid vehicles.

use super::*;
use crate::engine::{Rng, Vector};

/// Returns the plaza with solid vehicles.
fn solid_plaza(things: &[(i32, i32, Thing)]) -> Level {
    Level { has_solid_vehicles: true, ..plaza(things) }
}

/// Returns the deepest overlap of any two vehicles, moving or parked, in cells. It is 0 if none
/// overlap.
fn deepest_overlap(state: &State) -> f32 {
    let moving = state.enemies.iter().map(|enemy| (enemy.at, enemy.kind.clearance()));
    let parked = state.meals.iter().filter(|meal| meal.is_parked());
    let all: Vec<_> = moving.chain(parked.map(|meal| (meal.at, Meal::CLEARANCE))).collect();
    let mut deepest = 0.0_f32;
    for (index, &(at, clearance)) in all.iter().enumerate() {
        for &(other, its_clearance) in &all[..index] {
            deepest = deepest.max(clearance + its_clearance - (at - other).length());
        }
    }
    deepest
}

/// Holds an input for some steps with a dog who never tires, and returns the deepest overlap.
fn drive(state: &mut State, input: Input, steps: u32) -> f32 {
    let mut deepest = 0.0_f32;
    for _ in 0..steps {
        state.dog.energy = state.dog.form.max_energy();
        state.step(input).unwrap();
        deepest = deepest.max(deepest_overlap(state));
    }
    deepest
}

/// Returns the deepest overlap while a beast wanders through a city for 40 seconds.
fn overlap_while_wandering(level: &Level, seed: u64) -> f32 {
    let mut state = start_as(&Level { growth: [9999; 4], ..level.clone() }, Form::Beast);
    let mut rng = Rng::new(seed);
    let mut key = || rng.below(3) as i8 - 1;
    (0..40)
        .map(|_| drive(&mut state, Input { x: key(), y: key(), ..Input::WAIT }, 60))
        .fold(0.0, f32::max)
}

/// Puts an enemy in the middle of a cell, and returns where that is.
fn add(state: &mut State, kind: EnemyKind, [x, y]: [i32; 2], activity: Activity) -> Vector {
    let at = Cell::new(x, y).centre();
    state.enemies.push(Enemy::new(kind, at, activity));
    at
}

#[test]
fn no_two_vehicles_ever_overlap_in_the_built_in_cities() {
    for (level, seed) in [(la_boca(), 1), (la_boca(), 2), (Contagion::starter(), 3)] {
        let deepest = overlap_while_wandering(&level, seed);
        assert!(deepest < 1e-4, "{deepest} in {}, with seed {seed}", level.name);
    }
}

#[test]
fn without_the_rule_they_overlap_as_they_always_did() {
    let level = Level { has_solid_vehicles: false, ..Contagion::starter() };
    let deepest = overlap_while_wandering(&level, 3);
    assert!(deepest >= 2.0 * EnemyKind::Lorry.clearance(), "{deepest}");
}

#[test]
fn a_convoy_comes_in_one_lorry_at_a_time() {
    let mut state = start_as(&solid_plaza(&[(70, 5, Thing::Entry(Force::Army))]), Form::Beast);
    let counts = [0; 4].map(|_| {
        hold(&mut state, Input::WAIT, 45);
        state.enemies.iter().filter(|enemy| enemy.kind == EnemyKind::Lorry).count()
    });
    assert_eq!(counts, [0, 1, 2, 3]);
}

#[test]
fn a_car_parked_beside_an_entry_keeps_nobody_out() {
    let things = [(70, 5, Thing::Entry(Force::Army)), (71, 5, Thing::Food(Food::Hatchback))];
    let mut state = start_as(&solid_plaza(&things), Form::Beast);
    assert_eq!(drive(&mut state, Input::WAIT, 46), 0.0);
    assert_eq!(state.enemies.last().map(|enemy| enemy.kind), Some(EnemyKind::Lorry));
}

#[test]
fn a_crowd_of_vehicles_gets_through_a_gap_of_one_cell() {
    let mut state = start_as(&solid_plaza(&[]), Form::Stray);
    state.open.fill([Area::spanning(Cell::new(60, 1), Cell::new(60, 19))], false);
    state.open.fill([Area::from_cell(Cell::new(60, 10))], true);
    let kinds = [EnemyKind::Lorry, EnemyKind::Lorry, EnemyKind::Tank, EnemyKind::PatrolCar];
    for (kind, cell) in kinds.into_iter().zip([[62, 8], [62, 12], [64, 10], [66, 12]]) {
        add(&mut state, kind, cell, Activity::Chasing);
    }
    let deepest = drive(&mut state, Input::WAIT, 600);
    assert!(deepest < 1e-4, "{deepest}");
    for enemy in &state.enemies[..kinds.len()] {
        assert!(enemy.at.x < 60.0, "{enemy:?}");
    }
}

#[test]
fn a_lorry_shoves_its_way_through_a_row_of_parked_cars() {
    let cars: Vec<_> = (1..20).map(|y| (45, y, Thing::Food(Food::Hatchback))).collect();
    let mut state = start_as(&solid_plaza(&cars), Form::Stray);
    add(&mut state, EnemyKind::Lorry, [48, 10], Activity::Chasing);
    let deepest = drive(&mut state, Input::WAIT, 420);
    assert!(deepest < 1e-4, "{deepest}");
    assert!(state.enemies[0].at.x < 40.0, "{:?}", state.enemies[0]);
}

#[test]
fn a_cyclist_rides_round_a_parked_car_and_hardly_moves_it() {
    let mut state = start_as(&solid_plaza(&[(45, 10, Thing::Food(Food::Hatchback))]), Form::Stray);
    add(&mut state, EnemyKind::Cyclist, [50, 10], Activity::Chasing);
    drive(&mut state, Input::WAIT, 200);
    assert!(state.enemies[0].at.x < 43.0, "{:?}", state.enemies[0]);
    let car = state.meals[0];
    assert!(car.at.is_within(0.3, car.home.centre()), "{car:?}");
}

#[test]
fn one_that_aims_is_not_pushed_off_its_warning() {
    let mut state = start_as(&solid_plaza(&[]), Form::Stray);
    let at = add(&mut state, EnemyKind::Motorbike, [40, 10], Activity::Aiming(200));
    add(&mut state, EnemyKind::Tank, [42, 10], Activity::Chasing);
    drive(&mut state, Input::WAIT, 60);
    assert_eq!(state.enemies[0].at, at);
}

#[test]
fn an_eaten_car_comes_back_only_when_its_place_is_clear() {
    let mut state = start_as(&solid_plaza(&[(45, 10, Thing::Food(Food::Hatchback))]), Form::Stray);
    state.meals[0].respawn_in = Some(0);
    add(&mut state, EnemyKind::Lorry, [45, 10], Activity::Recovering(30));
    hold(&mut state, Input::WAIT, 30);
    assert!(!state.meals[0].is_there(), "it came back under the lorry");
    hold(&mut state, Input::WAIT, 60);
    assert!(state.meals[0].is_there(), "it did not come back");
}
