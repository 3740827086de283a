//! Tests that the game's screens can be read in other languages.

use super::{
    ContagionUi, LANE,
    editor::drag,
    playtest::{WARM_UP_SECONDS, eat_the_scooter},
};
use crate::{
    app::tests::driver::{Driver, LEFT},
    formats::BuiltInLevels,
    games::contagion::rules::{Contagion, Form},
    language::{Locale, Message},
};

/// Returns a message in Spanish.
fn in_spanish(message: &Message) -> String {
    Locale::of_tag("es").unwrap().during(|| message.text())
}

#[test]
fn the_editor_is_translated() {
    let mut app = Driver::with_fields(LANE);
    app.click("Scooter");
    for cell in [[1, 1], [6, 1]] {
        drag(&mut app, LEFT, &[cell]);
        app.assert_translated("");
    }
}

#[test]
fn a_built_in_citys_story_and_display_are_translated() {
    let mut app = Driver::start();
    std::fs::write(app.path("a.ron"), Contagion::SHIPPED[0]).unwrap();
    app.drop_file("a.ron");
    for keys in ["F5", "Escape"] {
        app.keys(keys);
        app.wait(WARM_UP_SECONDS);
        app.assert_translated("");
    }
}

/// The card at the end takes long to reach, so the test of running out of energy checks that.
#[test]
fn a_new_form_is_translated() {
    let (mut app, _sounds) = eat_the_scooter();
    app.assert_translated("");
}

#[test]
fn each_later_form_is_translated() {
    let mut app = Driver::start();
    std::fs::copy("tests/cases/finished/contagion.replay", app.path("a.replay")).unwrap();
    app.drop_file("a.replay");
    for form in [Form::Beast, Form::Behemoth, Form::Colossus] {
        while app.timeline::<ContagionUi>().state().dog.form < form {
            assert!(app.harness.ctx.time() < 60.0, "the replay never gets there");
            app.wait(0.25);
        }
        app.assert_translated("Lane");
    }
}

#[test]
fn a_form_has_its_own_gender_in_spanish() {
    let growth = |form: Form| in_spanish(&message!("contagion-undo-growth", form = form.name()));
    assert_eq!(growth(Form::Beast), "Cambiar el crecimiento de la bestia");
    assert_eq!(growth(Form::Behemoth), "Cambiar el crecimiento del monstruo");
}

#[test]
fn a_stored_summary_is_read_in_spanish() {
    let read = |english| in_spanish(&Message::from_stored(english));
    assert_eq!(read("The city fell in 4:07.25"), "La ciudad cayó en 4:07,25");
    assert_eq!(read("Stopped at 0:31.05, as a hound"), "Detenida a los 0:31,05, como sabuesa");
}
