//! Tests of the head start and of easy prey, which give a newcomer a first meal.

use super::*;
use crate::engine::Rng;

/// Starts the plaza with easy prey, and civilians in these columns of the dog's row.
fn start_among(columns: &[i32], form: Form) -> State {
    let civilians: Vec<_> = columns.iter().map(|&x| (x, 10, Thing::Food(Food::Civilian))).collect();
    start_as(&Level { has_easy_prey: true, ..plaza(&civilians) }, form)
}

/// Returns the step in which the first enemy comes.
fn first_arrival(level: &Level) -> u32 {
    let mut state = State::new(level, 1).unwrap();
    while state.enemies.is_empty() {
        state.step(Input::WAIT).unwrap();
    }
    state.ticks
}

/// Returns the speed of the last civilian, in tenths of a cell a second.
fn last_civilians_speed(state: &State) -> f32 {
    (state.meals.last().unwrap().velocity.length() * 600.0).round()
}

#[test]
fn a_head_start_holds_the_first_enemy_back_by_its_seconds() {
    let delayed = Level { head_start: 7, ..plaza(&[]) };
    assert_eq!(first_arrival(&delayed), first_arrival(&plaza(&[])) + 7 * 60);
}

#[test]
fn a_head_start_ends_when_she_grows() {
    let level = Level { head_start: 600, growth: [1, 100, 100, 100], ..plaza(&[]) };
    assert_eq!(first_arrival(&level), 151);
}

#[test]
fn a_civilian_who_trusts_her_comes_within_her_bite_and_stays() {
    let mut state = start_among(&[24], Form::Stray);
    hold(&mut state, Input::WAIT, 200);
    let distance = (state.meals[0].at - state.dog.at).length();
    assert!((0.9..Form::Stray.reach()).contains(&distance), "{distance}");
}

#[test]
fn nobody_greets_her_through_a_building() {
    let mut state = start_among(&[24], Form::Stray);
    assert!(state.is_greeting(&state.meals[0]), "nobody greets her in the open");
    state.open.fill([Area::from_cell(Cell::new(22, 10))], false);
    assert!(!state.is_greeting(&state.meals[0]), "she was seen through it");
}

#[test]
fn after_her_first_meal_the_others_run_but_slowly() {
    let mut state = start_among(&[21, 23], Form::Stray);
    hold(&mut state, BITE, 2);
    assert!(state.meals[1].velocity.x > 0.0, "{:?}", state.meals[1]);
    assert_eq!(last_civilians_speed(&state), 20.0);
}

#[test]
fn from_her_second_form_they_run_at_full_speed() {
    let mut state = start_among(&[23], Form::Hound);
    hold(&mut state, Input::WAIT, 1);
    assert_eq!(last_civilians_speed(&state), 29.0);
}

#[test]
fn eating_a_sign_frightens_nobody() {
    let level = Level { has_easy_prey: true, ..plaza(&[(21, 10, Thing::Food(Food::RoadSign))]) };
    let mut state = start_as(&level, Form::Stray);
    hold(&mut state, BITE, 2);
    assert_eq!(state.score, 30);
    assert!(state.is_trusted(), "she is feared");
}

#[test]
fn a_newcomer_who_only_holds_bite_eats_somebody_within_two_seconds() {
    for level in [la_boca(), Contagion::starter()] {
        let mut state = State::new(&level, 1).unwrap();
        hold(&mut state, BITE, 120);
        assert!(state.has_eaten_somebody, "in {}", level.name);
    }
}

#[test]
fn a_newcomer_who_stands_still_in_la_boca_is_unhurt_for_20_seconds_and_lives_for_35() {
    for seed in 0..4 {
        let mut state = State::new(&la_boca(), seed).unwrap();
        let events = hold(&mut state, Input::WAIT, 20 * 60);
        assert!(!events.iter().any(|event| matches!(event, Event::Hurt)), "seed {seed}");
        hold(&mut state, Input::WAIT, 15 * 60);
        assert_eq!(state.ending, None, "seed {seed}");
    }
}

#[test]
fn a_newcomer_who_wanders_and_never_bites_lives_for_30_seconds() {
    for level in [la_boca(), Contagion::starter()] {
        for seed in 0..3 {
            let mut state = State::new(&level, seed).unwrap();
            let mut rng = Rng::new(seed);
            for _ in 0..60 {
                let mut key = || rng.below(3) as i8 - 1;
                hold(&mut state, Input { x: key(), y: key(), ..Input::WAIT }, 30);
            }
            assert_eq!(state.ending, None, "seed {seed} in {}", level.name);
        }
    }
}
