//! Tests of how the infected reach their prey.

use super::*;

/// Waits for the first officer to be hurt, and returns the steps that it took.
fn steps_until_hurt(state: &mut State, limit: u32) -> u32 {
    for step in 0..limit {
        state.step(Input::WAIT).unwrap();
        if state.officers[0].health < Officer::MAX_HEALTH {
            return step;
        }
    }
    panic!("nobody was hurt in {limit} steps");
}

/// Returns the steps that a runner behind a door takes to hurt the officer, after some moves.
fn steps_through_a_door(moves: &str) -> u32 {
    let mut state = played(&[(4, Thing::Door), (6, Thing::Infected(Breed::Runner))], moves);
    steps_until_hurt(&mut state, 3000)
}

#[test]
fn a_closed_door_holds_the_infected_up() {
    let steps = steps_through_a_door("wait");
    assert!(steps > 500, "{steps}");
}

#[test]
fn a_door_that_is_opened_lets_the_infected_through() {
    let steps = steps_through_a_door("use");
    assert!(steps < 90, "{steps}");
}

#[test]
fn a_door_that_is_shut_again_holds_the_infected_up() {
    let steps = steps_through_a_door("use, wait, use");
    assert!(steps > 500, "{steps}");
}

#[test]
fn the_infected_come_round_a_wall_sooner_and_tougher_as_the_menace_rises() {
    let mut room = Room::walled(Size::new(9, 7));
    room.paint([Area::spanning(Cell::new(4, 1), Cell::new(4, 3))], Tile::Wall);
    let things = vec![
        (Cell::new(3, 1), Thing::Start),
        (Cell::new(5, 1), Thing::Infected(Breed::Brute)),
        (Cell::new(1, 5), Thing::Exit),
    ];
    let level = Level { layout: Layout::new(room, things), ..corridor(&[]) };
    let mut steps = Vec::new();
    let mut healths = Vec::new();
    for menace in 1..=4 {
        let mut state = State::new(&Level { menace, ..level.clone() }, 1).unwrap();
        steps.push(steps_until_hurt(&mut state, 2000));
        healths.push(state.infected[0].health);
    }
    assert!(steps.is_sorted_by(|a, b| a > b), "{steps:?}");
    assert!(healths.is_sorted_by(|a, b| a < b), "{healths:?}");
}

#[test]
fn the_infected_pass_the_dog_by_on_their_way_to_an_officer() {
    let dog = Thing::Survivor(Role::Dog, String::new());
    let state = played(&[(9, dog), (12, Thing::Infected(Breed::Runner))], "wait 400");
    assert!(state.officers[0].health < 100, "{:?}", state.officers[0]);
    assert_eq!(state.waiting[0].health, 60);
}
