//! Tests of choosing this game for a map, in the window.

use std::fs;

use super::{HALL, QuarantineUi};
use crate::{
    app::{catalogue, tests::driver::Driver},
    formats::{
        BuiltInLevels,
        export::Format,
        layout_map::test_support::{exported, object_layer, point, tile_layer, tiled_map},
    },
    games::quarantine::rules::{Quarantine, Thing},
    grid::Cell,
};

/// The title of the dialog that asks for a game.
const QUESTION: &str = "Which game is this map for?";

/// Drops a map from elsewhere on the window, which has an exit at (2, 0).
fn drop_map(app: &mut Driver) {
    let layers =
        [tile_layer("walls", &["#...", "...."]), object_layer("a", &[point("goal", 2, 0)])];
    fs::write(app.path("a.tmj"), tiled_map(&layers).to_string()).unwrap();
    app.drop_file("a.tmj");
}

fn game_in_hand(app: &Driver) -> &'static str {
    app.harness.state().tab().info().id
}

/// Waits for the question, picks this game's card, and waits for the floor.
fn choose_this_game(app: &mut Driver) {
    app.await_text(QUESTION);
    app.frames(2);
    app.click("Import Quarantine Mission");
    app.await_that(|app| game_in_hand(app) == "quarantine" && app.shows("Tab a.tmj"));
}

#[test]
fn a_map_opens_in_the_first_game_with_no_question() {
    let mut app = Driver::start();
    drop_map(&mut app);
    app.await_text("Tab a.tmj");
    assert_eq!(game_in_hand(&app), catalogue::first().info.id);
}

#[test]
fn the_file_menu_imports_it_again_as_this_game() {
    let mut app = Driver::start();
    drop_map(&mut app);
    app.await_text("Tab a.tmj");
    app.open_menu("File");
    app.click("Import as another game…");
    choose_this_game(&mut app);
    let layout = &app.session::<QuarantineUi>().history.level().layout;
    assert_eq!(layout.get(Cell::new(2, 0)), Some(&Thing::Exit));
}

#[test]
fn the_file_menu_has_no_such_item_for_a_level_that_was_not_imported() {
    let mut app = Driver::start();
    app.open_menu("File");
    assert!(!app.shows("Import as another game"), "the item is there");
}

#[test]
fn a_map_that_is_opened_from_a_floor_asks_for_its_game() {
    let mut app = Driver::with_fields(HALL);
    drop_map(&mut app);
    choose_this_game(&mut app);
    app.assert_shows("The thing “exit” was guessed for 1 object");
}

#[test]
fn choosing_the_walls_again_keeps_the_game() {
    let mut app = Driver::with_fields(HALL);
    drop_map(&mut app);
    choose_this_game(&mut app);
    app.command("Import again");
    app.await_text("Which of these are walls?");
    app.frames(2);
    app.click("Import");
    app.await_that(|app| app.tab_names().len() == 3);
    assert_eq!(game_in_hand(&app), "quarantine");
}

#[test]
fn an_exported_floor_opens_as_one_with_no_question() {
    let mut app = Driver::start();
    fs::write(app.path("a.tmx"), exported::<Quarantine>(&Quarantine::starter(), Format::Tmx))
        .unwrap();
    app.drop_file("a.tmx");
    app.await_text("Tab a.tmx");
    assert_eq!(app.session::<QuarantineUi>().history.level(), &Quarantine::starter());
}
