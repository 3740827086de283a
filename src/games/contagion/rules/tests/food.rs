//! Tests of eating, hunger and streaks.

use strum::VariantArray;

use super::*;

#[test]
fn civilians_give_most_then_small_vehicles_then_lights_and_signs() {
    for (&food, worth) in Food::VARIANTS.iter().zip([10, 6, 6, 3, 3]) {
        let mut state = start_as(&plaza(&[(21, 10, Thing::Food(food))]), Form::Stray);
        state.dog.energy = 50;
        while state.meals[0].is_there() {
            assert!(state.ticks < 70, "{food:?} is still uneaten");
            state.step(BITE).unwrap();
        }
        assert_eq!(state.dog.growth, worth, "{food:?}");
        assert_eq!(state.dog.energy, 50 + worth as i32, "{food:?}");
        assert_eq!(state.score, 10 * worth, "{food:?}");
    }
}

#[test]
fn civilians_run_from_her() {
    let mut state = start_as(&plaza(&[(20, 8, Thing::Food(Food::Civilian))]), Form::Stray);
    hold(&mut state, BITE, 20);
    assert!(state.meals[0].at.y < 7.6, "{:?}", state.meals[0]);
}

#[test]
fn food_comes_back_only_once_she_is_away() {
    let mut state = start_as(&plaza(&[(21, 10, Thing::Food(Food::RoadSign))]), Form::Stray);
    hold(&mut state, BITE, 20);
    assert!(!state.meals[0].is_there(), "it was not eaten");
    hold(&mut state, Input::WAIT, 1600);
    assert!(!state.meals[0].is_there(), "it came back beside her");
    hold(&mut state, Input { x: 1, ..Input::WAIT }, 90);
    assert!(state.meals[0].is_there(), "it did not come back");
}

#[test]
fn a_streak_multiplies_points_until_she_pauses() {
    let signs: Vec<_> = (21..27).map(|x| (x, 10, Thing::Food(Food::RoadSign))).collect();
    let mut state = start_as(&plaza(&signs), Form::Stray);
    hold(&mut state, Input { x: 1, ..BITE }, 90);
    assert_eq!(state.score, 4 * 30 + 2 * 60);
    assert_eq!(state.multiplier(), 2);
    hold(&mut state, Input::WAIT, 130);
    assert_eq!(state.multiplier(), 1);
}

#[test]
fn a_dog_who_does_nothing_runs_out_of_energy() {
    let mut state = State::new(&plaza(&[]), 2).unwrap();
    while state.step(Input::WAIT).is_ok() {}
    assert_eq!(state.ending, Some(Ending::Exhausted));
    assert_eq!(state.dog.energy, 0);
}
