//! Tests of the game as a level of a pack.

use crate::app::tests::driver::{Driver, SCREENS};

/// Starts the program to play a pack of a level and then another, and goes to the map.
fn map_of_pack_that_begins_with(level: &str) -> Driver {
    let mut app = Driver::playing(&[
        ("a.pack", r#"(version: 1, name: "Two", levels: ["a.ron", "b.ron"])"#.into()),
        ("a.ron", level.into()),
        ("b.ron", include_str!("../../../../../levels/blocks/cradle.ron").into()),
    ]);
    app.click("Levels");
    app
}

#[test]
fn an_endless_level_leaves_the_next_open() {
    let app =
        map_of_pack_that_begins_with(include_str!("../../../../../levels/blocks/classic.ron"));
    app.assert_shows("2. Cradle: open");
}

#[test]
fn a_level_with_a_goal_locks_the_next() {
    let app = map_of_pack_that_begins_with(include_str!("../../../../../levels/blocks/sprint.ron"));
    app.assert_shows("2. Cradle: locked");
}

#[test]
fn the_card_at_the_end_fits_every_screen() {
    let level = include_str!("../../../../../levels/blocks/sprint.ron");
    let mut app = Driver::playing(&[("a.ron", level.into())]);
    app.keys("Enter");
    while !app.shows("Topped out") {
        app.keys("Space");
        app.wait(0.2);
    }
    for size in SCREENS {
        for is_touch in [false, true] {
            app = app.on_screen(size, is_touch);
            app.assert_fits();
            app.assert_on_screen(&["Topped out", "Take it back", "Play again", "Title"]);
        }
    }
}
