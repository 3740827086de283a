//! Tests of stepping through a game with the arrows.

use super::steps::{START, moves_played, playing, type_moves, watching};
use crate::{app::tests::driver::Driver, games::chess::ui::game_ui::ChessUi};

/// Presses each of some keys, and returns the step that is on the board after each.
fn steps_after(app: &mut Driver, keys: &str) -> Vec<usize> {
    let step_after = |key| {
        app.keys(key);
        app.timeline::<ChessUi>().cursor()
    };
    keys.split(' ').map(step_after).collect()
}

#[test]
fn left_and_right_step_through_an_opened_game_and_stop_at_its_ends() {
    let mut app = watching("1. e4 e5 *");
    assert_eq!(steps_after(&mut app, "Left Right Right Right Left"), [0, 1, 2, 2, 1]);
}

#[test]
fn up_and_down_go_to_the_ends() {
    assert_eq!(steps_after(&mut watching("1. e4 e5 2. d4 *"), "Down Up"), [3, 0]);
}

#[test]
fn home_and_end_go_to_the_ends() {
    assert_eq!(steps_after(&mut watching("1. e4 e5 2. d4 *"), "End Home"), [3, 0]);
}

#[test]
fn right_goes_forward_on_a_turned_board_too() {
    assert_eq!(steps_after(&mut watching("1. e4 e5 *"), "Ctrl+B Right"), [0, 1]);
}

#[test]
fn space_brings_up_the_cursor_in_an_opened_game() {
    let mut app = watching("1. e4 e5 *");
    app.keys("Space Left Space Up Up Space");
    assert_eq!(moves_played(&app), "d4");
}

#[test]
fn escape_gives_the_arrows_back_to_the_game() {
    assert_eq!(steps_after(&mut watching("1. e4 e5 *"), "Space Right Escape Right"), [0, 0, 0, 1]);
}

#[test]
fn the_arrows_make_moves_in_a_game_under_way() {
    let mut app = playing(START);
    type_moves(&mut app, "e4 e5");
    app.keys("Left Space Up Space");
    assert_eq!(moves_played(&app), "e4 e5 d3");
}

#[test]
fn the_arrows_step_once_a_game_under_way_is_looked_back_through() {
    let mut app = playing(START);
    type_moves(&mut app, "e4 e5");
    assert_eq!(steps_after(&mut app, "Backspace Left Down Right Left"), [1, 0, 2, 2, 1]);
}
