//! Players' attempts on a pack.

use super::{attic, edited_attic, studying};
use crate::games::exorcism::rules::Level;

#[test]
fn each_level_has_its_players_wins_deaths_and_steps() {
    let mut app = studying(&attic(), "night.pack");
    app.await_text(
        "Attic: 2 reached it, 1 win, 2 deaths, 1 gave up; Steps: best 3, median 3, par 3",
    );
    app.await_text("Belfry: 1 reached it, 0 wins, 0 deaths, 1 gave up");
}

#[test]
fn the_rating_is_labelled_as_simulated() {
    studying(&attic(), "night.pack").await_text("par 3; simulated ");
}

#[test]
fn a_card_says_how_many_players_won() {
    studying(&attic(), "night.pack").await_text("1 of 2 players won");
}

#[test]
fn attempts_are_not_added_to_the_pack_as_levels() {
    assert!(!studying(&attic(), "night.pack").harness.state().tab().is_modified());
}

#[test]
fn attempts_at_an_earlier_version_are_not_counted() {
    let mut app = studying(&edited_attic(), "night.pack");
    app.await_text("Attic: Not counted: 5 attempts at an earlier version");
}

#[test]
fn a_namesake_in_the_pack_is_no_earlier_version() {
    let mut app = studying(&Level { name: "Belfry".into(), ..attic() }, "night.pack");
    app.await_text("Belfry: 2 reached it");
    app.await_text("Belfry: 1 reached it");
    assert!(!app.shows("earlier version"));
}

#[test]
fn a_level_that_is_opened_from_the_pack_shows_its_own_attempts() {
    let mut app = studying(&attic(), "night.pack");
    app.await_text("Attempts on Belfry: 1");
    app.click_containing("Attempts on Belfry");
    app.keys("Enter");
    app.await_text("ana #1");
    assert_eq!(app.level().name(), "Belfry");
    assert!(!app.shows("ben #1"));
}

#[test]
fn the_attempts_on_a_pack_are_translated() {
    let mut app = studying(&attic(), "night.pack");
    app.await_text("Every level can be won");
    app.assert_translated("Night Attic Belfry ana ben");
}
