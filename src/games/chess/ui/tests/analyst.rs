//! Tests of the analyst.

use std::fs;

use super::{
    rivals::{install, stored},
    steps::{ana_against_bruno, editing, type_moves},
};
use crate::{
    app::tests::driver::Driver,
    games::chess::{
        uci::tests::script::{DIES, ENDED, Script},
        ui::game_ui::ChessUi,
    },
};

/// A position in which White mates by `Ra8`.
const MATE_IN_ONE: &str = "7k/8/6K1/8/8/8/8/R7 w - - 0 1";

/// Playtests [`MATE_IN_ONE`] with the analyst on, and with an engine that gives this reply to `go`.
fn analysed_by_engine(reply: &str) -> (Driver, Script) {
    let script = Script::new(&[("go", reply)]);
    let mut app = editing(MATE_IN_ONE);
    install(&app, &script);
    app.keys("F5 F3");
    (app, script)
}

#[test]
fn without_an_engine_our_own_search_gives_the_score_the_line_and_the_move() {
    let mut app = editing(MATE_IN_ONE);
    app.keys("F5 F3");
    app.await_text("Built-in analyst");
    for words in ["White mates in 1", "1.\u{A0}Ra8#", "Best move: a1 to a8"] {
        app.assert_shows(words);
    }
}

#[test]
fn an_engine_is_the_analyst_and_its_line_is_in_the_chosen_letters() {
    let (mut app, _) = analysed_by_engine("info depth 21 score cp 612 pv a1a7 h8g8");
    app.await_text("Fake, depth 21");
    app.click("Spanish");
    for words in ["+6.1 · White is winning", "1.\u{A0}Ta7 Rg8", "Best move: a1 to a7"] {
        app.assert_shows(words);
    }
}

#[test]
fn our_own_search_stands_in_for_an_engine_that_fails() {
    let (mut app, _) = analysed_by_engine(DIES);
    app.await_text("Built-in analyst");
    app.assert_shows("Fake stopped running");
}

#[test]
fn an_engine_that_gives_a_move_but_no_score_is_no_analyst() {
    let (mut app, _) = analysed_by_engine("bestmove a1a2");
    app.await_text("White mates in 1");
    app.assert_shows("Fake gave no score");
}

#[test]
fn hiding_the_analyst_ends_its_engine() {
    let (mut app, script) = analysed_by_engine("info depth 2 score cp 0 pv a1a7");
    app.await_text("Fake, depth 2");
    app.keys("F3");
    assert_eq!((script.heard(ENDED).len(), app.shows("Best move")), (1, false));
}

#[test]
fn it_follows_the_steps_through_a_watched_game() {
    let mut app = Driver::start();
    fs::write(app.path("game.pgn"), "1. f3 e5 2. g4 Qh4# 0-1").unwrap();
    app.drop_file("game.pgn");
    app.keys("Ctrl+End F3");
    app.assert_shows("The game is over");
    app.keys("Backspace");
    app.await_text("Black mates in 1");
    app.keys("Backspace");
    assert!(!app.shows("Black mates in 1"));
}

#[test]
fn in_play_it_marks_a_match_at_once() {
    let mut app = ana_against_bruno();
    app.keys("F3");
    assert!(stored(&app, 1).0.is_assisted);
}

#[test]
fn in_a_finished_game_it_is_free() {
    let mut app = ana_against_bruno();
    type_moves(&mut app, "f3 e5 g4 Qh4");
    let before = stored(&app, 1);
    app.keys("Backspace F3");
    app.await_text("Black mates in 1");
    assert_eq!(stored(&app, 1), before);
    assert!(!before.0.is_assisted);
}

#[test]
fn a_pack_has_no_analyst() {
    let level = format!(r#"(version: 1, game: "chess", name: "Mine", fen: "{MATE_IN_ONE}")"#);
    let mut app = Driver::playing(&[("a.ron", level)]);
    app.keys("Enter F3");
    let is_marked = app.session::<ChessUi>().playtest.as_ref().unwrap().recording.is_assisted;
    assert_eq!([app.shows("Analys"), is_marked], [false, false]);
}

#[test]
fn its_key_works_while_a_refused_move_is_in_the_field() {
    let mut app = Driver::with_fields(r#"game: "chess", fen: "7k/6pp/8/8/8/8/8/KR6 w - - 0 1""#);
    app.keys("F5");
    app.answer("Qh5");
    app.keys("F3");
    app.await_text("Rb8");
}
