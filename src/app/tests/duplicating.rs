//! Duplicating a level, in every game.

use super::driver::Driver;
use crate::app::catalogue::listings;

#[test]
fn a_level_of_any_game_is_duplicated_whole_into_an_unsaved_tab() {
    let mut app = Driver::start();
    for game in listings() {
        app.command(&format!("New level of {}", game.info.title));
        let original = app.harness.state().tab();
        let (id, text) = (original.id(), original.level_text());
        let name = original.level_name().to_owned();
        app.keys("Ctrl+Shift+D");

        let copy = app.harness.state().tab();
        assert_ne!(copy.id(), id);
        assert!(copy.is_modified(), "{}", game.info.id);
        let renamed = text.replacen(&format!("\"{name}\""), &format!("\"{name} copy\""), 1);
        assert_ne!(renamed, text);
        assert_eq!(copy.level_text(), renamed);
    }
}

#[test]
fn a_duplicate_has_neither_the_file_nor_the_playtest_of_its_original() {
    let mut app = Driver::start();
    app.pick_file("Ctrl+S", "first.ron");
    app.keys("F5");
    app.click("File");
    app.click("Duplicate level");
    let copy = app.harness.state().tab();
    assert_eq!((copy.path(), copy.is_playing()), (None, false));

    app.keys("Ctrl+PageUp");
    let original = app.harness.state().tab();
    assert_eq!((original.path().is_some(), original.is_playing()), (true, true));
}
