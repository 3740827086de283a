//! Making, duplicating and renaming levels from a pack.

use egui::Modifiers;
use egui_kittest::kittest::Queryable;

use super::easy;
use crate::{
    app::{
        catalogue,
        file_picker::Answer,
        library,
        tests::driver::{Driver, LEFT},
    },
    games::exorcism::rules::Level,
};

#[test]
fn a_new_level_gets_a_file_beside_the_pack_and_replaces_none() {
    let mut app = Driver::with_pack("a.ron the-guard-2.ron");
    app.put("the-guard.ron", "mine");
    app.click("Add a level");
    app.click("A new level…");
    app.answer("The guard!");
    assert_eq!(app.pack_outline(), "a.ron the-guard-2.ron the-guard-3.ron");
    assert_eq!(Level::from_ron(&app.text_of("the-guard-3.ron")).unwrap().name(), "The guard!");
    assert_eq!(app.text_of("the-guard.ron"), "mine");
}

#[test]
fn a_new_level_can_be_of_any_game() {
    let mut app = Driver::with_pack("");
    for game in catalogue::listings().iter().map(|listing| listing.info) {
        app.command("Make a level in the pack");
        app.type_text(game.id);
        let list = app.harness.get_all_by_role(egui::Role::ComboBox).last().unwrap().rect();
        app.gesture(&[list.center()], LEFT, Modifiers::NONE);
        app.click(game.title.text());
        app.click("Make");
        let made = library::open_text(&app.text_of(&format!("{}.ron", game.id))).unwrap();
        assert_eq!((made.info().id, made.level_name()), (game.id, game.id));
    }
}

#[test]
fn a_new_pack_is_saved_before_its_first_level_is_made() {
    let mut app = Driver::start();
    app.click("File");
    app.click("New pack");
    *app.picker.0.lock().unwrap() = Some(Answer::Picked(app.path("mine")));
    app.click("A new level…");
    app.await_text("Level name");
    app.frames(2);
    app.answer("First");
    assert_eq!(app.pack_outline(), "first.ron");
    assert!(app.path("mine.pack").is_file());
}

#[test]
fn a_duplicate_follows_its_original_and_keeps_its_comments() {
    let mut app = Driver::beside_rooms();
    app.put("rooms/d.ron", &format!("// Mine\n{}", easy("D")));
    app.open_pack("rooms/d.ron a.ron");
    app.keys("Right Ctrl+Shift+D");
    assert_eq!(app.pack_outline(), "rooms/d.ron rooms/d-copy.ron a.ron");
    assert_eq!(app.text_of("rooms/d-copy.ron"), format!("// Mine\n{}", easy("D copy")));
    app.keys("Ctrl+Z");
    assert!(app.path("rooms/d-copy.ron").exists());
}

#[test]
fn renaming_changes_only_the_name_in_the_levels_file_and_can_be_undone() {
    let mut app = Driver::with_pack("a.ron");
    app.keys("Right F2");
    app.answer("Attic");
    assert_eq!((app.text_of("a.ron"), app.is_pack_modified()), (easy("Attic"), false));
    app.await_text("Level 1: Attic");
    app.keys("Ctrl+Z");
    assert_eq!(app.text_of("a.ron"), easy("A"));
    app.keys("Ctrl+Y");
    assert_eq!(app.text_of("a.ron"), easy("Attic"));
}

#[test]
fn undoing_a_rename_keeps_a_name_that_was_given_later() {
    let mut app = Driver::with_pack("a.ron");
    app.keys("Right F2");
    app.answer("Attic");
    app.put("a.ron", &easy("Later"));
    app.keys("Ctrl+Z");
    app.assert_shows("it has since been named");
    assert_eq!(app.text_of("a.ron"), easy("Later"));
}

#[test]
fn a_level_with_unsaved_changes_is_renamed_in_its_tab() {
    let mut app = Driver::with_pack("a.ron");
    app.keys("Right Enter X");
    let flipped = app.level().to_ron();
    app.click("Tab night.pack");
    app.keys("F2");
    app.answer("Attic");
    app.click("Tab a.ron");
    assert_eq!(app.level().to_ron(), flipped.replace("\"A\"", "\"Attic\""));
    assert_eq!(app.text_of("a.ron"), easy("A"));
}

#[test]
fn another_programs_map_is_listed_but_never_written() {
    let mut app = Driver::start();
    app.put("map.txt", "#####\n#...#\n#####\n");
    app.open_pack("map.txt");
    app.keys("Right F2");
    app.answer("Attic");
    app.assert_shows("it is another program's file");
    assert_eq!(app.text_of("map.txt"), "#####\n#...#\n#####\n");
}
