//! Tests of the game as a level of a pack.

use crate::app::tests::driver::Driver;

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
