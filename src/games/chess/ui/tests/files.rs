//! Tests of opening chess's files in the window.

use std::fs;

use egui_kittest::kittest::Queryable;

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

/// A won game, a drawn one and a faulty one.
const THREE_GAMES: &str = r#"[White "Quintero Villanueva, Ada"] [Black "Okafor, Bruno"] [Date "1997.05.??"]
1. f3 e5 2. g4 Qh4# 0-1

[White "Cho"] [Black "Dara"]
1. e4 e5 2. Nf3 1/2-1/2

[Event "Club night"]
1. e5 *
"#;

/// Drops a file of 2,000 games, in which White is named by the game's number.
fn dropping_many_games() -> Driver {
    let game = |number| format!("[White \"No{number}\"] [Black \"Bo\"]\n1. e4 1-0\n\n");
    let mut app = dropping("many.pgn", &(1..=2000).map(game).collect::<String>());
    app.await_text("2,000 games");
    app.frames(2);
    app
}

#[test]
fn each_game_of_a_file_is_listed_with_its_players_and_result() {
    let mut app = dropping("three.pgn", THREE_GAMES);
    app.await_that(|app| app.paints_text("0-1 · 2 moves · 1997"));
    for text in ["Quintero Villanueva, Ada", "v Okafor, Bruno", "½-½ · 2 moves", "Club night"] {
        assert!(app.paints_text(text), "{text}");
    }
}

#[test]
fn a_faulty_game_is_listed_with_its_fault() {
    let mut app = dropping("three.pgn", THREE_GAMES);
    app.await_that(|app| app.paints_text("0-1 · 2 moves"));
    assert!(app.paints_text("1. e5: no pawn of White's can reach e5"));
}

#[test]
fn only_the_games_in_view_have_cards() {
    let app = dropping_many_games();
    let cards = app.harness.query_all_by_label_contains("Import No").count();
    assert!((8..=20).contains(&cards), "there are {cards} cards");
}

#[test]
fn the_last_of_many_games_is_found_by_its_player_and_opened() {
    let mut app = dropping_many_games();
    app.click("Search");
    app.type_text("bo no2000");
    app.await_text("1 of 2,000 games");
    app.click("Import No2000 v Bo");
    app.await_text("White to move: No2000");
}

#[test]
fn the_boards_of_a_list_are_worked_out_in_the_background() {
    let mut app = dropping_many_games();
    app.click("Search");
    app.await_that(|app| app.paints_text("1-0 · 1 move"));
    app.hold_work();
    app.type_text("no1999");
    app.do_held_work();
    app.frames(2);
    assert_eq!([app.paints_text("Reading…"), app.paints_text("1-0")], [true, false]);
    app.release_work();
    app.await_that(|app| app.paints_text("1-0 · 1 move"));
}
