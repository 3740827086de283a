//! Tests of the console's lobby: guests, signing in, and the boards of unfinished games.

use egui::{Color32, Shape};
use egui_kittest::kittest::Queryable;
use rusqlite::Connection;

use super::{
    rivals::names,
    steps::{ANA, BRUNO, ana_against_bruno, begin_against, sign_in, type_moves},
};
use crate::{
    app::tests::driver::Driver,
    games::chess::{art::square_colour, rules::Square},
    ui::shapes::to_color32,
};

/// Opens the lobby for whoever is playing.
fn open_lobby(app: &mut Driver) {
    app.open_console_at("Chess");
    app.click("Play");
}

/// Returns the program after a restart, with Ana and Bruno's game 1 stored after `e4`.
fn after_e4() -> Driver {
    let mut app = ana_against_bruno();
    type_moves(&mut app, "e4");
    app.restarted()
}

/// Runs a statement on the records.
fn alter_records(app: &Driver, statement: &str) {
    Connection::open(app.path("home/records.sqlite")).unwrap().execute_batch(statement).unwrap();
}

/// Returns the column and the row of each marked square of game 1's board, from its top left.
fn marked_cells(app: &Driver) -> Vec<[i32; 2]> {
    let board = app.rect("Board of game 1");
    let marks: [Color32; 2] =
        [Square::A1, Square::B1].map(|it| to_color32(square_colour(it, true)));
    let mut cells = Vec::new();
    for shape in app.shapes() {
        let is_mark = match shape {
            Shape::Rect(rect) => marks.contains(&rect.fill),
            Shape::Path(path) => marks.contains(&path.fill),
            _ => false,
        };
        if is_mark {
            let place = (shape.visual_bounding_rect().center() - board.min) / board.width() * 8.0;
            cells.push([place.x as i32, place.y as i32]);
        }
    }
    cells
}

#[test]
fn two_guests_play_with_no_number_and_can_continue() {
    let mut app = Driver::start();
    open_lobby(&mut app);
    begin_against(&mut app, "A guest");
    type_moves(&mut app, "e4");
    let mut app = app.restarted();
    open_lobby(&mut app);
    app.click("Game 1: White against Guest");
    app.assert_shows("e4 White pawn");
}

#[test]
fn a_player_stays_signed_in_until_they_become_a_guest_who_has_none_of_their_games() {
    let mut app = after_e4();
    open_lobby(&mut app);
    app.assert_shows("Welcome, Ana Sample");
    app.click("Play as a guest");
    assert!(!app.shows("Game 1"));
    begin_against(&mut app, "Carla Sample");
    assert_eq!(names(&app, 2), ["Guest", "Carla Sample"]);
}

#[test]
fn signing_in_from_the_menu_leads_back_to_the_lobby() {
    let mut app = Driver::start();
    open_lobby(&mut app);
    app.click("Sign in…");
    app.answer(BRUNO);
    app.assert_shows("Welcome, Bruno Sample");
}

#[test]
fn a_number_that_is_typed_in_the_lobby_loses_no_digit() {
    let mut app = Driver::start();
    open_lobby(&mut app);
    for digit in BRUNO.chars() {
        app.frame([egui::Event::Text(digit.into())]);
    }
    app.keys("Enter");
    app.assert_shows("Welcome, Bruno Sample");
}

#[test]
fn each_board_shows_the_latest_position_and_faces_its_player() {
    let mut app = after_e4();
    sign_in(&mut app, ANA);
    app.await_text("Board of game 1");
    assert_eq!(marked_cells(&app), [[4, 6], [4, 4]]);
    app.answer(BRUNO);
    app.await_text("Board of game 1");
    assert_eq!(marked_cells(&app), [[3, 1], [3, 3]]);
}

#[test]
fn a_game_that_cannot_be_read_has_a_card_that_says_so() {
    let mut app = after_e4();
    alter_records(&app, "UPDATE games SET replay = 'torn'");
    open_lobby(&mut app);
    app.await_text("Cannot be read");
    app.assert_shows("Game 1: White against Bruno Sample");
}

#[test]
fn of_thousands_of_games_only_those_in_view_are_drawn_and_the_keys_reach_the_others() {
    let mut app = after_e4();
    alter_records(
        &app,
        "WITH RECURSIVE copies(n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM copies WHERE n < 3000)
         INSERT INTO games SELECT n, game, n, revision, level, level_key, played, finished,
             assisted, steps, score, winner, turn, summary, figures, replay FROM games, copies;
         INSERT INTO seats SELECT id, seat, player, name FROM games, seats WHERE id > 1;",
    );
    open_lobby(&mut app);
    app.await_text("Board of game 3000");
    let boards = app.harness.query_all_by_label_contains("Board of game").count();
    assert!(boards <= 12, "{boards} boards are drawn");
    app.keys("Right PageDown Right");
    app.await_text("Board of game 2979");
    app.keys("Enter");
    app.assert_shows("Game 2979 · Black to move");
}
