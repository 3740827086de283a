//! The ways of opening a pack, and making one of a folder.

use std::sync::Arc;

use super::{easy, pack_of};
use crate::{
    app::{built_in_packs::BuiltInPack, library, tests::driver::Driver},
    formats::pack::Pack,
};

#[test]
fn a_pack_opens_from_the_file_dialog() {
    let mut app = Driver::beside_rooms();
    app.put("NIGHT.PACK", &pack_of("b.ron"));
    app.pick_file("Ctrl+O", "NIGHT.PACK");
    app.await_text("Level 1: B");
}

#[test]
fn a_pack_opens_as_an_argument() {
    let app = Driver::beside_rooms();
    app.put("night.pack", &pack_of("b.ron"));
    let mut app = Driver::launch(Arc::clone(&app.folder), &[app.path("night.pack")], 1.0);
    app.await_text("Level 1: B");
}

#[test]
fn a_pack_opens_from_the_recent_files() {
    let mut app = Driver::with_pack("b.ron");
    app.keys("Ctrl+W");
    app.click("File");
    app.click_containing("Open recent");
    app.click("night.pack");
    app.await_text("Level 1: B");
}

#[test]
fn a_packs_tab_comes_back_at_the_next_start() {
    let mut app = Driver::with_pack("b.ron").restarted();
    app.await_text("Level 1: B");
}

#[test]
fn a_folder_is_offered_as_a_pack_in_natural_order_with_a_chapter_for_each_folder_in_it() {
    let mut app = Driver::start();
    for name in ["room-10", "Room-2", "the-crypt/a", ".hidden/a"] {
        app.put(&format!("old-house/{name}.ron"), &easy(name));
    }
    app.put("old-house/notes.ron", "(colour: 3)");
    app.drop_file("old-house");
    app.assert_shows("has 3 levels. That is without 1 RON file");
    app.click("Make a pack");
    assert_eq!(app.pack_outline(), "Room-2.ron room-10.ron #The crypt the-crypt/a.ron");
    assert_eq!((app.tab_names(), app.is_pack_modified()), (vec!["Old house".into()], true));
}

#[test]
fn a_folder_is_chosen_in_the_path_box() {
    let mut app = Driver::start();
    app.put("rooms/a.ron", &easy("A"));
    app.command("Open a folder");
    app.await_text("Choose the folder");
    app.frames(2);
    app.answer(app.path("rooms").to_str().unwrap());
    app.assert_shows("Make a pack of this folder?");
}

#[test]
fn a_folder_that_has_a_pack_offers_that_first() {
    let mut app = Driver::start();
    app.put("rooms/a.ron", &easy("A"));
    app.put("rooms/night.pack", &pack_of("a.ron"));
    app.drop_file("rooms");
    app.keys("Enter");
    assert_eq!(app.tab_names(), ["night.pack"]);
}

#[test]
fn a_folder_without_levels_says_so() {
    let mut app = Driver::start();
    app.put("empty/readme.txt", "");
    app.drop_file("empty");
    app.assert_shows("has no levels to make a pack of");
}

/// Opens the first built-in pack from the menu, and returns it too.
fn with_built_in_pack() -> (Driver, &'static BuiltInPack) {
    let built_in = &BuiltInPack::all()[0];
    let mut app = Driver::start();
    app.click("File");
    app.click_containing("Open a built-in pack");
    app.click(&built_in.pack.name);
    app.await_that(|app| !app.shows("Reading…"));
    (app, built_in)
}

#[test]
fn a_built_in_pack_opens_whole_and_cannot_be_changed() {
    let (mut app, built_in) = with_built_in_pack();
    app.select_card(1);
    app.keys("Delete Shift+Right");
    assert_eq!(app.harness.state().tab().level_text(), built_in.pack.to_ron());
    assert!(!app.shows("Broken"));
}

#[test]
fn a_built_in_packs_level_opens_from_its_card_in_one_tab_that_comes_back() {
    let (mut app, built_in) = with_built_in_pack();
    app.select_card(1);
    app.keys("Enter Ctrl+PageUp Enter");
    let first = built_in.level_text(built_in.pack.levels().next().unwrap()).unwrap();
    let name = library::open_text(first).unwrap().level_name().to_owned();
    let tabs = [built_in.pack.name.clone(), name];
    assert_eq!(app.tab_names(), tabs);
    assert_eq!(app.restarted().tab_names(), tabs);
}

#[test]
fn saving_a_built_in_pack_writes_its_levels_and_opens_the_copy() {
    let (mut app, built_in) = with_built_in_pack();
    app.pick_file("Ctrl+S", "mine.pack");
    assert_eq!(app.tab_names().last().unwrap(), "mine.pack");
    let copy = Pack::from_ron(&app.text_of("mine.pack")).unwrap().level;
    assert_eq!(copy.entries.len(), built_in.pack.entries.len());
    for (ours, theirs) in copy.levels().zip(built_in.pack.levels()) {
        assert_eq!(Some(&*app.text_of(ours.as_str())), built_in.level_text(theirs));
    }
}
