//! Opening in the background: the progress, Cancel, the order of files, and which tab gives way.

use std::fs;

use super::driver::small_level;
use crate::{app::tests::driver::Driver, games::exorcism::rules::Level};

/// The title of the dialog that shows the progress.
const PROGRESS: &str = "Please wait";
/// A map that asks which of its letters are walls.
const UNCLEAR_MAP: &str = "ooooo\no+++o\no+T+o\no+++o\nooooo\n";

/// Starts the program with a level in each of some files, none of which is open.
fn start_beside(names: &[&str]) -> Driver {
    let app = Driver::start();
    for name in names {
        fs::write(app.path(name), small_level("").to_ron()).unwrap();
    }
    app
}

/// Drops files whose reading is held back, and waits for the progress to show.
fn drop_slowly(app: &mut Driver, names: &[&str]) {
    app.hold_work();
    app.drop_files(names);
    app.await_text(PROGRESS);
    app.frames(2);
}

#[test]
fn a_slow_file_is_named_while_it_is_read_and_then_opens() {
    let mut app = start_beside(&["a.ron"]);
    drop_slowly(&mut app, &["a.ron"]);
    app.assert_shows("Opening a.ron");
    app.release_work();
    assert_eq!(app.tab_names(), ["a.ron"]);
    assert!(!app.shows(PROGRESS));
}

#[test]
fn a_quick_file_flashes_no_dialog() {
    let mut app = start_beside(&["a.ron"]);
    app.hold_work();
    app.drop_file("a.ron");
    for _ in 0..10 {
        assert!(!app.shows(PROGRESS));
        app.frames(1);
    }
    app.release_work();
    assert_eq!(app.tab_names(), ["a.ron"]);
}

#[test]
fn keys_for_the_coming_tab_do_not_edit_the_present_one() {
    let mut app = start_beside(&["a.ron"]);
    app.hold_work();
    app.drop_file("a.ron");
    app.keys("X");
    assert_eq!(app.history().step_count(), 0);
}

#[test]
fn a_cancelled_file_never_opens() {
    let mut app = start_beside(&["a.ron"]);
    let before = app.tab_names();
    drop_slowly(&mut app, &["a.ron"]);
    app.click("Cancel");
    assert!(!app.shows(PROGRESS));
    app.release_work();
    assert_eq!(app.tab_names(), before);
}

#[test]
fn escape_passes_over_one_of_several_files() {
    let mut app = start_beside(&["a.ron", "b.ron"]);
    drop_slowly(&mut app, &["a.ron", "b.ron"]);
    app.assert_shows("1 more to come");
    app.keys("Escape");
    app.release_work();
    assert_eq!(app.tab_names(), ["b.ron"]);
}

#[test]
fn cancel_all_gives_up_every_file() {
    let mut app = start_beside(&["a.ron", "b.ron"]);
    let before = app.tab_names();
    drop_slowly(&mut app, &["a.ron", "b.ron"]);
    app.click("Cancel all");
    app.release_work();
    assert_eq!(app.tab_names(), before);
}

#[test]
fn files_on_the_command_line_keep_their_order_round_a_question() {
    let app = start_beside(&["c.ron", "a.ron"]);
    fs::write(app.path("map.txt"), UNCLEAR_MAP).unwrap();
    let files = ["c.ron", "map.txt", "a.ron"].map(|name| app.path(name));
    let mut app = Driver::launch(app.folder.clone(), &files, 1.0);
    app.click("Import");
    assert_eq!(app.tab_names(), ["c.ron", "map.txt", "a.ron"]);
}

#[test]
fn a_bad_file_does_not_hold_up_the_next() {
    let mut app = start_beside(&["a.ron"]);
    app.drop_files(&["missing.ron", "a.ron"]);
    app.assert_shows("missing.ron: cannot be read");
    assert_eq!(app.tab_names(), ["a.ron"]);
}

#[test]
fn a_file_that_is_dropped_twice_is_one_tab() {
    let mut app = start_beside(&["a.ron"]);
    app.drop_files(&["a.ron", "a.ron"]);
    assert_eq!(app.tab_names(), ["a.ron"]);
}

#[test]
fn a_map_that_is_imported_twice_is_one_tab() {
    let mut app = Driver::start();
    fs::write(app.path("map.txt"), "#####\n#...#\n#...#\n#####\n").unwrap();
    app.drop_files(&["map.txt", "map.txt"]);
    assert_eq!(app.tab_names(), ["map.txt"]);
}

