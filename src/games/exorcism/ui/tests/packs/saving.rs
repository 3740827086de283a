//! Saving and recovering a pack, and other programs' changes to it.

use std::fs;

use super::{outline, pack_of};
use crate::{app::tests::driver::Driver, storage};

#[test]
fn saving_in_another_folder_keeps_the_paths_right_even_after_undo() {
    let mut app = Driver::with_pack("a.ron b.ron");
    fs::create_dir(app.path("packs")).unwrap();
    app.keys("Right Delete");
    app.pick_file("Ctrl+Shift+S", "packs/moved");
    assert_eq!(outline(&app.text_of("packs/moved.pack")), "../b.ron");
    app.keys("Ctrl+Z Ctrl+S");
    assert_eq!(outline(&app.text_of("packs/moved.pack")), "../a.ron ../b.ron");
}

#[test]
fn a_new_pack_gets_paths_from_wherever_it_is_first_saved() {
    let mut app = Driver::beside_rooms();
    app.command("New pack");
    app.drop_files(&["b.ron", "a.ron"]);
    app.keys("Ctrl+W");
    app.assert_shows("Untitled pack has changes that are not saved");
    app.pick_file("Enter", "mine.pack");
    assert_eq!(outline(&app.text_of("mine.pack")), "b.ron a.ron");
}

#[test]
fn typing_replaces_a_new_packs_name_but_adds_to_a_chosen_one() {
    let mut app = Driver::beside_rooms();
    app.command("New pack");
    for typed in ["Dusk", " falls"] {
        app.click("Name");
        app.type_text(typed);
        app.keys("Escape");
        // Otherwise the next click would be a double one.
        app.wait(1.0);
    }
    assert_eq!(app.harness.state().tab().level_name(), "Dusk falls");
}

#[test]
fn the_name_and_the_author_are_saved() {
    let mut app = Driver::with_pack("a.ron");
    app.keys("F2");
    app.type_text("Dusk");
    app.keys("Tab");
    app.type_text("Us");
    app.keys("Ctrl+S");
    let saved = app.text_of("night.pack");
    assert!(saved.contains("name: \"Dusk\",\n    author: \"Us\""), "{saved}");
}

#[test]
fn saving_mends_absolute_paths_and_backslashes_without_a_question() {
    let mut app = Driver::beside_rooms();
    let absolute = dunce::canonicalize(app.path("a.ron")).unwrap().display().to_string();
    app.open_pack(&format!(r"{} .\\b.ron", absolute.replace('\\', "/")));
    app.keys("Ctrl+S");
    assert_eq!(outline(&app.text_of("night.pack")), "a.ron b.ron");
}

#[test]
fn saving_where_the_levels_have_moved_to_finds_them() {
    let mut app = Driver::with_pack("a.ron b.ron");
    fs::create_dir(app.path("moved")).unwrap();
    fs::rename(app.path("a.ron"), app.path("moved/a.ron")).unwrap();
    app.pick_file("Ctrl+Shift+S", "moved/night");
    assert_eq!(outline(&app.text_of("moved/night.pack")), "a.ron ../b.ron");
}

#[test]
fn a_changed_pack_is_reloaded_as_one_undo_step() {
    let mut app = Driver::with_pack("a.ron");
    app.put("night.pack", &pack_of("c.ron b.ron"));
    app.await_text("was reloaded");
    assert_eq!((app.pack_outline().as_str(), app.is_pack_modified()), ("c.ron b.ron", false));
    app.keys("Ctrl+Z");
    assert_eq!((app.pack_outline().as_str(), app.is_pack_modified()), ("a.ron", true));
}

#[test]
fn a_pack_that_has_changed_on_both_sides_asks() {
    let mut app = Driver::with_pack("a.ron b.ron");
    app.keys("Right Delete");
    app.put("night.pack", &pack_of("c.ron"));
    app.await_text("Another program has changed the file");
    app.click("Overwrite");
    assert_eq!(outline(&app.text_of("night.pack")), "b.ron");
}

#[test]
fn a_newer_pack_is_never_overwritten() {
    let mut app = Driver::with_pack("a.ron");
    let newer = pack_of("a.ron").replace("version: 1", "version: 2");
    app.put("night.pack", &newer);
    app.await_text("format version 2 is not known");
    app.keys("Enter Ctrl+S");
    app.assert_shows("which a newer Ghostwright wrote");
    assert_eq!(app.text_of("night.pack"), newer);
}

/// Starts the program again as after a crash, which leaves the one recovery copy behind.
fn crashed(mut app: Driver) -> Driver {
    let copy =
        |app: &Driver| storage::files_below(&app.path("home"), &["recovery"]).flatten().next();
    app.await_that(|app| copy(app).is_some());
    let text = fs::read_to_string(copy(&app).unwrap()).unwrap();
    // A clean end removes the copy of a tab that has been closed.
    app.keys("Ctrl+W");
    app.click("Don't save");
    app.put("home/recovery/old/1.recovery", &text);
    app.restarted()
}

#[test]
fn an_edited_pack_is_recovered_as_an_edit_of_its_file() {
    let mut app = Driver::with_pack("a.ron b.ron");
    app.keys("Right Shift+Right");
    let mut app = crashed(app);
    app.click("Recover");
    assert_eq!((app.pack_outline().as_str(), app.is_pack_modified()), ("b.ron a.ron", true));
    app.keys("Ctrl+Z");
    assert_eq!((app.pack_outline().as_str(), app.is_pack_modified()), ("a.ron b.ron", false));
}

#[test]
fn a_pack_that_was_never_saved_is_recovered_with_its_levels() {
    let mut app = Driver::beside_rooms();
    app.command("New pack");
    app.drop_file("c.ron");
    let mut app = crashed(app);
    app.click("Recover");
    app.pick_file("Ctrl+S", "mine.pack");
    assert_eq!(outline(&app.text_of("mine.pack")), "c.ron");
}
