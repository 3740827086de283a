//! Tests of a game that is played by touch, as a level of a pack.

use egui::Vec2;

use crate::{
    app::tests::driver::{Driver, PHONE, SCREENS},
    games::chess::ui::game_ui::ChessUi,
};

/// A position in which White's pawn promotes on a8, where a queen or a rook mates.
const PROMOTION: &str = "7k/P5pp/8/8/8/8/8/K7 w - - 0 1";

/// Begins a game from [`PROMOTION`] on a touch screen.
fn play_on(size: Vec2) -> Driver {
    let level = format!(r#"(version: 1, game: "chess", name: "Mine", fen: "{PROMOTION}")"#);
    let mut app = Driver::playing(&[("a.ron", level)]).on_screen(size, true);
    app.tap("Play");
    app
}

fn moves_made(app: &Driver) -> usize {
    app.timeline::<ChessUi>().cursor()
}

#[test]
fn two_taps_make_a_move() {
    let mut app = play_on(PHONE);
    app.taps(&["a1", "b2"]);
    app.assert_shows("b2 White king");
}

#[test]
fn a_drag_makes_a_move() {
    let mut app = play_on(PHONE);
    let from = app.rect("a1").center();
    app.swipe(from, app.rect("b1").center() - from);
    app.assert_shows("b1 White king");
}

#[test]
fn a_pawn_is_promoted_by_taps_on_every_screen() {
    for size in SCREENS {
        let mut app = play_on(size);
        app.taps(&["a7", "a8"]);
        app.assert_fits();
        app.tap("Knight");
        app.assert_shows("a8 White knight");
    }
}

#[test]
fn a_promotion_is_called_off_by_a_tap() {
    let mut app = play_on(PHONE);
    app.taps(&["a7", "a8"]);
    app.assert_shows("Knight");
    app.tap("e4");
    assert_eq!((moves_made(&app), app.shows("Knight")), (0, false));
}

#[test]
fn undo_takes_a_move_back_and_another_can_be_made() {
    let mut app = play_on(PHONE);
    app.taps(&["a1", "b2", "Undo", "a1", "a2"]);
    app.assert_shows("a2 White king");
}

#[test]
fn the_board_is_turned_round_by_a_tap() {
    let mut app = play_on(PHONE);
    let corner = app.rect("h8");
    app.tap("Turn round");
    assert_eq!(app.rect("a1"), corner);
}

#[test]
fn a_side_resigns_by_taps() {
    let mut app = play_on(PHONE);
    app.taps(&["Resign…", "White resigns"]);
    app.assert_shows("Play again");
}

#[test]
fn the_end_of_a_game_offers_another_on_every_screen() {
    for size in SCREENS {
        let mut app = play_on(size);
        app.taps(&["a7", "a8", "Queen"]);
        app.wait(0.7);
        app.assert_on_screen(&["Play again", "Title"]);
        assert!(!app.shows("Next"), "nothing follows a game of chess by itself");
        app.tap("Play again");
        assert_eq!(moves_made(&app), 0);
    }
}

#[test]
fn the_board_takes_most_of_a_phones_shorter_side() {
    for size in &SCREENS[..4] {
        let share = play_on(*size).rect("Board").width() / size.min_elem();
        assert!(share > 0.75, "the board has {share} of {size}");
    }
}

#[test]
fn a_finished_game_in_a_pack_is_not_said_to_be_stored() {
    let mut app = play_on(PHONE).on_screen(SCREENS[4], false);
    for name in ["a7", "a8", "Queen"] {
        app.click(name);
    }
    app.assert_shows("Play again");
    assert!(!app.shows("Stored as"));
}
