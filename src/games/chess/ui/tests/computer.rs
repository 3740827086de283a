//! Tests of games against our own bot: on the console, in the editor and in a pack.

use std::fs;

use super::{
    rivals::{
        ana_against_novice, await_plies, exchange, names, playtest_against_novice, plies, seat,
        stored,
    },
    steps::{ANA, drag, sign_in, type_moves},
};
use crate::{
    app::tests::driver::{Driver, PHONE, SCREENS},
    games::chess::{
        analysis::Strength,
        ui::{game_ui::ChessUi, rival::Rival, settings::ChessSettings},
    },
};

/// A position in which White has a rook, and Black only a king.
const ROOK_UP: &str = "4k3/8/8/8/8/8/8/R3K3 w - - 0 1";
/// A position in which White has only a king, and Black a rook.
const ROOK_DOWN: &str = "r3k3/8/8/8/8/8/8/4K3 w - - 0 1";

/// Starts the program to play [`ROOK_UP`] as a pack, and begins it.
fn in_a_pack() -> Driver {
    let level = format!(r#"(version: 1, game: "chess", name: "Mine", fen: "{ROOK_UP}")"#);
    let mut app = Driver::playing(&[("a.ron", level)]);
    app.keys("Enter");
    app
}

#[test]
fn a_newcomer_plays_the_computer_three_presses_after_play() {
    let mut app = Driver::start();
    app.open_console_at("Chess");
    app.click("Play");
    app.keys("Enter Enter Enter");
    exchange(&mut app, "e4");
    assert_eq!(names(&app, 1), ["Guest", "Novice bot"]);
}

#[test]
fn the_computer_opens_when_the_player_takes_black() {
    let mut app = Driver::start();
    sign_in(&mut app, ANA);
    app.keys("Enter Right Down Enter Enter");
    await_plies(&mut app, 1);
    assert_eq!(names(&app, 1), ["Casual bot", "Ana Sample"]);
}

#[test]
fn a_side_by_chance_seats_both_players() {
    let mut app = Driver::start();
    sign_in(&mut app, ANA);
    app.keys("Enter Left");
    app.assert_shows("Chance decides your side");
    app.keys("Enter Enter");
    let mut names = names(&app, 1);
    names.sort();
    assert_eq!(names, ["Ana Sample", "Novice bot"]);
}

#[test]
fn a_game_is_stored_after_each_move_and_continued_with_the_same_bot() {
    let mut app = ana_against_novice();
    app.hold_work();
    type_moves(&mut app, "e4");
    assert_eq!(stored(&app, 1).1, "e4");
    app.release_work();
    let mut app = app.restarted();
    sign_in(&mut app, ANA);
    app.click("Game 1: White against Novice bot");
    await_plies(&mut app, 2);
    let (game, _) = stored(&app, 1);
    assert_eq!((game.steps, game.is_assisted), (2, false));
}

#[test]
fn it_is_seen_to_think_and_nobody_can_move_for_it() {
    let mut app = ana_against_novice();
    app.hold_work();
    type_moves(&mut app, "e4");
    app.assert_shows("Novice bot is thinking…");
    drag(&mut app, "e7", "e5");
    type_moves(&mut app, "e5");
    app.assert_shows("Novice bot is to move");
    assert_eq!(plies(&app), 1);
}

#[test]
fn it_waits_while_the_player_looks_back() {
    let mut app = ana_against_novice();
    exchange(&mut app, "e4");
    app.hold_work();
    app.keys("Backspace");
    app.do_held_work();
    app.wait(0.6);
    let timeline = app.timeline::<ChessUi>();
    assert_eq!((timeline.cursor(), timeline.len(), timeline.branches().len()), (1, 2, 0));
    assert!(!app.shows("is thinking"));
}

#[test]
fn it_never_moves_in_a_game_from_a_file() {
    let mut app = playtest_against_novice(ROOK_UP);
    fs::write(app.path("game.pgn"), "1. e4 *").unwrap();
    app.drop_file("game.pgn");
    app.wait(1.2);
    assert_eq!((app.timeline::<ChessUi>().cursor(), app.shows("is thinking")), (1, false));
    type_moves(&mut app, "e5");
    app.assert_shows("e5 Black pawn");
}

#[test]
fn a_take_back_removes_the_move_and_its_reply_and_marks_the_game() {
    let mut app = ana_against_novice();
    exchange(&mut app, "e4");
    app.click("Undo my move");
    let (game, moves) = stored(&app, 1);
    assert_eq!((moves.as_str(), game.is_assisted), ("", true));
    exchange(&mut app, "d4");
    assert_eq!(stored(&app, 1).0.steps, 2);
}

#[test]
fn a_take_back_while_it_thinks_removes_one_move_and_no_reply_follows() {
    let mut app = ana_against_novice();
    app.hold_work();
    type_moves(&mut app, "e4");
    app.keys("Ctrl+Backspace");
    app.do_held_work();
    app.wait(0.6);
    assert_eq!(plies(&app), 0);
}

#[test]
fn another_move_after_looking_back_is_a_take_back_and_never_a_side_line() {
    let mut app = ana_against_novice();
    exchange(&mut app, "e4");
    app.keys("Backspace Backspace");
    type_moves(&mut app, "d4");
    assert!(!app.shows("Only try this line"));
    app.click("Take the moves back");
    await_plies(&mut app, 2);
    let (_, moves) = stored(&app, 1);
    assert!(moves.starts_with("d4 "), "{moves}");
}

#[test]
fn only_the_player_can_resign() {
    let mut app = ana_against_novice();
    app.click("Resign…");
    assert!(!app.shows("Black resigns"));
    app.click("White resigns");
    assert_eq!(stored(&app, 1).1, "0-1");
}

#[test]
fn it_declines_a_draw_when_it_is_winning() {
    let mut app = playtest_against_novice(ROOK_DOWN);
    app.click("Draw…");
    app.await_text("Novice bot declines the draw");
    assert_eq!(plies(&app), 0);
}

#[test]
fn it_accepts_a_draw_when_it_is_losing() {
    let mut app = playtest_against_novice(ROOK_UP);
    app.click("Draw…");
    await_plies(&mut app, 1);
    app.assert_shows("Drawn by agreement");
    assert_eq!(names(&app, 1), ["Guest", "Novice bot"]);
}

#[test]
fn a_designer_keeps_the_side_to_move_when_black_begins() {
    let mut app = playtest_against_novice("r3k3/8/8/8/8/8/8/4K3 b - - 0 1");
    exchange(&mut app, "Ra2");
    app.assert_shows("a2 Black rook");
}

#[test]
fn a_designer_can_give_the_computer_the_first_move() {
    let mut app = playtest_against_novice(ROOK_UP);
    app.click("As Black");
    await_plies(&mut app, 1);
    app.assert_shows("Black to move");
}

#[test]
fn changing_the_opponent_in_mid_game_marks_it() {
    let mut app = playtest_against_novice(ROOK_UP);
    exchange(&mut app, "Ra2");
    let is_marked =
        |app: &Driver| app.session::<ChessUi>().playtest.as_ref().unwrap().recording.is_assisted;
    assert!(!is_marked(&app));
    seat(&mut app, "Master bot");
    assert!(is_marked(&app));
}

#[test]
fn the_opponent_is_remembered() {
    let app = playtest_against_novice(ROOK_UP).restarted();
    let settings = app.harness.state().context.settings.game::<ChessSettings>();
    assert_eq!(settings.opponent, Some(Rival::Bot(Strength::Novice)));
}

#[test]
fn in_a_pack_it_moves_and_answers_a_draw_through_a_web_pages_worker() {
    let mut app = in_a_pack();
    app.ask_a_worker();
    seat(&mut app, "Novice bot");
    exchange(&mut app, "Ra2");
    app.click("Draw…");
    await_plies(&mut app, 3);
    app.assert_shows("Drawn by agreement");
}

#[test]
fn the_choice_of_opponent_fits_every_small_screen() {
    let mut app = in_a_pack();
    seat(&mut app, "Novice bot");
    for &size in &SCREENS[..4] {
        app = app.on_screen(size, true);
        app.assert_fits();
    }
}

#[test]
fn on_a_phone_undo_takes_back_both_moves() {
    let mut app = in_a_pack();
    seat(&mut app, "Novice bot");
    let mut app = app.on_screen(PHONE, true);
    app.taps(&["a1", "a2"]);
    await_plies(&mut app, 2);
    app.tap("Undo");
    assert_eq!(plies(&app), 0);
}
