//! The script's views in other languages, and with scripts in Spanish.

use egui::Shape;

use super::driver::small_level;
use crate::{app::tests::driver::Driver, games::exorcism::rules::Level};

/// The words of the tests' level and of its scripts.
const OWN_WORDS: &str = "Small up down left right fire wait repeat rigth";

/// Returns whether exactly this text is painted.
fn paints_label(app: &Driver, label: &str) -> bool {
    app.single_shapes().any(|shape| matches!(shape, Shape::Text(it) if it.galley.text() == label))
}

#[test]
fn the_text_and_the_timeline_are_translated() {
    let mut app = Driver::with_script("up, right 2");
    app.click("Step forward");
    app.await_text("Round 1 can be won");
    app.assert_shows("Hits a wall");
    app.assert_translated(OWN_WORDS);

    let mut app = Driver::with_level(&Level { ghost: None, ..small_level("up, rigth") }, 1.0);
    app.assert_shows("did you mean");
    app.assert_translated(OWN_WORDS);
}

#[test]
fn the_controls_of_long_scripts_are_translated() {
    let mut app = Driver::with_script(&"wait, ".repeat(5_000));
    app.assert_shows("Part of the script");
    app.assert_translated(OWN_WORDS);

    let mut app = Driver::with_script(&" ".repeat(3 << 20));
    app.assert_shows("too long to show");
    app.assert_translated(OWN_WORDS);
}

#[test]
fn the_timeline_labels_and_inserts_in_the_language_of_the_script() {
    let mut app = Driver::with_script("repetir 2 { derecha 3 } disparar");
    assert!(paints_label(&app, "derecha 3"));
    assert!(paints_label(&app, "dis"));
    app.keys("Alt+F");
    assert_eq!(app.script(), "disparar\nrepetir 2 { derecha 3 } disparar");

    let mut app = Driver::with_script("right 3");
    app.speak("es");
    assert!(paints_label(&app, "right 3"));
    app.keys("Alt+F");
    assert_eq!(app.script(), "fire\nright 3");
}

#[test]
fn an_empty_script_is_recorded_and_drawn_in_the_language_of_the_window() {
    let mut app = Driver::with_script("");
    assert!(paints_label(&app, "Try: right 3, fire, wait"));
    app.speak("es");
    assert!(paints_label(&app, "Prueba: derecha 3, disparar, esperar"));
    app.keys("F9 Right Right Space Escape");
    assert_eq!(app.script(), "derecha 2\ndisparar\n");

    app.speak("en");
    app.keys("D");
    app.drag(&[(4, 3)]);
    assert_eq!(app.script(), "derecha 2\ndisparar\nabajo 2\n");
}

#[test]
fn a_new_room_has_its_script_in_the_language_of_the_window() {
    let mut app = Driver::with_script("");
    app.keys("Ctrl+N");
    assert_eq!(app.script(), &*Level::starter().script);
    app.speak("es");
    app.keys("Ctrl+N");
    assert_eq!(app.script(), "derecha 4\ndisparar\n");
}

#[test]
fn a_spanish_speaker_is_welcomed_with_a_script_in_spanish() {
    let app = Driver::start().restarted_on_system("es-AR", None);
    assert!(
        app.script().starts_with("# Patrulla la galería norte\nderecha 5\n"),
        "{}",
        app.script()
    );
}

#[test]
fn a_level_from_the_gallery_is_in_the_readers_language() {
    let mut app = Driver::start();
    app.speak("es");
    app.keys("Ctrl+Shift+N");
    app.await_text("Abrir Cuevas 1");
    app.click("Abrir Cuevas 1");
    assert_eq!(app.level().name(), "Cuevas 1");
    assert!(app.script().contains("disparar"), "{}", app.script());
}
