//! Keeping, placing, renaming and deleting stamps.

use std::fs;

use super::clipboard::with_actors_selected;
use crate::{
    app::tests::driver::Driver,
    grid::{Direction, Pose},
};

/// The folder of the stamps, in the test's own.
const FOLDER: &str = "home/stamps/exorcism";
const FROZEN: &str = include_str!("../../../../../tests/frozen/stamp-v1.stamp");

/// Starts on a new level, with the stamp "Nook" kept by an earlier run.
fn with_stamp() -> Driver {
    let mut app = with_actors_selected();
    app.click("Keep as a stamp…");
    app.answer(" Nook ");
    app.assert_shows("Kept the stamp “Nook”");
    app.keys("Ctrl+S");
    let mut app = app.restarted();
    app.keys("Ctrl+N");
    app
}

fn open_list(app: &mut Driver) {
    app.keys("Shift+T");
    app.frames(2);
}

#[test]
fn a_stamp_from_an_earlier_run_is_placed_with_its_actors_in_one_step_each_time() {
    let mut app = with_stamp();
    open_list(&mut app);
    assert!(app.paints_text("2 × 2 · 1 spawn · 2 ghosts"));
    app.click("Place Nook");
    app.drag(&[(9, 9)]);
    app.drag(&[(4, 6)]);
    assert_eq!(app.walls(), [(3, 6), (8, 9)]);
    let scripts: Vec<&str> = app.level().guards.iter().map(|guard| &*guard.script).collect();
    assert_eq!(scripts, ["up, fire", "right # go", "up, fire", "right # go"]);
    assert_eq!(app.history().step_count(), 2);
}

#[test]
fn the_stamp_in_hand_is_previewed_under_the_pointer_until_escape() {
    let mut app = with_stamp();
    open_list(&mut app);
    app.click("Place Nook");
    app.hover((9, 9));
    let wall = crate::ui::style::theme::colours(&app.harness.ctx).wall.gamma_multiply(0.9);
    assert!(app.is_tinted(app.at((8, 9)), wall));
    app.keys("Escape");
    assert!(!app.is_tinted(app.at((8, 9)), wall));
    assert_eq!(app.history().step_count(), 0);
}

#[test]
fn the_stamp_in_hand_is_flipped_and_placed_by_the_keys() {
    let mut app = with_stamp();
    open_list(&mut app);
    app.click("Place Nook");
    app.hover((9, 9));
    app.keys("Y Right Enter");
    assert_eq!(app.walls(), [(9, 8)]);
    assert_eq!(app.level().spawns.last(), Some(&Pose::new(10, 9, Direction::Up)));
}

#[test]
fn a_stamp_is_renamed_in_its_own_file() {
    let mut app = with_stamp();
    open_list(&mut app);
    app.click("Rename Nook");
    app.answer("Den");
    app.frames(2);
    app.assert_shows("Place Den");
    assert_eq!(fs::read_dir(app.path(FOLDER)).unwrap().count(), 1);
}

#[test]
fn a_stamp_is_deleted_only_once_that_is_confirmed() {
    let mut app = with_stamp();
    open_list(&mut app);
    app.click("Delete Nook");
    app.click("Cancel");
    app.click("Delete Nook");
    app.click("Delete");
    app.assert_shows("There are none yet");
    assert_eq!(fs::read_dir(app.path(FOLDER)).unwrap().count(), 0);
}

#[test]
fn a_stamp_needs_a_name() {
    let mut app = with_actors_selected();
    app.click("Keep as a stamp…");
    app.answer(" ");
    assert!(!app.path(FOLDER).exists());
    app.frames(1);
    app.answer("A");
    app.assert_shows("Kept the stamp “A”");
}

#[test]
fn a_damaged_or_newer_stamp_is_named_and_left_alone_and_costs_no_other() {
    let mut app = Driver::start();
    let folder = app.path(FOLDER);
    fs::create_dir_all(&folder).unwrap();
    let newer = FROZEN.replace("version: 1", "version: 99");
    let files = [("1.stamp", &FROZEN[..80]), ("2.stamp", &newer), ("3.stamp", FROZEN)];
    for (name, text) in files {
        fs::write(folder.join(name), text).unwrap();
    }
    open_list(&mut app);
    app.assert_shows("1.stamp was not read");
    app.assert_shows("a newer Ghostwright wrote it");
    app.assert_shows("Place Guarded alcove");
    for (name, text) in files {
        assert_eq!(fs::read_to_string(folder.join(name)).unwrap(), text);
    }
}

#[test]
fn a_stamp_that_cannot_be_written_says_why_and_can_be_tried_again() {
    let mut app = with_actors_selected();
    fs::create_dir_all(app.path("home")).unwrap();
    fs::write(app.path("home/stamps"), "in the way").unwrap();
    app.click("Keep as a stamp…");
    app.answer("Nook");
    app.frames(2);
    app.assert_shows("cannot be written");
    fs::remove_file(app.path("home/stamps")).unwrap();
    app.click("Keep");
    app.assert_shows("Kept the stamp “Nook”");
}
