//! Tests of chess's screens in other languages, and of the letters that a language brings.

use std::fs;

use egui::Event;
use tempfile::TempDir;

use super::{
    rivals::{challenge, exchange, install, names, playtest_against_novice},
    steps::{
        ANA, START, ana_against_bruno, drag, editing, moves_played, playing, sign_in, type_moves,
    },
};
use crate::{
    app::tests::driver::{Driver, PHONE},
    games::chess::uci::tests::script::Script,
};

/// The start of the notice about the letters, in Spanish.
const NOTICE: &str =
    "Las jugadas se escriben con letras en español (R\u{a0}D\u{a0}T\u{a0}A\u{a0}C)";
/// A position in which White's pawn promotes on a8, and each of two knights reaches d2.
const CHOICES: &str = "7k/P5pp/8/8/8/5N2/8/1N2K3 w - - 0 1";

/// Fails unless the screen is translated, but for the names of players, levels and engines.
#[track_caller]
fn assert_translated(app: &mut Driver) {
    app.assert_translated("Ana Bruno Sample Fake position");
}

/// Starts the program with some settings, and begins a game from the standard position.
fn playing_with(settings: &str) -> (Driver, TempDir) {
    let home = tempfile::tempdir().unwrap();
    fs::create_dir(home.path().join("home")).unwrap();
    fs::write(home.path().join("home/settings.ron"), settings).unwrap();
    let mut app = Driver::at_home(&home.path().join("home"), &[]);
    fs::write(app.path("position.fen"), START).unwrap();
    app.drop_file("position.fen");
    app.keys("F5");
    (app, home)
}

#[test]
fn the_editor_is_translated() {
    let mut app = editing("kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1");
    app.await_text("White mates in 2");
    assert_translated(&mut app);
    app.frame([Event::Paste("4k3/8/8/3pP3/8/8/8/4K3 w - d6".into())]);
    app.await_text("Look for a mate in 4");
    assert_translated(&mut app);
    app.frame([Event::Paste("P3k3/8/8/8/8/8/8/4R3 w K".into())]);
    app.click("White rook");
    assert_translated(&mut app);
    app.frame([Event::Paste("8/8".into())]);
    assert_translated(&mut app);
}

#[test]
fn a_playtest_and_its_questions_are_translated() {
    let mut app = playing(CHOICES);
    assert_translated(&mut app);
    for typed in ["Nd2", "Nd5"] {
        type_moves(&mut app, typed);
        assert_translated(&mut app);
        app.keys("Escape");
    }
    drag(&mut app, "a7", "a8");
    assert_translated(&mut app);
    app.keys("Escape");
    for button in ["Draw…", "Resign…"] {
        app.click(button);
        assert_translated(&mut app);
        app.keys("Escape");
    }
    type_moves(&mut app, "a8=Q");
    app.wait(1.0);
    assert_translated(&mut app);
}

#[test]
fn a_match_and_its_side_lines_are_translated() {
    let mut app = ana_against_bruno();
    // With letters chosen, no notice about them floats over the panel.
    app.click("English");
    type_moves(&mut app, "e4 d5 exd5 Nf6 Bb5");
    assert_translated(&mut app);
    app.keys("Backspace Backspace");
    type_moves(&mut app, "c6");
    assert_translated(&mut app);
    app.click("Only try this line");
    assert_translated(&mut app);
}

#[test]
fn the_computer_and_the_analyst_are_translated() {
    let mut app = playtest_against_novice(START);
    exchange(&mut app, "e4");
    app.keys("F3");
    app.await_text("Built-in analyst");
    assert_translated(&mut app);
    app.click("Opponent");
    assert_translated(&mut app);
}

