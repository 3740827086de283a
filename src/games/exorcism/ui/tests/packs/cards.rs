//! What a pack's cards and its curve say of its levels.

use std::fs;

use egui::{Modifiers, vec2};
use egui_kittest::kittest::Queryable;

use super::{corridor, easy, pack_of};
use crate::{
    app::{
        catalogue,
        tests::driver::{Driver, LEFT},
    },
    engine::Job,
    games::exorcism::{analysis::Rating, rules::Level},
};

/// Opens a pack of two easy rooms and then a duel, and waits until all are rated.
fn with_spike() -> Driver {
    let mut app = Driver::beside_rooms();
    app.put("duel.ron", &corridor("Duel", "Right", "fire"));
    app.open_pack("a.ron b.ron duel.ron");
    app.await_text("3 of 3 rated");
    app
}

#[test]
fn a_card_has_its_levels_verdict_goal_par_and_rating() {
    let mut app = Driver::with_pack("a.ron");
    app.await_text("Every level can be won");
    let level = Level::from_ron(&easy("A")).unwrap();
    let rating = Rating::of(&level, &Job::default()).unwrap().unwrap().value();
    app.assert_shows(&format!("Level 1: A, Winnable, 1 round, par 2, rating {rating:.1}"));
    assert!(app.paints_text("1 round · par 2"));
}

#[test]
fn a_spike_is_marked_on_its_card_and_on_the_curve() {
    let app = with_spike();
    app.assert_shows("1 spike");
    assert_eq!(app.harness.get_by_label_contains(", spike").rect(), app.card(3));
    assert!(app.paints_text("Spike"));
}

#[test]
fn a_spike_goes_when_its_level_is_taken_out() {
    let mut app = with_spike();
    app.keys("F8 Delete");
    assert_eq!(app.pack_outline(), "a.ron b.ron");
    app.assert_shows("no spikes");
}

#[test]
fn a_click_on_the_curve_selects_that_level() {
    let mut app = with_spike();
    let right_end = app.rect("The curve of difficulty").right_center() - vec2(20.0, 0.0);
    app.gesture(&[right_end], LEFT, Modifiers::NONE);
    app.assert_shows("A spike: it is rated");
}

#[test]
fn a_level_that_cannot_be_won_is_counted_above_the_cards() {
    let mut app = Driver::beside_rooms();
    app.put("lost.ron", &corridor("Lost", "Left", "fire"));
    app.open_pack("a.ron lost.ron");
    app.await_text("1 of 2 levels cannot be won");
    app.assert_shows("Level 2: Lost, Cannot be won");
}

#[test]
fn a_game_that_cannot_tell_is_not_counted_as_winnable() {
    let mut app = Driver::beside_rooms();
    let other = &catalogue::listings()[1];
    app.put("other.ron", &(other.blank)().level_text());
    app.open_pack("a.ron other.ron");
    app.await_text("1 of 2 levels shown to be winnable");
    app.assert_shows("No win known");
}

#[test]
fn missing_broken_and_repeated_levels_are_named_and_the_rest_is_checked() {
    let mut app = Driver::beside_rooms();
    app.put("broken.ron", "(version: 1,\ngame: 7)");
    app.open_pack("gone.ron broken.ron a.ron ./a.ron");
    app.await_text("Level 3: A, Winnable");
    app.assert_shows("gone.ron: The file is missing");
    app.assert_shows("broken.ron: The file is broken at line 2");
    app.assert_shows("a.ron: It is in the pack already, as level 3");
}

#[test]
fn a_card_follows_its_level_when_that_is_edited_in_its_tab_and_saved() {
    let mut app = Driver::with_pack("a.ron b.ron");
    let card = app.card(2).center();
    app.gesture(&[card], LEFT, Modifiers::NONE);
    app.gesture(&[card], LEFT, Modifiers::NONE);
    assert_eq!(app.tab_names(), ["night.pack", "b.ron"]);
    app.keys("F2");
    app.answer("Bell");
    app.keys("Ctrl+S Ctrl+W");
    app.await_text("Level 2: Bell, Winnable");
}

#[test]
fn a_card_follows_another_programs_changes() {
    let mut app = Driver::with_pack("a.ron late.ron");
    app.put("late.ron", &easy("Late"));
    app.await_text("Level 2: Late, Winnable");
    fs::remove_file(app.path("a.ron")).unwrap();
    app.await_text("Level 1: a.ron, Missing");
    assert!(!app.is_pack_modified());
}

#[test]
fn a_large_pack_is_on_show_before_any_level_is_read() {
    let mut app = Driver::start();
    let paths: Vec<String> = (1..=500).map(|number| format!("{number}.ron")).collect();
    app.put("500.ron", &easy("Last"));
    app.put("night.pack", &pack_of(&paths.join(" ")));
    app.hold_work();
    app.drop_file("night.pack");
    app.do_held_work();
    app.frames(3);
    app.assert_shows("Level 1: 1.ron, Reading…");
    assert!(!app.shows("Level 500: "));

    app.release_work();
    app.keys("Ctrl+A Right");
    app.await_text("Level 500: Last, Winnable");
}

#[test]
fn the_curve_says_when_no_level_has_a_rating() {
    Driver::with_pack("missing.ron").assert_shows("No level has a rating yet");
}
