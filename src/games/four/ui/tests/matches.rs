//! Tests of the end card, of rematches and of the match score.

use super::play::{playing, take_seat};
use crate::{app::tests::driver::Driver, games::four::ui::game_ui::FourUi};

/// Moves with which whoever begins wins.
const FIRST_WINS: &str = "1212121";

/// Plays some moves that end the game, and waits for its card.
fn finish(app: &mut Driver, moves: &str) {
    app.type_text(moves);
    app.wait(0.7);
}

/// Plays a game that Red begins and wins.
fn after_one_game() -> Driver {
    let mut app = playing("Classic");
    finish(&mut app, FIRST_WINS);
    app
}

#[test]
fn the_end_card_has_the_result_and_the_match_score() {
    let app = after_one_game();
    app.assert_shows("4 in a row, in 4 moves");
    app.assert_shows("Yellow moves first in a rematch.");
    app.assert_shows("Match score: Red 1, Yellow 0");
}

#[test]
fn the_other_player_begins_a_rematch() {
    let mut app = after_one_game();
    app.click("Rematch");
    app.assert_shows("Yellow to move");
    assert_eq!(app.timeline::<FourUi>().len(), 0);
}

#[test]
fn the_score_follows_the_players_through_rematches() {
    let mut app = after_one_game();
    for score in ["Red 1, Yellow 1", "Red 2, Yellow 1"] {
        app.click("Rematch");
        finish(&mut app, FIRST_WINS);
        app.assert_shows(&format!("Match score: {score}"));
    }
}

#[test]
fn a_restart_keeps_the_seats_and_the_score() {
    let mut app = after_one_game();
    app.keys("F4");
    app.assert_shows("Red to move");
    app.assert_shows("Match score: Red 1, Yellow 0");
}

#[test]
fn a_game_that_is_taken_back_and_ended_again_counts_once() {
    let mut app = after_one_game();
    app.keys("Backspace");
    finish(&mut app, "72");
    app.assert_shows("Match score: Red 0, Yellow 1");
}

#[test]
fn a_draw_is_counted_apart() {
    let mut app = Driver::with_fields(
        r#"game: "four-in-a-row", board: ["...", "112", "221"], line: 3, first: 2"#,
    );
    app.keys("F5");
    finish(&mut app, "123");
    app.assert_shows("Match score: Red 0, Yellow 0");
    app.assert_shows("1 draw");
}

#[test]
fn another_opponent_begins_another_match() {
    let mut app = after_one_game();
    app.keys("F4");
    app.click("Play against the Novice bot");
    app.assert_shows("Match score: Red 0, Novice bot 0");
}

#[test]
fn a_rematch_is_stored_with_each_player_in_their_new_seat() {
    let mut app = playing("Classic");
    take_seat(&mut app, "Seat 1", "Ana Sample");
    app.click("Swap seats");
    finish(&mut app, FIRST_WINS);
    app.await_text("Stored as game 1");
    let game = app.records().finished_games("four-in-a-row", None).unwrap().remove(0);
    let names: Vec<&str> = game.seats.iter().map(|seat| seat.name.as_str()).collect();
    assert_eq!(names, ["Guest", "Ana Sample"]);
    assert!(!game.is_assisted);
}

#[test]
fn three_players_take_turns_to_begin() {
    let mut app = playing("Three players");
    for first in ["Yellow", "Green", "Red"] {
        app.keys("Shift+F4");
        app.assert_shows(&format!("{first} to move"));
    }
}

#[test]
fn a_win_over_a_bot_is_celebrated() {
    let mut app = Driver::with_fields(
        r#"game: "four-in-a-row", board: [".....", ".....", "11.22"], line: 3"#,
    );
    app.keys("F5");
    app.click("Play against the Strong bot");
    finish(&mut app, "3");
    app.assert_shows("You beat the Strong bot!");
}
