//! Tests that the game's screens can be read in other languages.

use egui::Modifiers;

use super::{
    GrandPrixUi, handle, open, open_circle,
    race::{drive_first_lap, start_split_screen},
};
use crate::{
    app::tests::driver::LEFT,
    engine::Game,
    formats::BuiltInLevels,
    games::grand_prix::rules::{
        GrandPrix, Level, State,
        test_support::{bridged_eight, eight},
    },
    language::{Locale, Message},
};

/// The second player's keys, which are letters and no word.
const KEYS: &str = "WASD";

/// Returns a message in Spanish.
fn in_spanish(message: &Message) -> String {
    Locale::of_tag("es").unwrap().during(|| message.text())
}

#[test]
fn the_editor_is_translated() {
    let mut app = open(&Level { name: "Untitled".into(), ..bridged_eight() });
    app.await_text("Ideal lap");
    app.gesture(&[handle(&app, 2)], LEFT, Modifiers::NONE);
    app.keys("Ctrl+C");
    app.assert_translated("");
}

#[test]
fn a_width_is_typed_and_shown_with_the_languages_decimal_mark() {
    let mut app = open(&eight());
    app.gesture(&[handle(&app, 2)], LEFT, Modifiers::NONE);
    app.speak("es");
    for (typed, width, shown) in [("12,5", 12.5, "12,5"), ("13.5", 13.5, "13,5")] {
        app.click("Ancho");
        app.answer(typed);
        assert_eq!(app.session::<GrandPrixUi>().history.level().knots[1].width, width);
        assert!(app.paints_text(shown), "`{shown}` is not shown");
    }
}

#[test]
fn the_editor_of_a_track_with_errors_is_translated() {
    let mut app = open(&Level { name: "Untitled".into(), bridges: vec![1.5], ..eight() });
    app.await_text("No lap until");
    app.assert_translated("");
}

#[test]
fn the_garage_is_translated() {
    let mut app = open(&GrandPrix::starter());
    for keys in ["F5", "Down Down", "Up Up Up Right Down", "Up Right Right", "Down Enter"] {
        app.keys(keys);
        app.assert_translated(KEYS);
    }
}

#[test]
fn a_race_for_two_is_translated() {
    let mut app = open_circle(3);
    start_split_screen(&mut app);
    drive_first_lap(&mut app);
    app.assert_translated(KEYS);
}

#[test]
fn the_results_and_the_statistics_are_translated() {
    let mut app = open_circle(1);
    app.keys("F5 Enter");
    drive_first_lap(&mut app);
    app.wait(2.0);
    app.assert_translated(KEYS);
    app.command("statistics…");
    app.await_text("Wear a lap");
    app.assert_translated(KEYS);
}

#[test]
fn a_stored_summary_is_read_in_spanish() {
    let read = |english: &str| in_spanish(&Message::from_stored(english));
    assert_eq!(
        read("1:07.250 for 1 lap; Shrike, soft tyres, high downforce"),
        "1:07,250 en 1 vuelta; Alcaudón, neumáticos blandos, carga alta"
    );
    assert_eq!(
        read("3:07.050 in all; Kestrel, hard tyres, low downforce"),
        "3:07,050 en total; Cernícalo, neumáticos duros, carga baja"
    );
    let summary = GrandPrix::outcome(&State::new(&GrandPrix::starter()).unwrap()).summary;
    assert_eq!(
        read(&summary.english()),
        "Abandono en la vuelta 1; Garza, neumáticos medios, carga media"
    );
}
