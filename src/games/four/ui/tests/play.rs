//! Tests of games between people and bots.

use crate::{
    app::tests::driver::Driver,
    games::four::ui::{
        game_ui::FourUi,
        settings::{Hue, Look, Table, Token},
    },
    profile::records::GameRecord,
};

/// Starts the program, and begins a game on a built-in level.
pub(super) fn playing(level: &str) -> Driver {
    let mut app = Driver::start();
    app.open_console_at("Four in a Row");
    app.click("Play");
    app.click(level);
    app
}

/// Starts the program, and begins a game on the classic board in the editor's playtest.
fn playtesting() -> Driver {
    let mut app = Driver::start();
    app.open_console_at("Four in a Row");
    app.click("Edit");
    app.click("Classic");
    app.keys("F5");
    app
}

/// Puts somebody in a seat.
pub(super) fn take_seat(app: &mut Driver, seat: &str, occupant: &str) {
    app.click(seat);
    app.click(occupant);
}

/// Lets the bots play until the window shows `stored`. Until then it must show `thinking`.
fn watch_bots(app: &mut Driver, thinking: &str, stored: &str) {
    while !app.shows(stored) {
        app.assert_shows(thinking);
        app.wait(0.7);
        // A game is stored after the frame of its last move is drawn, so the next frame says so.
        if app.timeline::<FourUi>().state().is_over() {
            app.frames(1);
        }
    }
}

/// Returns the first finished game in the records.
fn stored_game(app: &Driver) -> GameRecord {
    app.records().finished_games("four-in-a-row", None).unwrap().remove(0)
}

#[test]
fn two_people_play_to_a_line_by_mouse_and_keys() {
    let mut app = playing("Classic");
    app.click("Yellow for player 1");
    app.click("Column 1 row 6");
    app.keys("Right Space");
    app.type_text("15151");
    app.wait(1.0);
    app.assert_shows("Yellow wins");
    app.assert_shows("Winning line of 4");
    app.assert_shows("Column 5 row 3 player 2");
    assert_eq!(stored_game(&app).outcome.result.winner(), Some(0));
}

#[test]
fn another_line_with_a_bot_replying_leaves_the_stored_game_as_it_was() {
    let mut app = playtesting();
    app.type_text("1212121");
    app.await_text("Stored as game 1");
    let stored = |app: &Driver| app.records().game_with_replay("four-in-a-row", 1).unwrap();
    let before = stored(&app);
    app.keys("Ctrl+Home");
    take_seat(&mut app, "Seat 2", "Novice bot");
    app.type_text("7");
    app.wait(0.7);
    app.await_that(|app| app.timeline::<FourUi>().len() == 2);
    app.click("Line 1");
    app.assert_shows("Winning line of 4");
    assert_eq!(stored(&app), before);
}

#[test]
fn a_column_off_the_board_is_refused() {
    let mut app = playing("Classic");
    app.type_text("159");
    app.assert_shows("There is no column 9");
}

#[test]
fn colours_shapes_and_the_look_are_remembered() {
    let mut app = playing("Classic");
    for choice in ["Yellow for player 1", "Ring for player 2", "Wood"] {
        app.click(choice);
    }
    let table = Table::of(&app.restarted().harness.state().context.settings);
    assert_eq!(table.hues[1], Hue::Red, "player 2 gets player 1's colour in exchange");
    assert_eq!(table.tokens[1], Token::Ring);
    assert_eq!(table.look, Look::Wood);
}

#[test]
fn bots_play_three_seats_to_the_end_while_the_window_goes_on() {
    let mut app = playing("Three players");
    take_seat(&mut app, "Seat 3", "Strong bot");
    take_seat(&mut app, "Seat 2", "Casual bot");
    take_seat(&mut app, "Seat 1", "Novice bot");
    watch_bots(&mut app, "bot is thinking…", "Stored as game 1");
    let game = stored_game(&app);
    assert_eq!(game.seats[2].name, "Strong bot");
    assert!(game.steps >= 10, "the game took {} moves", game.steps);
    assert!(!game.is_assisted);
}

