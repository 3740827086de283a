//! Tests of opening chess's files in the window.

use std::fs;

use crate::app::tests::driver::Driver;

/// Starts the program, and drops a file with some text on it.
fn dropping(name: &str, text: &str) -> Driver {
    let mut app = Driver::start();
    fs::write(app.path(name), text).unwrap();
    app.drop_file(name);
    app
}

#[test]
fn a_game_in_spanish_letters_opens_once_the_offer_is_taken() {
    let mut app = dropping("partida.pgn", "1. e4 e5 2. Cf3 Cc6 3. Ab5 *");
    app.await_text("Read the moves in another language's letters?");
    app.frames(2);
    app.click("Import Spanish");
    app.await_text("Bb5");
    app.keys("Ctrl+End");
    app.assert_shows("b5 White bishop");
}

#[test]
fn the_card_of_an_unfinished_game_gives_only_its_length() {
    let mut app = dropping("partida.pgn", "1. e4 e5 2. Cf3 Cc6 3. Ab5 *");
    app.await_that(|app| app.paints_text("5 turns"));
    assert!(!app.paints_text("5 turns ·"));
}

#[test]
fn one_of_several_positions_is_chosen_by_its_card() {
    let mut app = dropping("two.fen", "4k3/8/8/8/8/8/8/R3K3 w\n4k3/8/8/8/8/8/8/Q3K3 b\n");
    app.await_text("Import Position 2");
    app.assert_shows("Which position?");
    app.frames(2);
    app.click("Import Position 2");
    app.await_text("a1 White queen");
}
