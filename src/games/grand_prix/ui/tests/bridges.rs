//! Tests of building bridges in the editor.

use super::{level, open};
use crate::games::grand_prix::rules::{
    Level,
    test_support::{bridged_eight, eight, runway},
};

#[test]
fn a_button_makes_a_bridge_of_a_crossing() {
    let mut app = open(&eight());
    app.await_text("The track crosses itself");
    app.click("Build a bridge");
    app.await_text("Ready to play");
}

#[test]
fn a_bridge_can_carry_the_other_stretch() {
    let mut app = open(&bridged_eight());
    app.click("Swap");
    assert_eq!(level(&app).bridges.iter().map(|&place| place as usize).collect::<Vec<_>>(), [0]);
}

#[test]
fn a_bridge_can_be_removed() {
    let mut app = open(&bridged_eight());
    app.click("No bridge");
    assert_eq!(level(&app), eight());
}

#[test]
fn a_bridge_that_crosses_nothing_can_be_removed() {
    let mut app = open(&Level { bridges: vec![1.5], ..runway() });
    app.click("Remove bridges that cross nothing");
    assert_eq!(level(&app), runway());
}

#[test]
fn a_track_with_no_crossing_has_no_list_of_them() {
    assert!(!open(&runway()).shows("Crossings"));
}
