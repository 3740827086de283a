//! Tests of pinned games.

use super::games::hall;
use crate::{
    games::exorcism::rules::{Break, Input, Level, Pin, State, script::Moves},
    grid::{Area, Cell, Orientation, Tile},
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
