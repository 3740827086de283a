//! Tests of torches, and of rooms that have not been opened.

use super::*;

const SHAMBLER: Thing = Thing::Infected(Breed::Shambler);

/// Returns whether a shambler shows, some cells to the right of an officer who faces right.
fn shows_at(cells: f32, things: &[(i32, Thing)]) -> bool {
    let mut state = played_in_the_dark(things, "right 170");
    add_shambler(&mut state, cells);
    state.is_visible(&state.infected[0])
}

#[test]
fn a_torch_shows_what_is_ahead_as_far_as_it_reaches() {
    assert_eq!([9.0, 10.0].map(|cells| shows_at(cells, &[])), [true, false]);
}

#[test]
fn what_is_behind_shows_only_when_it_is_close() {
    assert_eq!([-2.0, -4.0].map(|cells| shows_at(cells, &[])), [true, false]);
}

#[test]
fn a_source_shows_what_is_near_it() {
    assert!(shows_at(-6.0, &[(8, Thing::Source)]));
}

#[test]
fn a_gun_aims_behind_only_when_the_floor_is_lit() {
    let damage = |mut state: State| {
        add_shambler(&mut state, -5.0);
        play(&mut state, "fire");
        Breed::Shambler.health(1) - state.infected[0].health
    };
    assert_eq!(damage(played(&[], "right 170")), 3);
    assert_eq!(damage(played_in_the_dark(&[], "right 170")), 0);
}

#[test]
fn a_torch_takes_a_moment_to_swing_round() {
    let mut state = played_in_the_dark(&[], "right 170, left 3");
    assert!(state.officers[0].torch.x > 0.0, "{:?}", state.officers[0].torch);
    play(&mut state, "left 9");
    assert_eq!(state.officers[0].torch, vector(-1.0, 0.0));
}

#[test]
fn an_officer_who_backs_away_firing_keeps_the_torch_on_the_target() {
    let mut state = played_in_the_dark(&[], "right 170");
    add_shambler(&mut state, 4.0);
    play(&mut state, "fire, left+fire 20");
    assert_eq!(state.infected.len(), 0);
}

/// Returns a corridor with a classroom at its end, in which a shambler stands beside a student.
fn classroom(moves: &str) -> State {
    played_in_the_dark(&[(6, Thing::Door), (10, SHAMBLER), (11, student())], moves)
}

#[test]
fn a_room_is_hidden_until_its_door_is_opened() {
    let is_hidden = |moves| classroom(moves).is_hidden(Cell::new(11, 1).centre());
    assert_eq!(["right 20", "right 40"].map(is_hidden), [true, false]);
}

#[test]
fn a_room_stays_known_when_its_door_is_shut_again() {
    let state = classroom("right 32, use");
    assert!(!state.open.contains(Cell::new(6, 1)), "the door is still open");
    assert!(!state.is_hidden(Cell::new(11, 1).centre()));
}

#[test]
fn nothing_stirs_in_an_unopened_room_even_at_gunfire() {
    let state = classroom("right 20, fire 600");
    assert_eq!(state.infected[0].activity, Activity::Idle);
    assert_eq!(state.waiting[0].health, Survivor::MAX_HEALTH);
}

#[test]
fn the_infected_in_a_room_turn_on_its_survivors_once_it_is_opened() {
    let state = classroom("right 32, wait 120");
    assert_eq!(state.waiting[0].health, Survivor::MAX_HEALTH - 10);
}

#[test]
fn a_source_in_an_unopened_room_brings_nothing_out() {
    let spawned = |moves| played_in_the_dark(&[(6, Thing::Door), (30, Thing::Source)], moves);
    assert_eq!(spawned("wait 700").infected.len(), 0);
    assert_eq!(spawned("right 40, wait 660").infected.len(), 2);
}

#[test]
fn only_a_door_into_the_unknown_is_unexplored() {
    let doors = [(6, Thing::Door), (12, Thing::Door)];
    let unexplored = |moves| Vec::from_iter(played_in_the_dark(&doors, moves).unexplored_doors());
    assert_eq!(unexplored("wait"), [Cell::new(6, 1)]);
    assert_eq!(unexplored("right 40"), [Cell::new(12, 1)]);
}