#[test]
fn an_engine_that_fails_is_translated_and_is_stored_in_english() {
    let mut app = Driver::start();
    install(&app, &Script::new(&[("go", "bestmove h1h8")]));
    sign_in(&mut app, ANA);
    challenge(&mut app, "Fake, level 2");
    app.click("English");
    type_moves(&mut app, "e4");
    app.await_text("Try again");
    app.frames(2);
    assert_translated(&mut app);
    app.speak("es");
    app.assert_shows("Fake, nivel 2");
    app.click("Seguir contra Bot de club");
    app.wait(0.5);
    app.await_that(|app| names(app, 1) == ["Ana Sample", "Club bot"]);
}

#[test]
fn a_game_by_touch_is_translated() {
    let level = format!(r#"(version: 1, game: "chess", name: "Mine", fen: "{CHOICES}")"#);
    let mut app = Driver::playing(&[("a.ron", level)]).on_screen(PHONE, true);
    app.tap("Play");
    assert_translated(&mut app);
}

#[test]
fn the_cards_of_a_file_of_games_are_translated() {
    let mut app = Driver::start();
    let games = "[White \"Ana\"] [Black \"Bruno\"] 1. e4 *\n\n1. f3 e5 0-1\n\n1. e5 *";
    fs::write(app.path("games.pgn"), games).unwrap();
    app.drop_file("games.pgn");
    app.await_that(|app| app.paints_text("Cannot be opened"));
    assert_translated(&mut app);
}

#[test]
fn the_offer_of_other_letters_is_translated() {
    let mut app = Driver::start();
    fs::write(app.path("game.pgn"), "1. e4 e5 2. Cf3 *").unwrap();
    app.drop_file("game.pgn");
    app.await_text("Spanish");
    assert_translated(&mut app);
}

#[test]
fn a_piece_agrees_with_its_colour_in_spanish() {
    let mut app = playing(START);
    type_moves(&mut app, "e4 d5 exd5 Qxd5 Nc3 a6 Nxd5");
    app.speak("es");
    for text in [
        "a1 Torre blanca",
        "c8 Alfil negro",
        "Las blancas capturaron una dama negra y un peón negro",
    ] {
        app.assert_shows(text);
    }
    for (typed, refusal) in [
        ("Th5", "La torre de h8 tiene el paso cerrado por el peón de h7"),
        ("Tc4", "Ninguna torre negra puede llegar a c4"),
        ("Ca1", "Ningún caballo negro puede llegar a a1"),
        ("Dd6", "Las negras no tienen esa dama"),
    ] {
        type_moves(&mut app, typed);
        app.assert_shows(refusal);
    }
}

#[test]
fn a_new_user_of_spanish_gets_its_letters_and_is_told_once() {
    let mut app = playing(START);
    app.speak("es");
    app.assert_shows(NOTICE);
    type_moves(&mut app, "Cf3");
    assert_eq!(moves_played(&app), "Nf3");
    assert!(!app.shows(NOTICE));

    let mut app = app.restarted();
    app.drop_file("position.fen");
    app.assert_shows("Blancas: Re1 Dd1");
    assert!(!app.shows(NOTICE));
    app.speak("en");
    app.assert_shows("White: Ke1 Qd1");
}

#[test]
fn letters_that_are_chosen_outlast_a_change_of_language() {
    let mut app = playing(START);
    app.click("English");
    app.speak("es");
    app.assert_shows("Blancas: Ke1 Qd1");
    assert!(!app.shows("Las jugadas se escriben"));
}

#[test]
fn letters_in_the_settings_of_an_earlier_release_are_kept() {
    let (app, _home) =
        playing_with(r#"(version: 1, language: Some("es"), chess_letters: English)"#);
    app.assert_shows("Blancas: Ke1 Qd1");
    assert!(!app.shows("Las jugadas se escriben"));
}

#[test]
fn a_player_of_a_pack_is_told_of_the_letters_once_the_game_begins() {
    let level = format!(r#"(version: 1, game: "chess", name: "Mine", fen: "{START}")"#);
    let mut app = Driver::playing(&[("a.ron", level)]);
    app.speak("es");
    app.keys("Enter");
    app.frames(2);
    app.assert_shows(NOTICE);
}
