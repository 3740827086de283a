//! Playing a pack from its tab.

use super::corridor;
use crate::app::{built_in_packs::BuiltInPack, tests::driver::Driver};

/// Wins any of the rooms, at par.
const WIN: &str = "Right Space";

/// Starts the program, and builds a new pack of three rooms that differ: Attic, Belfry and Crypt.
fn with_new_pack() -> Driver {
    let mut app = Driver::start();
    for (waits, name) in (1..).zip(["Attic", "Belfry", "Crypt"]) {
        app.put(&format!("{name}.ron"), &corridor(name, "Left", &format!("wait {waits}")));
    }
    app.click("File");
    app.click("New pack");
    app.drop_files(&["Attic.ron", "Belfry.ron", "Crypt.ron"]);
    app.await_text("Every level can be won");
    app
}

#[test]
fn a_pack_is_built_reordered_played_and_continued_after_a_restart() {
    let mut app = with_new_pack();
    app.select_card(3);
    app.drag_between(app.card(3).center(), app.card(1).left_center());
    app.pick_file("Ctrl+S", "night");
    app.click("Play the pack");
    app.keys("Enter");
    assert_eq!(app.level_in_play(), "Crypt");
    app.keys(WIN);

    let mut app = app.restarted();
    app.keys("F5");
    app.click("Continue");
    assert_eq!(app.level_in_play(), "Attic");
    app.keys(WIN);

    let mut app = app.restarted_to_play("night.pack");
    app.click("Continue");
    assert_eq!(app.level_in_play(), "Belfry");
    app.keys(&format!("{WIN} Enter"));
    app.assert_shows("3 gold");
}

#[test]
fn an_unsaved_pack_is_played_from_the_selected_level_and_f5_goes_back() {
    let mut app = with_new_pack();
    app.select_card(2);
    app.keys("Ctrl+Enter");
    assert_eq!(app.level_in_play(), "Belfry");
    app.keys("F5");
    app.assert_shows("Level 2: Belfry");
}

#[test]
fn a_built_in_pack_is_played_from_its_tab() {
    let mut app = Driver::start();
    app.click("File");
    app.click_containing("Open a built-in pack");
    app.click(&BuiltInPack::all()[0].pack.name);
    app.keys("F5");
    app.assert_shows("Start ");
    app.assert_shows("Back to the editor");
}

#[test]
fn an_empty_pack_says_why_it_is_not_played() {
    let mut app = Driver::start();
    app.command("New pack");
    app.keys("F5");
    app.assert_shows("The pack has no levels");
}
