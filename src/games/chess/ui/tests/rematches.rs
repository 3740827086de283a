//! Tests of rematches, in which the players swap colours.

use super::{
    rivals::{ana_against_novice, await_plies, names, playtest_against_novice, stored},
    steps::{ANA, ana_against_bruno, begin_against, sign_in, type_moves},
};
use crate::app::tests::driver::Driver;

/// The shortest game, which Black wins.
const FOOLS_MATE: &str = "f3 e5 g4 Qh4";

#[test]
fn two_players_swap_colours_in_a_new_stored_game() {
    let mut app = ana_against_bruno();
    type_moves(&mut app, FOOLS_MATE);
    let first = stored(&app, 1);
    app.wait(0.8);
    app.click("Rematch");
    type_moves(&mut app, "d4");
    assert_eq!(names(&app, 2), ["Bruno Sample", "Ana Sample"]);
    assert_eq!((stored(&app, 1), stored(&app, 2).1), (first, "d4".into()));
}

#[test]
fn a_player_and_a_guest_swap_colours() {
    let mut app = Driver::start();
    sign_in(&mut app, ANA);
    begin_against(&mut app, "A guest");
    type_moves(&mut app, FOOLS_MATE);
    app.keys("Shift+F4");
    assert_eq!(names(&app, 2), ["Guest", "Ana Sample"]);
}

/// Returns whether the board has Black at the bottom.
fn faces_black(app: &Driver) -> bool {
    app.rect("a8").center().y > app.rect("a1").center().y
}

#[test]
fn two_guests_find_the_board_turned_round() {
    let mut app = Driver::start();
    app.open_console_at("Chess");
    app.click("Play");
    begin_against(&mut app, "A guest");
    type_moves(&mut app, FOOLS_MATE);
    app.keys("Shift+F4");
    assert_eq!((faces_black(&app), stored(&app, 2).0.steps), (true, 0));
}

#[test]
fn the_computer_opens_the_rematch_which_ranks_whatever_came_before() {
    let mut app = ana_against_novice();
    app.keys("F3");
    app.click("Resign…");
    app.click("White resigns");
    app.keys("Shift+F4");
    await_plies(&mut app, 1);
    assert_eq!(names(&app, 2), ["Novice bot", "Ana Sample"]);
    assert_eq!([1, 2].map(|number| stored(&app, number).0.is_assisted), [true, false]);
}

#[test]
fn a_playtest_against_the_computer_swaps_colours_too() {
    let mut app = playtest_against_novice("7k/8/6K1/8/8/8/8/R7 w - - 0 1");
    type_moves(&mut app, "Ra8");
    app.keys("Shift+F4");
    await_plies(&mut app, 1);
    assert!(faces_black(&app));
    // The bot has the same mate, so the second game is stored too.
    assert_eq!(
        [names(&app, 1), names(&app, 2)],
        [["Guest", "Novice bot"], ["Novice bot", "Guest"]]
    );
}

#[test]
fn a_mate_in_a_side_line_leads_to_no_rematch() {
    let mut app = ana_against_bruno();
    type_moves(&mut app, "f3 e5 g4 d5");
    app.keys("Backspace");
    type_moves(&mut app, "Qh4");
    app.click("Only try this line");
    app.keys("Shift+F4");
    assert_eq!(app.records().all_games("chess").unwrap().len(), 1);
}

#[test]
fn there_is_no_rematch_of_a_game_that_goes_on() {
    let mut app = ana_against_bruno();
    type_moves(&mut app, "e4");
    app.keys("Shift+F4");
    app.assert_shows("e4 White pawn");
    assert_eq!(app.records().all_games("chess").unwrap().len(), 1);
}
