//! Tests that the game's screens can be read in other languages.

use super::{HALL, WARM_UP_SECONDS, campaign::play_hall, editor::drag};
use crate::{
    app::tests::driver::{Driver, LEFT},
    engine::Game,
    formats::BuiltInLevels,
    games::quarantine::{
        rules::{Prop, Quarantine, Role, State},
        ui::{
            clues::{read_entry, write_entry},
            game_ui::QuarantineUi,
        },
    },
    language::{Locale, Message},
};

/// The officers' names, the words of the hall's clue, and the second player's keys.
const OWN_WORDS: &str = "Lucía Ferrari Marta Quiroga Bruno Salas Tomás Ibarra It hums WASD";

/// Returns what a function words in Spanish.
fn in_spanish(word: impl FnOnce() -> String) -> String {
    Locale::of_tag("es").unwrap().during(word)
}

#[test]
fn the_editor_is_translated() {
    let mut app = Driver::with_fields(&format!("{HALL}, next: \"cellar\""));
    app.assert_translated(OWN_WORDS);
    app.click("Door");
    drag(&mut app, LEFT, &[[2, 1]]);
    app.assert_translated(OWN_WORDS);
    drag(&mut app, LEFT, &[[3, 1]]);
    app.click("Who");
    app.assert_translated(OWN_WORDS);
}

#[test]
fn a_built_in_floors_cards_and_display_are_translated() {
    let mut app = Driver::start();
    std::fs::write(app.path("a.ron"), Quarantine::SHIPPED[0]).unwrap();
    app.drop_file("a.ron");
    for keys in ["F5", "Enter", "Escape", "C"] {
        app.keys(keys);
        app.wait(WARM_UP_SECONDS);
        app.assert_translated(OWN_WORDS);
    }
}

#[test]
fn the_bonus_the_scores_and_the_next_floors_cards_are_translated() {
    let mut app = Driver::with_fields(&format!("{HALL}, next: \"The second floor\""));
    play_hall(&mut app);
    app.assert_translated(OWN_WORDS);
    app.click("See the scores");
    app.wait(2.0);
    app.assert_translated(OWN_WORDS);
    app.click("On to The second floor");
    app.assert_translated(OWN_WORDS);
    app.keys("Enter Escape C");
    app.assert_translated(OWN_WORDS);
}

#[test]
fn the_cards_of_a_defeat_are_translated() {
    for (brute, heading) in [(3, "Overrun"), (18, "Too few left")] {
        let mut app = Driver::with_fields(&format!(
            r#"game: "quarantine", quota: 1, room: ["...................."], things: [(0, 0, Exit),
            (1, 0, Start), (2, 0, Extinguisher), ({brute}, 0, Infected(Brute)), (19, 0, Survivor(Student, ""))]"#
        ));
        app.keys("F5 Enter");
        app.await_that(|app| app.shows(heading));
        app.wait(2.0);
        app.assert_translated(OWN_WORDS);
    }
}

#[test]
fn a_prop_has_its_own_article_in_spanish() {
    let swing = |prop: Prop| in_spanish(|| tr!("quarantine-prompt-swing", prop = prop.name()));
    assert_eq!(swing(Prop::Chair), "golpear con la silla");
    assert_eq!(swing(Prop::Keyboard), "golpear con el teclado");
}

#[test]
fn the_notebook_is_kept_in_english_and_read_in_spanish() {
    let entry = in_spanish(|| write_entry(Role::Student, "The door to the roof is warm."));
    assert_eq!(entry, "Student: The door to the roof is warm.");
    assert_eq!(in_spanish(|| read_entry(&entry)), "Estudiante: La puerta de la azotea está tibia.");
}

#[test]
fn a_stored_summary_is_read_in_spanish() {
    let read = |english: &str| in_spanish(|| Message::from_stored(english).text());
    assert_eq!(read("Cleared in 1:07.25, with 1 rescued"), "Despejado en 1:07,25, con 1 rescate");
    let summary = Quarantine::outcome(&State::new(&Quarantine::starter(), 0).unwrap()).summary;
    assert_eq!(read(&in_spanish(|| summary.english())), "Perdido en 0:00,00, con 0 rescates");
}

#[test]
fn a_built_in_floor_may_be_named_as_the_next_in_spanish() {
    let mut app = Driver::with_fields(HALL);
    app.speak("es");
    app.click("Sigue en");
    app.type_text("El segundo piso");
    assert_eq!(&*app.session::<QuarantineUi>().history.level().next, "The second floor");
    assert!(!app.shows("Ningún piso incluido"));
}
