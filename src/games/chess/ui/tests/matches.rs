//! Tests of matches between registered players, which are stored move by move.

use std::fs;

use super::steps::{BRUNO, ana_against_bruno, begin_against, drag, sign_in, type_moves};
use crate::app::{file_picker::Answer, tests::driver::Driver};

/// Starts the program, registers Inés, and plays three half moves of her game 1 against Bruno.
fn ines_against_bruno() -> Driver {
    let mut app = Driver::start();
    sign_in(&mut app, "30.123.456");
    app.answer("Inés");
    begin_against(&mut app, "Bruno Sample");
    drag(&mut app, "e2", "e4");
    app.click("f7");
    app.click("f5");
    app.answer("e xf5");
    app
}

/// Restarts the program, and lets Bruno take up his game against Inés.
fn resumed_by_bruno(app: Driver) -> Driver {
    let mut app = app.restarted();
    sign_in(&mut app, BRUNO);
    app.click("Game 1:");
    app
}

#[test]
fn a_new_player_signs_in_and_moves_by_dragging_clicking_and_typing() {
    ines_against_bruno().assert_shows("Game 1 · Black to move: Bruno Sample");
}

#[test]
fn after_a_restart_each_player_finds_only_their_own_games() {
    let mut app = ines_against_bruno().restarted();
    app.assert_shows("Pencil");
    sign_in(&mut app, "30 123-456");
    app.assert_shows("Game 1: White against Bruno Sample Bruno Sample's turn");
    begin_against(&mut app, "Ana Sample");
    app.assert_shows("Game 2 · White to move: Inés");

    let mut app = app.restarted();
    sign_in(&mut app, BRUNO);
    app.assert_shows("Game 1: Black against Inés Your turn");
    assert!(!app.shows("Game 2"), "Bruno is not in game 2");
}

#[test]
fn a_game_is_continued_after_a_restart_and_stored_when_it_ends() {
    let mut app = resumed_by_bruno(ines_against_bruno());
    app.assert_shows("f5 White pawn");
    app.assert_shows("White has taken Black pawn");
    type_moves(&mut app, "g5 qh5");
    app.assert_shows("White wins by checkmate");
    app.assert_shows("Stored as game 1");

    let games = app.records().finished_games("chess", None).unwrap();
    assert_eq!(games.len(), 1);
    assert_eq!(games[0].steps, 5);
    assert_eq!(games[0].seats[0].name, "Inés");
    assert!(!games[0].is_assisted);
}

#[test]
fn an_exported_match_has_its_players_date_and_moves_but_no_document_number() {
    let mut app = resumed_by_bruno(ines_against_bruno());
    type_moves(&mut app, "g5 qh5");
    *app.picker.0.lock().unwrap() = Some(Answer::Picked(app.path("game")));
    app.command("export the game as pgn");
    app.await_text("Exported");

    let pgn = fs::read_to_string(app.path("game.pgn")).unwrap();
    assert!(pgn.contains("[Round \"1\"]\n[White \"Inés\"]"), "{pgn}");
    assert!(pgn.ends_with("1. e4 f5 2. exf5 g5 3. Qh5# 1-0\n"), "{pgn}");
    assert!(!pgn.contains("????"), "{pgn}");
    assert!(!pgn.contains("30123456"), "{pgn}");
}

#[test]
fn two_windows_on_one_game_never_overwrite_each_others_moves() {
    let mut first = ana_against_bruno();
    let mut second = Driver::launch(first.folder.clone(), &[], 1.0);
    sign_in(&mut second, BRUNO);
    second.click("Game 1:");
    type_moves(&mut first, "e4");
    type_moves(&mut second, "d4");
    second.await_text("Another window has played on in game 1");
    second.assert_shows("e4 White pawn");
    second.assert_shows("d2 White pawn");

    second.keys("Enter");
    type_moves(&mut second, "c5");
    let (_, replay) = first.records().game_with_replay("chess", 1).unwrap();
    assert!(replay.contains("\"e4 c5\""), "{replay}");
}

#[test]
fn after_a_clash_the_move_list_has_the_stored_move_and_not_the_rejected_one() {
    let mut first = ana_against_bruno();
    let mut second = Driver::launch(first.folder.clone(), &[], 1.0);
    sign_in(&mut second, BRUNO);
    second.click("Game 1:");
    type_moves(&mut first, "Nf3");
    type_moves(&mut second, "Nc3");
    second.await_text("Another window has played on in game 1");
    second.keys("Enter");
    assert_eq!([second.shows("Nf3"), second.shows("Nc3")], [true, false]);
}

#[test]
fn moves_that_wait_for_busy_records_are_there_when_the_match_is_continued() {
    let mut app = ana_against_bruno();
    let lock = app.lock_records();
    type_moves(&mut app, "e4 e5");
    let folder = app.folder.clone();
    drop(app);
    drop(lock);
    let mut app = Driver::launch(folder, &[], 1.0);
    sign_in(&mut app, BRUNO);
    app.click("Game 1:");
    app.assert_shows("e5 Black pawn");
}

#[test]
fn looking_back_does_not_mark_a_match() {
    let mut app = ana_against_bruno();
    type_moves(&mut app, "e4 e5");
    app.keys("Backspace PageDown");
    type_moves(&mut app, "Nf3");
    let (game, _) = app.records().game_with_replay("chess", 1).unwrap();
    assert!(!game.is_assisted);
}

#[test]
fn a_take_back_marks_a_match_and_playing_again_leaves_it_stored() {
    let mut app = ana_against_bruno();
    type_moves(&mut app, "e4 e5 Nf3");
    app.keys("Backspace");
    type_moves(&mut app, "Nc3");
    app.click("Take the moves back");
    app.keys("F4");
    type_moves(&mut app, "d4");

    let (first, replay) = app.records().game_with_replay("chess", 1).unwrap();
    assert!(first.is_assisted);
    assert!(replay.contains("e4 e5 Nc3"), "{replay}");
    let (second, _) = app.records().game_with_replay("chess", 2).unwrap();
    assert!(!second.is_assisted);
    assert_eq!(second.steps, 1);
    assert!(
        !app.shows("Branches"),
        "the first game's lines must not be a way to overwrite the second"
    );
}

#[test]
fn backspace_after_a_refused_move_mends_the_text_and_does_not_rewind() {
    let mut app = ana_against_bruno();
    type_moves(&mut app, "d4 Qd4");
    app.keys("Backspace");
    app.assert_shows("d4 White pawn");
    assert!(!app.shows("Looking back"));
}
