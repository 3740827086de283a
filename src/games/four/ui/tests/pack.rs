//! Tests of the game as a level of a pack.

use egui_kittest::kittest::Queryable;

use crate::{app::tests::driver::Driver, formats::BuiltInLevels, games::four::rules::Four};

/// Starts the program to play a pack of two boards, and begins the first.
fn play_pack() -> Driver {
    let mut app = Driver::playing(&[
        ("a.pack", r#"(version: 1, name: "Two", levels: ["a.ron", "b.ron"])"#.into()),
        ("a.ron", Four::SHIPPED[0].into()),
        ("b.ron", Four::SHIPPED[1].into()),
    ]);
    app.keys("Enter");
    app
}

#[test]
fn the_keys_go_from_a_finished_game_to_the_map_where_the_next_board_is_open() {
    let mut app = play_pack();
    for column in "1212121".chars() {
        app.type_text(&column.to_string());
    }
    app.wait(0.7);
    app.keys("Right Right Right Enter");
    app.assert_shows("1. Classic: won");
    app.assert_shows(": next");
}

#[test]
fn the_levels_notes_are_shown_once() {
    let app = play_pack();
    assert_eq!(app.harness.query_all_by_label_contains("Seven columns").count(), 1);
}

#[test]
fn the_values_of_the_columns_are_not_offered() {
    let app = play_pack();
    app.assert_shows("to move");
    assert!(!app.shows("Value of each column"));
}
