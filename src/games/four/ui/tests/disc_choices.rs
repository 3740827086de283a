//! Tests that a person's discs keep their colour and shape wherever they sit.

use std::fs;

use super::play::{playing, take_seat};
use crate::{
    app::tests::driver::Driver,
    games::four::ui::{
        game_ui::FourUi,
        settings::{Hue, Table, Token},
    },
    profile::records::PlayerId,
};

/// Returns the colours and shapes of the first two places at the table.
fn discs(app: &Driver) -> [(Hue, Token); 2] {
    let table = Table::for_game(&app.harness.state().context.settings, 2);
    [0, 1].map(|place| (table.hues[place], table.tokens[place]))
}

/// Begins a game in which Ana has the first seat, with violet rings.
fn with_ana_in_violet() -> Driver {
    let mut app = playing("Classic");
    take_seat(&mut app, "Seat 1", "Ana Sample");
    app.click("Violet for player 1");
    app.click("Ring for player 1");
    app
}

/// Starts the program with a settings file.
fn with_settings(text: &str) -> Driver {
    let app = Driver::start();
    fs::create_dir_all(app.path("home")).unwrap();
    fs::write(app.path("home/settings.ron"), text).unwrap();
    app.restarted()
}

#[test]
fn a_player_takes_their_discs_to_another_seat() {
    let mut app = with_ana_in_violet();
    take_seat(&mut app, "Seat 1", "Guest");
    take_seat(&mut app, "Seat 2", "Ana Sample");
    assert_eq!(discs(&app), [(Hue::Red, Token::Disc), (Hue::Violet, Token::Ring)]);
}

#[test]
fn a_guest_and_a_bot_who_change_seats_keep_their_discs() {
    let mut app = playing("Classic");
    app.hold_work();
    take_seat(&mut app, "Seat 2", "Novice bot");
    take_seat(&mut app, "Seat 1", "Novice bot");
    take_seat(&mut app, "Seat 2", "Guest");
    assert_eq!(discs(&app), [(Hue::Yellow, Token::Star), (Hue::Red, Token::Disc)]);
}

#[test]
fn a_player_who_comes_back_another_day_has_their_discs_again() {
    let mut app = with_ana_in_violet();
    take_seat(&mut app, "Seat 1", "Guest");
    app.click("Green for player 1");
    let mut app = app.restarted();
    app.harness.state_mut().context.settings.player = Some(PlayerId(1));
    assert_eq!(discs(&app)[0], (Hue::Violet, Token::Ring));
}

#[test]
fn a_newcomer_does_not_take_the_colour_of_somebody_who_chose_it_too() {
    let mut app = with_ana_in_violet();
    take_seat(&mut app, "Seat 1", "Guest");
    take_seat(&mut app, "Seat 2", "Novice bot");
    app.click("Violet for player 2");
    take_seat(&mut app, "Seat 1", "Ana Sample");
    assert_eq!(discs(&app)[1].0, Hue::Violet);
    assert_ne!(discs(&app)[0].0, Hue::Violet);
}

#[test]
fn after_a_rematch_a_choice_is_that_of_the_player_who_now_has_the_seat() {
    let mut app = playing("Classic");
    app.click("Swap seats");
    app.click("Sky for player 1");
    app.assert_shows("Match score: Red 0, Sky 0");
    app.assert_shows("Sky to move");
}

#[test]
fn the_released_settings_keep_their_discs() {
    let app = with_settings(include_str!("../../../../../tests/frozen/settings-v1-games.ron"));
    assert_eq!(discs(&app), [(Hue::Sky, Token::Ring), (Hue::Violet, Token::Square)]);
}

#[test]
fn the_frozen_choices_are_read() {
    let app = with_settings(include_str!("../../../../../tests/frozen/settings-v1-four-discs.ron"));
    assert_eq!(discs(&app), [(Hue::Violet, Token::Ring), (Hue::Orange, Token::Square)]);
}

#[test]
fn the_records_picture_a_game_with_its_players_discs_and_the_arrows_step_through_it() {
    let mut app = with_ana_in_violet();
    app.type_text("1212121");
    app.wait(1.5);
    app.click("Records");
    let is_violet = |shape: &egui::Shape| {
        matches!(shape, egui::Shape::Circle(circle)
            if [circle.fill, circle.stroke.color].contains(&Hue::Violet.colour()))
    };
    app.await_that(|app| app.shows("Game 1:") && app.shapes().any(is_violet));

    app.click_containing("Game 1:");
    app.await_text("Column 1 row 1");
    app.keys("Down Left Left");
    assert_eq!(app.timeline::<FourUi>().cursor(), 5);
}
