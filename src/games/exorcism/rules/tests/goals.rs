//! Goals and guards.

use super::games::hall;
use crate::{
    engine::{Game, GameResult, Medal},
    games::exorcism::rules::{
        Action, Actor, Exorcism, GhostId, Goal, Guard, Input, Level, Refusal, State, script::Moves,
    },
    grid::{Direction, Orientation, Pose},
};

/// Returns the hall with a goal of one round.
fn one_round() -> Level {
    Level { goal: Some(Goal::of_rounds(1)), ..hall() }
}

/// Returns the hall with a guard in the spawn's row.
fn guarded(script: &str) -> Level {
    let guard = Guard { pose: Pose::new(4, 1, Direction::Left), script: script.into() };
    Level { guards: vec![guard], ..hall() }
}

fn state_after(level: &Level, moves: &str) -> State {
    let mut state = State::new(level).unwrap();
    for input in Moves::parse(moves).unwrap().inputs() {
        state.step(input).unwrap();
    }
    state
}

#[test]
fn the_shot_that_ends_the_last_round_wins() {
    let outcome = Exorcism::outcome(&state_after(&one_round(), "down 2, right, fire"));
    assert_eq!(outcome.result, GameResult::Won { seat: 0 });
    assert_eq!(outcome.summary, "1 round won in 4 steps");
}

#[test]
fn no_input_is_taken_after_a_win() {
    let mut state = state_after(&one_round(), "down 2, right, fire");
    assert_eq!(state.step(Input::new(0, Action::Fire)), Err(Refusal::GameOver));
    assert_eq!(state.step(Input::WAIT), Err(Refusal::GameOver));
}

#[test]
fn a_guards_death_does_not_end_the_round() {
    let state = state_after(&guarded(""), "fire");
    let alive: Vec<bool> = state.ghosts().map(|ghost| ghost.alive).collect();
    assert_eq!(alive, [false, true]);
    assert_eq!(state.round(), 1);
}

#[test]
fn an_error_in_a_guards_script_names_the_guard() {
    let problems = guarded("left, frie").check();
    assert_eq!(
        problems[0].message,
        "Guard 1's script, line 1, column 7: unknown word `frie`; did you mean `fire`?"
    );
}

#[test]
fn a_guard_and_its_script_turn_with_the_level() {
    let mut level = guarded("left, fire # west");
    level.turn(Orientation::FLIP_X);
    let flipped =
        Guard { pose: Pose::new(3, 1, Direction::Right), script: "right, fire # west".into() };
    assert_eq!(level.guards, [flipped]);
}

#[test]
fn removing_a_guard_leaves_the_first_ghost() {
    let mut level = guarded("fire");
    level.remove(Actor::Ghost(GhostId::Guard(0)));
    assert_eq!(level, hall());
}

#[test]
fn gold_is_for_par_and_silver_for_half_as_much_again() {
    let medals = [1, 21, 22, 31, 32].map(|steps| Medal::earned(steps, 21).name());
    assert_eq!(medals, ["gold", "gold", "silver", "silver", "bronze"]);
}

#[test]
fn the_next_medal_is_the_nearest_better_one() {
    assert_eq!(Medal::next(21, 21), None);
    assert_eq!(Medal::next(31, 21), Some((Medal::Gold, 10)));
    assert_eq!(Medal::next(32, 21), Some((Medal::Silver, 1)));
    // No win earns silver at a par of 1.
    assert_eq!(Medal::next(2, 1), Some((Medal::Gold, 1)));
}
