//! Tests of chess on the console, and of the card that ends it.

use std::fs;

use crate::app::{catalogue, tests::driver::Driver};

/// Plays a game of chess that one move ends.
fn just_after_mate() -> Driver {
    let mut app = Driver::with_fields(r#"game: "chess", fen: "7k/6pp/8/8/8/8/8/KR6 w - - 0 1""#);
    app.keys("F11");
    app.click("b1");
    app.click("b8");
    app
}

fn after_mate() -> Driver {
    let mut app = just_after_mate();
    app.wait(0.8);
    app
}

#[test]
fn the_last_move_on_a_board_is_seen_before_the_card() {
    let mut app = just_after_mate();
    assert!(!app.paints_text("See the board"));
    app.wait(0.8);
    assert!(app.paints_text("See the board"));
}

#[test]
fn the_keys_put_a_boards_card_aside_and_bring_it_back() {
    let mut app = after_mate();
    app.keys("Right Right Enter");
    assert!(!app.shows("See the board"));
    app.keys("Enter");
    app.assert_shows("See the board");
}

#[test]
fn the_bar_above_a_board_offers_the_card_only_while_it_is_aside() {
    let mut app = after_mate();
    assert!(!app.shows("Show the result"));
    app.click("See the board");
    app.click("Show the result");
    app.assert_shows("See the board");
}

#[test]
fn enter_begins_another_game_on_a_board() {
    let mut app = after_mate();
    app.keys("Enter");
    assert!(app.harness.state().tab().result().is_none());
}

#[test]
fn a_match_that_is_left_is_continued_from_the_lobby_and_returns_there() {
    let mut app = Driver::playing_from_console(catalogue::listing_of("chess").unwrap());
    app.click("e2");
    app.click("e4");
    app.keys("F11");
    app.click("Game 1:");
    app.assert_shows("e4 White pawn");
    app.keys("F11");
    app.assert_shows("Game 1: White against Bruno Sample");
}

#[test]
fn the_title_bar_names_a_watched_game() {
    let app = Driver::watching_from_console(catalogue::listing_of("chess").unwrap());
    assert_eq!(app.window_title(), "Watching game 1 of Chess: Back rank");
}

#[test]
fn the_records_are_listed_before_their_picture_is_drawn() {
    let mut app = Driver::at_records_with_a_game(catalogue::listing_of("chess").unwrap());
    app.keys("Escape");
    app.hold_work();
    app.click("Records");
    app.assert_shows("Game 1: Zoe");
    assert!(app.paints_text("Drawing…"));
}

#[test]
fn the_title_bar_names_a_pack_and_then_its_level() {
    let level =
        r#"(version: 1, game: "chess", name: "First", fen: "7k/8/8/8/8/8/8/KR6 w - - 0 1")"#;
    let pack = r#"(version: 1, name: "Tour", levels: ["a.ron", "b.ron"])"#;
    let files = [("tour.pack", pack), ("a.ron", level), ("b.ron", level)];
    let mut app = Driver::playing(&files.map(|(name, text)| (name, text.into())));
    app.keys("Enter");
    assert_eq!(app.window_title(), "Tour: First");
    app.click("Leave the level");
    assert_eq!(app.window_title(), "Tour");
}

#[test]
fn a_faulty_file_says_why_it_has_no_picture() {
    let mut app = Driver::with_fields(r#"game: "chess", fen: "7k/8/8/8/8/8/8/KR6 w - - 0 1""#);
    app.keys("Ctrl+W");
    fs::write(app.path("mine.ron"), r#"(version: 1, game: "chess", name: "Mine", fen: 7)"#)
        .unwrap();
    app.open_console_at("Chess");
    app.click("Edit");
    app.await_text("Mine yours");
    app.keys("Up");
    app.await_text("Cannot be opened: ");
    assert!(app.paints_text("No picture"));
}

#[test]
fn another_line_of_play_in_a_watched_game_is_not_called_a_branch() {
    let mut app = Driver::watching_from_console(catalogue::listing_of("chess").unwrap());
    app.keys("Ctrl+Home");
    app.click("a1");
    app.click("a2");
    app.assert_shows("a2 White king");
    app.assert_has_no_editors_words();
}

#[test]
fn the_card_has_the_keys_after_a_mate_that_was_typed() {
    let mut app = Driver::with_fields(r#"game: "chess", fen: "7k/6pp/8/8/8/8/8/KR6 w - - 0 1""#);
    app.keys("F11");
    app.answer("Rb8");
    app.wait(0.8);
    app.keys("Right Enter");
    assert_eq!(app.window_title(), "Chess records");
}