#[test]
fn a_web_pages_worker_finds_the_bots_reply() {
    let mut app = playing("Classic");
    app.ask_a_worker();
    take_seat(&mut app, "Seat 2", "Casual bot");
    app.type_text("4");
    app.wait(1.0);
    assert_eq!(app.timeline::<FourUi>().len(), 2);
}

/// Plays column 4 against a bot in the editor's playtest, and takes back that and the reply.
fn after_taking_back_two_moves() -> Driver {
    let mut app = playtesting();
    app.click("Play against the Novice bot");
    app.type_text("4");
    app.wait(0.7);
    app.await_that(|app| app.timeline::<FourUi>().cursor() == 2);
    // The test's clock stands still while it awaits the bot, which a real one never does.
    app.wait(0.1);
    app.click("Undo");
    assert_eq!(app.timeline::<FourUi>().cursor(), 0);
    app
}

#[test]
fn the_bot_replies_to_a_move_that_was_taken_back_and_made_again() {
    let mut app = after_taking_back_two_moves();
    app.type_text("4");
    app.assert_shows("Novice bot is thinking…");
    app.wait(0.7);
    app.await_that(|app| app.timeline::<FourUi>().cursor() == 2);
}

#[test]
fn the_bot_does_not_reply_to_a_step_along_the_timeline() {
    let mut app = after_taking_back_two_moves();
    app.command("Step forward");
    assert_eq!(app.timeline::<FourUi>().cursor(), 1);
    app.assert_shows("Novice bot to move");
}

#[test]
fn one_click_seats_bots_against_the_first_player() {
    let mut app = playing("Three players");
    app.click("Play against the Casual bot");
    app.assert_shows("Match score: Red 0, Casual bot 0, Casual bot 0");
    app.click("Play against a friend");
    app.assert_shows("Match score: Red 0, Yellow 0, Green 0");
}

#[test]
fn the_pause_menu_chooses_an_opponent() {
    let mut app = playing("Classic");
    app.keys("Escape");
    app.click_containing("Opponent");
    app.keys("Escape");
    app.assert_shows("Match score: Red 0, Novice bot 0");
}

#[test]
fn only_the_editors_playtest_lists_branches() {
    for (mut app, is_listed) in [(playing("Classic"), false), (playtesting(), true)] {
        app.type_text("1");
        app.keys("Backspace");
        app.type_text("2");
        assert_eq!(app.shows("Branches"), is_listed);
    }
}

#[test]
fn the_master_answers_from_the_book() {
    let mut app = playing("Classic");
    app.click("Play against the Master bot");
    app.type_text("2");
    app.wait(0.7);
    app.await_that(|app| app.timeline::<FourUi>().cursor() == 2);
    // It is the only reply that wins.
    app.assert_shows("Column 3 row 1 player 2");
}

#[test]
fn a_master_wins_a_won_game_and_a_look_at_the_hint_marks_it() {
    let mut app = playing("One way to win");
    app.keys("F3");
    app.await_text("Column 7: ");
    app.keys("F3");
    take_seat(&mut app, "Seat 2", "Master bot");
    take_seat(&mut app, "Seat 1", "Master bot");
    watch_bots(&mut app, "Master bot is thinking…", "Stored as game 1; with rewinds or hints");
    assert_eq!(stored_game(&app).outcome.result.winner(), Some(0));
}

#[test]
fn a_pinned_game_breaks_when_an_edit_takes_its_win_away() {
    let mut app = Driver::with_fields(
        r#"game: "four-in-a-row", board: [".....", ".....", ".....", "11.22"], line: 3"#,
    );
    app.keys("F5");
    app.type_text("3");
    app.wait(1.0);
    app.keys("Ctrl+P");
    app.await_text("Pinned “Won in 1 turn”");
    app.keys("F5");
    app.click_containing("Raise the line");
    app.await_text("breaks at step 1: `score` is 0");
}
