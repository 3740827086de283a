//! Tests of a game that is played by touch, as a level of a pack.

use egui::Vec2;

use crate::{
    app::tests::driver::{Driver, PHONE, SCREENS},
    formats::BuiltInLevels,
    games::four::{rules::Four, ui::game_ui::FourUi},
};

/// Begins a game on the classic board, on a touch screen.
fn play_on(size: Vec2) -> Driver {
    let mut app = Driver::playing(&[("a.ron", Four::SHIPPED[0].into())]).on_screen(size, true);
    app.tap("Play");
    app
}

/// Taps the columns with these numbers.
fn drop_discs(app: &mut Driver, columns: &str) {
    for column in columns.chars() {
        app.tap(&format!("Column {column} row 6"));
    }
}

fn moves_made(app: &Driver) -> usize {
    app.timeline::<FourUi>().cursor()
}

/// Seats a bot second, drops a disc, and waits for the reply.
fn after_a_bots_reply(size: Vec2) -> Driver {
    let mut app = play_on(size);
    app.taps(&["Seat 2", "Novice bot"]);
    drop_discs(&mut app, "4");
    app.await_that(|app| moves_made(app) == 2);
    app
}

#[test]
fn a_tap_drops_one_disc() {
    let mut app = play_on(PHONE);
    drop_discs(&mut app, "3");
    app.assert_shows("Column 3 row 1 player 1");
    assert_eq!(moves_made(&app), 1);
}

#[test]
fn a_bot_is_seated_by_taps_on_every_screen() {
    for size in SCREENS {
        assert_eq!(moves_made(&after_a_bots_reply(size)), 2);
    }
}

#[test]
fn undo_takes_back_one_move_between_people() {
    let mut app = play_on(PHONE);
    drop_discs(&mut app, "12");
    app.tap("Undo");
    assert_eq!(moves_made(&app), 1);
}

#[test]
fn undo_takes_back_the_bots_reply_too() {
    let mut app = after_a_bots_reply(PHONE);
    app.tap("Undo");
    assert_eq!(moves_made(&app), 0);
}

#[test]
fn the_bot_replies_again_after_an_undo() {
    let mut app = after_a_bots_reply(PHONE);
    app.tap("Undo");
    drop_discs(&mut app, "4");
    app.await_that(|app| moves_made(app) == 2);
}

#[test]
fn the_end_of_a_game_fits_and_offers_another_on_every_screen() {
    for size in SCREENS {
        let mut app = play_on(size);
        drop_discs(&mut app, "1212121");
        app.wait(0.7);
        app.assert_fits();
        app.tap("Play again");
        assert_eq!(moves_made(&app), 0);
    }
}

#[test]
fn a_rematch_by_touch_shows_the_match_score() {
    let mut app = play_on(PHONE);
    drop_discs(&mut app, "1212121");
    app.wait(0.7);
    app.tap("Rematch");
    app.assert_shows("Yellow to move");
    app.assert_shows("Match score: Red 1, Yellow 0");
}

#[test]
fn no_frames_are_asked_for_once_a_bot_has_replied() {
    after_a_bots_reply(PHONE).assert_comes_to_rest();
}