#[test]
fn the_last_run_s_tabs_outlast_a_run_that_ends_before_they_are_open() {
    let mut app = start_beside(&["b.ron", "a.ron"]);
    app.drop_files(&["b.ron", "a.ron"]);
    app.hold_work();
    let mut app = app.restarted();
    app.await_text("Opening b.ron");
    let mut app = app.restarted();
    app.release_work();
    assert_eq!(app.tab_names(), ["b.ron", "a.ron"]);
    assert_eq!(app.harness.state().tab().path().unwrap().file_name().unwrap(), "a.ron");
}

#[test]
fn a_cancelled_recovery_is_offered_at_the_next_start() {
    let app = Driver::start();
    fs::create_dir_all(app.path("home/recovery/old")).unwrap();
    let copy = include_str!("../../../../../tests/frozen/tab-v1.recovery");
    fs::write(app.path("home/recovery/old/1.recovery"), copy).unwrap();
    let mut app = app.restarted();
    app.hold_work();
    app.click("Recover");
    app.await_text("Recovering unsaved work");
    app.keys("Escape");
    app.do_held_work();
    app.release_work();
    assert!(!app.history().is_modified());
    app.restarted().assert_shows("Recover unsaved work?");
}

#[test]
fn a_cancelled_reload_keeps_the_level_as_unsaved() {
    let mut app = Driver::with_script("");
    app.hold_work();
    fs::write(app.path("level.ron"), small_level("fire").to_ron()).unwrap();
    app.await_text("Checking level.ron");
    app.do_held_work();
    app.await_text("Reloading level.ron");
    app.keys("Escape");
    app.release_work();
    assert_eq!((app.script(), app.history().is_modified()), ("", true));
}

#[test]
fn a_file_that_turns_into_another_game_s_is_not_reloaded() {
    let mut app = Driver::with_script("");
    fs::write(app.path("level.ron"), "(version: 1, game: \"other\")").unwrap();
    app.await_text("cannot be reloaded");
    app.assert_shows("this is a file for “other”");
    assert_eq!(app.level(), &small_level(""));
}

#[test]
fn the_browser_reads_its_pictures_in_the_background() {
    let mut app = Driver::with_script("");
    app.hold_work();
    app.keys("Ctrl+L");
    assert!(app.paints_text("Reading…"));
    assert!(!app.paints_text("· 1 player"));
    app.release_work();
    app.await_that(|app| !app.paints_text("Reading…"));
    assert!(app.paints_text("· 1 player"));
}

/// Starts the program, and goes to the console's list of levels to play with all work held back.
fn at_list_of_levels() -> Driver {
    let mut app = Driver::start();
    app.open_console_at("Exorcism");
    app.hold_work();
    app.click("Play");
    app
}

#[test]
fn the_console_reads_its_picture_in_the_background() {
    let mut app = at_list_of_levels();
    app.assert_shows("Reading…");
    app.release_work();
    app.await_text("· 1 player");
}

#[test]
fn cancelling_a_level_of_the_console_stays_at_the_list() {
    let mut app = at_list_of_levels();
    app.click("First light");
    app.wait(0.5);
    app.assert_shows("Opening First light");
    app.keys("Escape");
    app.release_work();
    app.assert_shows("Four pillars");
    assert!(!app.harness.state().tab().is_playing());
}

#[test]
fn a_built_in_level_that_was_opened_from_the_console_stays_when_a_file_opens() {
    let mut app = start_beside(&["a.ron"]);
    app.open_console_at("Exorcism");
    app.click("Edit");
    app.click("First light");
    assert!(app.harness.state().tab().is_untouched());
    app.drop_file("a.ron");
    assert_eq!(app.tab_names(), ["First light", "a.ron"]);
}

#[test]
fn a_new_level_that_the_user_asked_for_stays_when_a_file_opens() {
    let mut app = start_beside(&["a.ron"]);
    app.keys("Ctrl+N");
    app.drop_file("a.ron");
    assert_eq!(app.tab_names(), ["Untitled", "a.ron"]);
}

#[test]
fn the_first_tab_stays_once_it_has_been_edited_or_played() {
    for keys in ["X Ctrl+Z", "F5 Period F5"] {
        let mut app = start_beside(&["a.ron"]);
        let first = app.tab_names().remove(0);
        app.keys(keys);
        app.drop_file("a.ron");
        assert_eq!(app.tab_names(), [first.as_str(), "a.ron"], "after {keys}");
    }
}

#[test]
fn notes_that_are_too_long_for_a_field_are_shown_short_and_saved_whole() {
    let level = Level { notes: "boo ".repeat(250_000).into(), ..small_level("") };
    let mut app = Driver::with_level(&level, 1.0);
    app.click("More properties");
    app.await_text("Too long to edit here: boo boo");
    app.keys("Ctrl+S");
    assert!(fs::read_to_string(app.path("level.ron")).unwrap() == level.to_ron());
}
