//! Tests of pinned games.

use super::games::hall;
use crate::{
    engine::Break,
    games::exorcism::rules::{Goal, Input, Level, Pin, State, script::Moves},
    grid::{Area, Cell, Direction, Orientation, Pose, Tile},
};

/// Pins a win in the hall, edits the level, and describes the pin's first break.
fn break_after(edit: impl FnOnce(&mut Level)) -> Option<String> {
    let mut level = hall();
    let inputs: Vec<Input> = Moves::parse("up, down 2, right, fire").unwrap().inputs().collect();
    level.pins = [Pin::new("Win".into(), &State::new(&level).unwrap(), &inputs)].into();
    edit(&mut level);
    let Break { step, cause } = level.pins[0].first_break(&State::new(&level).unwrap())?;
    Some(format!("{step}: {cause}"))
}

fn break_after_painting(x: i32, y: i32, tile: Tile) -> Option<String> {
    break_after(|level| level.room.paint([Area::from_cell(Cell::new(x, y))], tile))
}

fn break_with_moves(moves: &str) -> String {
    let replace_moves = |level: &mut Level| {
        level.pins = [Pin { moves: moves.into(), ..level.pins[0].clone() }].into();
    };
    break_after(replace_moves).unwrap()
}

#[test]
fn a_wall_out_of_the_way_breaks_nothing() {
    assert_eq!(break_after_painting(4, 1, Tile::Wall), None);
}

#[test]
fn removing_a_wall_that_was_bumped_breaks_a_pin() {
    let found = break_after_painting(1, 0, Tile::Floor).unwrap();
    assert_eq!(found, "1: the wall that stopped a move is gone");
}

#[test]
fn a_wall_on_the_route_breaks_a_pin() {
    assert_eq!(break_after_painting(1, 3, Tile::Wall).unwrap(), "3: a wall blocks the move");
}

#[test]
fn a_wall_in_the_line_of_fire_breaks_a_pin() {
    let found = break_after_painting(4, 3, Tile::Wall).unwrap();
    assert_eq!(found, "5: the shot no longer ends the round");
}

#[test]
fn a_ghost_that_shoots_the_player_breaks_a_pin() {
    let found = break_after(|level| level.script = "left, wait, fire".into()).unwrap();
    assert_eq!(found, "3: a player is shot");
}

#[test]
fn a_pin_turns_with_its_level() {
    assert_eq!(break_after(|level| level.turn(Orientation::CLOCKWISE)), None);
    assert_eq!(break_after(|level| level.turn(Orientation::FLIP_Y)), None);
}

#[test]
fn moves_that_do_not_parse_break_a_pin() {
    let found = break_with_moves("rigth");
    assert!(found.contains("line 1, column 1 of its moves"), "{found}");
}

#[test]
fn too_many_moves_break_a_pin() {
    let found = break_with_moves("wait 100001");
    assert!(found.contains("limit of 100,000 steps"), "{found}");
}

#[test]
fn a_refused_move_breaks_a_pin() {
    assert_eq!(break_with_moves("p2: up"), "1: the level has no player 2");
}

/// Pins a game of two rounds in the hall under one goal, and describes its break under another.
fn break_after_changing_goal(before: Option<usize>, after: Option<usize>) -> Option<String> {
    let mut level = Level { goal: before.map(Goal::of_rounds), ..hall() };
    level.spawns.push(Pose::new(4, 1, Direction::Left));
    let inputs: Vec<Input> = Moves::parse("down 2, right, fire 2").unwrap().inputs().collect();
    let pin = Pin::new("Win".into(), &State::new(&level).unwrap(), &inputs);
    level.goal = after.map(Goal::of_rounds);
    let Break { step, cause } = pin.first_break(&State::new(&level).unwrap())?;
    Some(format!("{step}: {cause}"))
}

#[test]
fn a_pinned_win_holds_while_the_goal_stays() {
    assert_eq!(break_after_changing_goal(Some(2), Some(2)), None);
}

#[test]
fn a_higher_goal_breaks_a_pinned_win() {
    let found = break_after_changing_goal(Some(2), Some(3)).unwrap();
    assert_eq!(found, "5: it won the level, but the goal is now 3 rounds");
}

#[test]
fn removing_the_goal_breaks_a_pinned_win() {
    let found = break_after_changing_goal(Some(2), None).unwrap();
    assert_eq!(found, "5: it won the level, which now has no goal");
}

#[test]
fn a_goal_that_ends_a_pinned_game_early_breaks_it() {
    let found = break_after_changing_goal(Some(2), Some(1)).unwrap();
    assert_eq!(found, "5: the goal is now 1 round, so the level is already won");
}

#[test]
fn a_goal_that_a_pinned_game_just_meets_breaks_nothing() {
    assert_eq!(break_after_changing_goal(None, Some(2)), None);
}
