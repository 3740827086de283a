//! Tests of the hint that values each column.

use super::play::playing;
use crate::app::tests::driver::Driver;

/// Switches the hint on, and waits for all its values.
fn show_values(app: &mut Driver) {
    app.keys("F3");
    app.await_that(|app| app.shows("Column 1: ") && !app.shows(": …") && !app.shows("in …"));
}

#[test]
fn it_finds_the_one_column_that_wins() {
    let mut app = playing("One way to win");
    show_values(&mut app);
    let wins = (1..=7).filter(|column| app.shows(&format!("Column {column}: Wins")));
    assert_eq!(wins.count(), 1);
}

#[test]
fn it_values_the_empty_board_and_marks_the_best_column() {
    let mut app = playing("Classic");
    show_values(&mut app);
    for value in ["1: Loses in 20", "2: Loses in 21", "3: Draws", "4: Wins in 21, which is best"] {
        app.assert_shows(&format!("Column {value}"));
    }
}

#[test]
fn the_values_lie_below_the_rack_and_in_the_window_on_boards_of_every_shape() {
    for (width, height) in [(3, 3), (9, 3), (3, 9), (9, 9)] {
        let rows = vec![format!("\"{}\"", ".".repeat(width)); height].join(", ");
        let mut app =
            Driver::with_fields(&format!(r#"game: "four-in-a-row", board: [{rows}], line: 3"#));
        app.keys("F5 F3");
        let value = app.rect("Column 1:");
        let lowest_cell = app.rect("Column 1 row 1");
        assert!(value.min.y > lowest_cell.max.y, "{value:?} is over {lowest_cell:?}");
        app.assert_on_screen(&["Column 1:", &format!("Column {width}:")]);
    }
}

#[test]
fn the_editor_knows_who_wins_the_classic_board() {
    let mut app = Driver::start();
    app.open_console_at("Four in a Row");
    app.click("Edit");
    app.click("Classic");
    app.await_text("player 1 wins in 21 moves, starting in column 4");
}
