//! Players' attempts on a room: their figures, their maps, and watching them.

use std::fs;

use egui::Shape;

use super::{WIN, attic, edited_attic, editing, played, studying};
use crate::{
    app::tests::driver::Driver,
    games::exorcism::{
        rules::{Goal, Level},
        ui::{ExorcismUi, tests::driver::At},
    },
    grid::{Cell, Room, Size},
};

/// Some menus, each with an item that it has only once attempts are loaded.
const LATE_ITEMS: [(&str, &str); 3] = [
    ("View", "Where players died"),
    ("Play", "Clear the attempts"),
    ("Overlay", "Where players died"),
];

/// Returns the number that the overlay writes on each of some cells, or 0 where it writes none.
fn numbers<const N: usize>(app: &Driver, cells: [At; N]) -> [u32; N] {
    cells.map(|(x, y)| {
        let corner = app.view().corner(Cell::new(x, y));
        let number = app.shapes().find_map(|shape| match shape {
            Shape::Text(text) if text.pos.distance(corner) < 4.0 => text.galley.text().parse().ok(),
            _ => None,
        });
        number.unwrap_or(0)
    })
}

fn studying_attic() -> Driver {
    studying(&attic(), "a.ron")
}

/// Plays a room by some keys, and drops that player's attempts on it in the editor.
fn studying_play(level: &Level, keys: &str) -> Driver {
    let mut app = editing(level, "a.ron");
    fs::write(app.path("cy.attempts"), played(level, keys).pack_game().attempts().to_ron())
        .unwrap();
    app.drop_file("cy.attempts");
    app.await_text("Real players");
    app
}

#[test]
fn nothing_of_attempts_shows_until_some_are_loaded() {
    let mut app = editing(&attic(), "a.ron");
    assert!(!app.shows("Attempts"));
    app.keys("7");
    assert!(!app.shows("attempts"));
    for (menu, item) in LATE_ITEMS {
        app.open_menu(menu);
        assert!(!app.shows(item), "{menu}");
        app.keys("Escape");
    }
}

#[test]
fn the_menus_gain_the_maps_and_the_way_to_clear_them() {
    let mut app = studying_attic();
    for (menu, item) in LATE_ITEMS {
        app.open_menu(menu);
        app.assert_shows(item);
        app.keys("Escape");
    }
}

#[test]
fn the_figures_count_players_attempts_and_steps_against_par() {
    let app = studying_attic();
    app.assert_shows("2 (1 won, 1 gave up)");
    app.assert_shows("5 (1 won, 2 given up)");
    app.assert_shows("best 3, median 3, par 3");
}

#[test]
fn the_simulated_figures_stand_beside_them_under_their_own_heading() {
    let mut app = studying_attic();
    app.await_text("Bots win");
    assert!(app.rect("Simulated, on this version").top() < app.rect("Bots win").top());
    assert!(app.rect("Simulated, on this version").top() > app.rect("Gave up").top());
}

#[test]
fn where_players_walked_shows_at_once_and_counts_a_walk_before_an_undo_once() {
    let mut app = studying_attic();
    app.await_text("Times that real players stepped");
    assert_eq!(numbers(&app, [(1, 6), (1, 5), (1, 4), (2, 5), (3, 6), (4, 6)]), [4, 2, 2, 2, 1, 0]);
}

#[test]
fn where_players_died_includes_a_death_that_was_taken_back() {
    let mut app = studying_attic();
    app.click("Died");
    app.await_text("Deaths of real players");
    assert_eq!(numbers(&app, [(1, 4), (1, 5)]), [2, 0]);
}

#[test]
fn where_players_gave_up_has_restarts_and_unfinished_games_but_no_deaths() {
    let mut app = studying_attic();
    app.keys("9");
    app.await_text("real players gave up");
    assert_eq!(numbers(&app, [(2, 5), (3, 6), (1, 4)]), [1, 1, 0]);
}

#[test]
fn stopping_between_the_rounds_of_an_endless_room_is_not_giving_up() {
    let app = studying_play(&Level { goal: None, ..attic() }, WIN);
    app.assert_shows("1 (0 won, 0 given up)");
}

#[test]
fn a_new_name_and_par_leave_the_attempts_on_this_version() {
    let goal = Some(Goal { rounds: 1, par: Some(5) });
    let app = studying(&Level { name: "Loft".into(), goal, ..attic() }, "a.ron");
    app.assert_shows("best 3, median 3, par 5");
    assert!(!app.shows("earlier version"));
}

#[test]
fn attempts_at_an_earlier_version_say_so_and_keep_their_own_par() {
    let app = studying(&edited_attic(), "a.ron");
    app.assert_shows("played on an earlier version of the level");
    app.assert_shows("par 3");
}

#[test]
fn an_earlier_versions_map_says_so_and_leaves_out_what_is_now_a_wall() {
    let mut app = studying(&edited_attic(), "a.ron");
    app.await_text("Played on an earlier version of the room");
    assert_eq!(numbers(&app, [(2, 6), (3, 6)]), [2, 0]);
}

#[test]
fn an_earlier_versions_map_keeps_within_a_smaller_room() {
    let mut app = studying(&Level { room: Room::walled(Size::new(10, 6)), ..attic() }, "a.ron");
    app.await_text("Played on an earlier version of the room");
    assert_eq!(numbers(&app, [(1, 4), (1, 5), (1, 6)]), [2, 0, 0]);
}

#[test]
fn an_edit_makes_the_attempts_earlier_ones_until_it_is_undone() {
    let mut app = studying_attic();
    app.drag(&[(5, 2)]);
    app.await_text("played on an earlier version");
    app.keys("Ctrl+Z");
    app.await_that(|app| !app.shows("earlier version"));
    app.assert_shows("2 (1 won, 1 gave up)");
}

#[test]
fn two_versions_are_counted_apart() {
    let mut app = studying_play(&edited_attic(), WIN);
    app.drop_file("ben.attempts");
    app.await_text("earlier version are not counted");
    app.assert_shows("1 (1 won, 0 gave up)");
    app.click("Version of the level");
    app.click_containing("Earlier version 1: 3 attempts");
    app.assert_shows("1 (0 won, 1 gave up)");
}

#[test]
fn an_attempt_opens_on_the_rooms_own_timeline() {
    let mut app = studying_attic();
    app.click_containing("ben #3");
    app.click_containing("ana #2");
    assert_eq!(app.tab_names(), ["a.ron"]);
    app.await_that(|app| app.game().is_won());
    app.assert_shows("Won, 3 steps");
}

#[test]
fn earlier_attempts_are_watched_in_one_other_tab_on_their_own_version() {
    let mut app = studying(&edited_attic(), "a.ron");
    app.click_containing("ana #2");
    app.click("Tab a.ron");
    assert_eq!(app.level(), &edited_attic());
    app.click_containing("ben #3");
    assert_eq!(app.tab_names(), ["a.ron", "Attic (earlier version)"]);
    let timeline = app.timeline::<ExorcismUi>();
    assert_eq!((timeline.len(), &timeline.level().room), (2, &attic().room));
}

#[test]
fn clearing_takes_the_page_and_the_map_away() {
    let mut app = studying_attic();
    app.click("Clear");
    assert!(!app.shows("Attempts"));
    assert!(!app.shows("attempts"));
    assert!(!app.shows("real players"));
}

#[test]
fn the_chart_of_wins_says_when_there_are_none() {
    studying_play(&attic(), "Up Up F4").assert_shows("No wins to chart yet");
}
