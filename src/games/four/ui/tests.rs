use super::settings::{FourSettings, Hue, Look, Token};
use crate::app::tests::driver::Driver;

fn playing(level: &str) -> Driver {
    let mut app = Driver::start();
    app.insert("Four in a Row");
    app.click("Play");
    app.click(level);
    app
}

#[test]
fn two_people_play_to_a_line_by_mouse_and_keys_with_their_own_colours() {
    let mut app = playing("Classic");
    for choice in ["Yellow for player 1", "Ring for player 2", "Wood"] {
        app.click(choice);
    }
    app.click("Column 1 row 6");
    app.keys("Right Space");
    app.type_text("159");
    app.assert_shows("There is no column 9");
    app.type_text("151");
    app.wait(1.0);
    assert!(
        app.shows("Yellow wins")
            && app.shows("Winning line of 4")
            && app.shows("Column 5 row 3 player 2")
    );
    assert_eq!(
        app.records().finished("four-in-a-row", None).unwrap()[0].outcome.result.winner(),
        Some(0)
    );
    let table = app.restarted().harness.state().context.settings.game::<FourSettings>().four;
    assert_eq!((table.hues[1], table.tokens[1], table.look), (Hue::Red, Token::Ring, Look::Wood));
}

#[test]
fn bots_play_three_seats_to_the_end_while_the_window_goes_on() {
    let mut app = playing("Three players");
    for (seat, bot) in
        [("Seat 3", "Strong bot"), ("Seat 2", "Casual bot"), ("Seat 1", "Novice bot")]
    {
        app.click(seat);
        app.click(bot);
    }
    while !app.shows("Stored as game 1") {
        assert!(app.shows("bot is thinking…"));
        app.wait(0.7);
    }
    let game = &app.records().finished("four-in-a-row", None).unwrap()[0];
    assert!(game.seats[2].name == "Strong bot" && game.steps >= 10 && !game.is_assisted);
}

#[test]
fn the_solver_values_each_column_which_marks_the_game_and_the_master_finds_the_win() {
    let mut app = playing("One way to win");
    app.keys("F3");
    app.await_that(|app| app.shows("Column 7: ") && !app.shows(": …"));
    let wins = (1..=7).filter(|column| app.shows(&format!("Column {column}: Wins")));
    assert_eq!(wins.count(), 1);
    app.keys("F3");
    for seat in ["Seat 2", "Seat 1"] {
        app.click(seat);
        app.click("Master bot");
    }
    while !app.shows("Stored as game 1; with rewinds or hints") {
        assert!(app.shows("Master bot is thinking…"));
        app.wait(0.7);
    }
    assert_eq!(
        app.records().finished("four-in-a-row", None).unwrap()[0].outcome.result.winner(),
        Some(0)
    );
}

#[test]
fn the_editor_sets_size_line_blocks_and_discs_and_says_who_wins() {
    let mut app = Driver::start();
    app.insert("Four in a Row");
    app.click("Edit");
    app.click("New level");
    for step in ["columns", "columns", "columns", "rows", "rows"] {
        app.click(&format!("Lower the {step}"));
    }
    app.await_text("With best play it is a draw");
    app.click("Lower the line");
    app.await_text("With best play, player 1 wins");
    app.click("Place player 2's discs");
    app.click("Column 2 row 3");
    app.assert_shows("The disc at column 2, row 3 has nothing under it");
    app.click("Block cells");
    app.gesture(
        &[app.rect("Column 1 row 2").center(), app.rect("Column 3 row 2").center()],
        crate::app::tests::driver::LEFT,
        egui::Modifiers::NONE,
    );
    app.click("Drop discs in turn");
    app.click("Column 4 row 4");
    app.click("Matrix");
    let text = app.harness.state().tab().level_text();
    assert!(
        ["\".2..\"", "\"###.\"", "\"...1\"", "line: 3", "first: 2", "Matrix"]
            .iter()
            .all(|part| text.contains(part)),
        "{text}"
    );
    app.keys("Ctrl+Z Ctrl+Z Ctrl+Z");
    assert!(!app.shows("blocked") && app.shows("Column 2 row 3 player 2"));
}
