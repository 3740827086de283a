//! Tests of the garage's medals, laps, rivals and names.

use super::{open, open_circle};
use crate::{
    app::tests::driver::Driver,
    formats::BuiltInLevels,
    games::grand_prix::{
        rules::{GrandPrix, State},
        ui::game_ui::GrandPrixUi,
    },
    profile::records::{DocumentNumber, Seat},
};

fn state(app: &Driver) -> &State {
    app.timeline::<GrandPrixUi>().state()
}

/// Starts the race, and returns its seats as the records hold them once the lights are out.
fn stored_seats(app: &mut Driver) -> Vec<Seat> {
    app.click("Start the race");
    app.wait(4.5);
    app.records().all_games("grand-prix").unwrap().remove(0).seats
}

#[test]
fn the_medal_times_are_shown_before_a_first_race_and_during_it() {
    let mut app = Driver::playing(&[("a.ron", GrandPrix::SHIPPED[0].into())]);
    app.keys("Enter");
    app.assert_shows("A lap within one of these times earns a medal");
    app.assert_shows("Gold 0:58.2");
    app.keys("Enter");
    app.wait(4.5);
    app.assert_shows("Silver 1:02.5");
}

#[test]
fn the_garage_sets_the_laps() {
    let mut app = open_circle(3);
    app.keys("F5 Down Down Down Down Right");
    app.click("Start the race");
    app.wait(2.0);
    app.assert_shows("Lap 1/5");
}

#[test]
fn a_packs_garage_leaves_the_laps_to_its_author() {
    let mut app = Driver::playing(&[("a.ron", GrandPrix::SHIPPED[0].into())]);
    app.keys("Enter");
    app.assert_shows("Racing line");
    assert!(!app.shows("Laps ←"));
}

#[test]
fn the_garage_says_how_long_the_tyres_last() {
    let mut app = open(&GrandPrix::starter());
    app.keys("F5 Down Down Left");
    app.assert_shows("Most grip. They fade after about");
}

/// Returns the metres that the bot has driven after some seconds, with its skill changed by a key.
fn distance_of_bot(key: &str) -> f32 {
    let mut app = open_circle(3);
    app.keys(&format!("F5 Up Right Down {key}"));
    app.click("Start the race");
    app.wait(12.0);
    state(&app).cars[1].distance(&state(&app).track)
}

#[test]
fn an_expert_rival_is_quicker_than_a_beginner() {
    let distances = ["Left", "Right"].map(distance_of_bot);
    assert!(distances[0] + 10.0 < distances[1], "{distances:?}");
}

#[test]
fn a_name_that_is_typed_for_player_2_is_shown_and_stored() {
    let mut app = open_circle(1);
    app.keys("F5 Up Left Down Enter");
    app.answer("Ana Wass");
    assert_eq!(stored_seats(&mut app)[1], Seat::unregistered("Ana Wass"));
    app.assert_shows("Ana Wass · blue car");
}

#[test]
fn player_2_may_be_a_registered_player() {
    let mut app = open_circle(1);
    let player =
        app.records().add_player("Zoe", &DocumentNumber::from_stored("77".into())).unwrap();
    app.keys("F5 Up Left Down Left");
    assert_eq!(stored_seats(&mut app)[1], Seat::from(&player));
    app.assert_shows("Zoe · blue car");
}
