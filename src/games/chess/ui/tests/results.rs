//! Tests of the card that gives a game's result, and of looking through the game afterwards.

use super::steps::{ana_against_bruno, playing, type_moves};
use crate::{app::tests::driver::Driver, games::chess::ui::game_ui::ChessUi};

/// Lets Bruno mate Ana, and waits for the card.
fn mated() -> Driver {
    let mut app = ana_against_bruno();
    type_moves(&mut app, "f3 e5 g4 Qh4");
    app.wait(0.8);
    app
}

#[test]
fn the_card_says_who_won_and_how() {
    let app = mated();
    app.assert_shows("Bruno Sample wins");
    app.assert_shows("Black wins by checkmate, after 2 moves");
}

#[test]
fn the_card_of_a_draw_gives_its_cause() {
    let mut app = playing("7k/8/6K1/8/8/8/8/5Q2 w - - 0 1");
    type_moves(&mut app, "Qf7");
    app.wait(0.8);
    app.assert_shows("Drawn by stalemate, after 1 move");
}

#[test]
fn the_card_leaves_the_mated_king_in_view_whichever_way_the_board_faces() {
    let mut app = mated();
    for _ in 0..2 {
        let card = app.harness.ctx.memory(|memory| memory.area_rect(egui::Id::unique("end card")));
        let king = app.rect("e1");
        assert!(!card.unwrap().intersects(king), "{card:?} covers {king}");
        app.keys("Ctrl+B");
    }
}

#[test]
fn the_arrows_step_through_the_game_once_the_card_is_aside() {
    let mut app = mated();
    app.click("See the board");
    app.keys("Left Left");
    assert_eq!(app.timeline::<ChessUi>().cursor(), 2);
}

#[test]
fn the_card_does_not_come_back_by_itself_after_looking_back() {
    let mut app = mated();
    app.keys("Backspace Right");
    app.wait(0.8);
    assert_eq!([app.shows("See the board"), app.shows("Show the result")], [false, true]);
}

#[test]
fn the_arrows_step_after_a_game_that_the_cursor_ended() {
    let mut app = playing("7k/6pp/8/8/8/8/4R3/K7 w - - 0 1");
    app.keys("Space Space Up Up Up Up Up Up Space");
    app.wait(0.8);
    app.click("See the board");
    app.keys("Left");
    assert_eq!(app.timeline::<ChessUi>().cursor(), 0);
}

#[test]
fn two_guests_are_still_white_and_black_once_their_game_is_stored() {
    let mut app = playing("7k/8/6K1/8/8/8/8/5Q2 w - - 0 1");
    type_moves(&mut app, "Qf8");
    app.await_text("Stored as game 1");
    assert!(!app.shows("Guest"));
}
