//! Where the keys go when a game begins.

use crate::app::tests::driver::Driver;

#[test]
fn a_playtest_that_is_started_from_the_name_gets_the_keys() {
    let mut app = Driver::with_script("");
    app.keys("F2");
    app.type_text("Crypt");
    app.keys("F5 Right Right");
    assert_eq!(app.player(0), (3, 6));
    assert_eq!(app.level().name(), "Crypt");
}

#[test]
fn a_playtest_that_is_started_from_the_script_gets_the_keys() {
    let mut app = Driver::with_script("");
    app.click("Ghost script");
    app.type_text("wait");
    app.keys("F5 Right Right");
    assert_eq!(app.player(0), (3, 6));
    assert_eq!(app.script(), "wait");
}

#[test]
fn a_playtest_that_is_started_from_a_button_s_focus_gets_the_keys() {
    let mut app = Driver::with_script("");
    app.keys("Tab Tab F5 Right Right");
    assert_eq!(app.player(0), (3, 6));
}

#[test]
fn a_resumed_game_gets_the_keys() {
    let mut app = Driver::with_script("");
    app.keys("F5 Right Escape F2");
    app.command("Resume");
    app.keys("Right");
    assert_eq!(app.player(0), (3, 6));
}
