//! Ghosts that replay the same round, which the rules handle as one.

use super::games::hall;
use crate::{
    games::exorcism::rules::{Action, Event, Input, Level, State},
    grid::{Cell, Direction, Pose},
};

/// Returns a game in which two spawns face each other, after some rounds won by the first shot.
fn duel_after(rounds: usize) -> State {
    let spawns = vec![Pose::new(1, 3, Direction::Right), Pose::new(5, 3, Direction::Left)];
    let mut state = State::new(&Level { spawns, ..hall() }).unwrap();
    for _ in 0..rounds {
        state.step(Input::new(0, Action::Fire)).unwrap();
    }
    state
}

#[test]
fn every_repeated_round_still_adds_a_ghost() {
    let state = duel_after(50_000);
    let count_on = |x| state.ghosts().filter(|ghost| ghost.pose.at == Cell::new(x, 3)).count();
    assert_eq!(state.round(), 50_001);
    assert_eq!([count_on(1), count_on(5), count_on(6)], [25_000, 25_000, 1]);
}

#[test]
fn a_shot_through_any_number_of_twins_is_one_event() {
    let events = duel_after(1_000).advance(Input::new(0, Action::Fire)).unwrap();
    let kills: Vec<Event> = events.into_iter().filter(|event| event.kills_ghost()).collect();
    let kill = |ghost, x| Event::GhostKilled { ghost, at: Cell::new(x, 3) };
    assert_eq!(kills, [kill(0, 6), kill(2, 5)]);
}

#[test]
fn each_twin_of_a_ghost_that_is_shot_counts_as_killed() {
    let before = duel_after(6);
    let events = before.clone().advance(Input::new(0, Action::Fire)).unwrap();
    let killed: Vec<usize> = (0..7).filter(|&ghost| before.is_killed_in(&events, ghost)).collect();
    assert_eq!(killed, [0, 2, 4, 6]);
}

#[test]
fn the_oldest_twin_is_named_as_the_killer() {
    let mut state = duel_after(6);
    state.step(Input::new(0, Action::Wait)).unwrap();
    assert_eq!(state.death(0).map(|death| death.by), Some(2));
}
