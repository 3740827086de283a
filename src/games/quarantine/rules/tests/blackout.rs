//! Tests of how a blackout changes fighting, supplies and the boss.

use super::*;

#[test]
fn rounds_are_scarce() {
    let rounds = |moves| played_in_the_dark(&[(5, Thing::Ammunition)], moves).officers[0].rounds;
    assert_eq!(["wait", "right 30"].map(rounds), [24, 36]);
}

#[test]
fn the_surplus_of_rounds_is_carried_on_with_a_small_gift() {
    assert_eq!(played_in_the_dark(&[(5, Thing::Ammunition)], "right 30").spare_rounds(), 18);
}

#[test]
fn a_shot_wakes_the_infected_from_afar_and_a_blow_does_not() {
    let wakes = |rounds| {
        let mut state = played_in_the_dark(&[(20, Thing::Infected(Breed::Shambler))], "wait");
        state.officers[0].rounds = rounds;
        play(&mut state, "fire, wait 5");
        state.infected[0].activity != Activity::Idle
    };
    assert_eq!([1, 0].map(wakes), [true, false]);
}

/// Returns how far an officer walks in one step, from close beside a shambler.
fn stride_beside(mut state: State, activity: Activity) -> f32 {
    add_shambler(&mut state, 0.5);
    state.infected[0].activity = activity;
    let from = state.officers[0].at;
    play(&mut state, "right");
    (state.officers[0].at.x - from.x) / Officer::SPEED
}

#[test]
fn the_infected_slow_down_an_officer_who_pushes_past() {
    let share = stride_beside(played_in_the_dark(&[], "wait"), Activity::Hunting);
    assert!((share - 0.35).abs() < 0.01, "{share}");
}

#[test]
fn the_stunned_let_an_officer_pass() {
    let share = stride_beside(played_in_the_dark(&[], "wait"), Activity::Stunned(50));
    assert!((share - 1.0).abs() < 0.01, "{share}");
}

#[test]
fn the_infected_lurch_on_as_they_wind_up_only_in_a_blackout() {
    let has_moved = |mut state: State| {
        add_shambler(&mut state, 3.0);
        state.infected[0].activity = Activity::WindingUp(20);
        let from = state.infected[0].at;
        play(&mut state, "wait 10");
        state.infected[0].at != from
    };
    assert_eq!(
        [played(&[], "wait"), played_in_the_dark(&[], "wait")].map(has_moved),
        [false, true]
    );
}

#[test]
fn the_infected_are_quicker_in_a_blackout() {
    let walked = |mut state: State| {
        play(&mut state, "wait 60");
        8.5 - state.infected[0].at.x
    };
    let things = [(8, Thing::Infected(Breed::Shambler))];
    let factor = walked(played_in_the_dark(&things, "")) / walked(played(&things, ""));
    assert!((factor - 1.2).abs() < 0.01, "{factor}");
}

#[test]
fn stunning_takes_one_puff_and_a_third_of_the_extinguisher() {
    let mut state = played_in_the_dark(&[], "left 30");
    add_shambler(&mut state, 2.0);
    play(&mut state, "use 31");
    assert!(state.infected[0].is_stunned(), "{:?}", state.infected[0]);
    assert_eq!(state.officers[0].foam, Some(Officer::MAX_FOAM - 200 + 30));
}

#[test]
fn a_prop_hurts_the_stunned_twice_as_much() {
    let damage = |activity| {
        let mut state = played_in_the_dark(&[(4, Thing::Prop(Prop::Keyboard))], "right 10");
        add_shambler(&mut state, 1.5);
        state.infected[0].activity = activity;
        play(&mut state, "use");
        Breed::Shambler.health(1) - state.infected[0].health
    };
    assert_eq!([Activity::Hunting, Activity::Stunned(50)].map(damage), [2, 4]);
}

#[test]
fn nothing_comes_out_of_a_great_source() {
    assert_eq!(played_in_the_dark(&[(30, Thing::GreatSource)], "wait 2000").infected.len(), 0);
}

#[test]
fn foam_passes_over_a_guarded_source_for_an_ordinary_one() {
    let things = [(2, Thing::GreatSource), (4, Thing::Source), (36, Thing::Infected(Breed::Boss))];
    let state = played_in_the_dark(&things, "left 20, right 20, use 100");
    assert_eq!(Vec::from_iter(state.sources.iter().map(|source| source.is_great)), [true]);
}

#[test]
fn a_boss_charges_again_sooner_once_it_is_half_beaten() {
    let cooldown = |health| {
        let mut state = played_in_the_dark(&[(9, Thing::Infected(Breed::Boss))], "wait");
        state.infected[0] = Infected { health, charge_cooldown: 0, ..state.infected[0] };
        play(&mut state, "wait");
        state.infected[0].charge_cooldown
    };
    assert_eq!([76, 75].map(cooldown), [330, 200]);
}
