//! Tests that every screen of Starfall can be read in another language.

use egui::{Event, Modifiers, Role};
use egui_kittest::kittest::Queryable;

use super::{MOTHS_AND_BOSS, click_wave, level, verdict::DEADLY_SECOND_WAVE, with_last_two};
use crate::{
    app::tests::driver::{Driver, LEFT},
    engine::{Game, Setup},
    formats::BuiltInLevels,
    games::starfall::{rules::Starfall, ui::game_ui::StarfallUi},
    language::{Locale, Message},
};

#[test]
fn the_editor_is_translated() {
    let mut app = with_last_two();
    app.frame([Event::Copy]);
    app.assert_translated("");
    app.click("Draw the path");
    app.frame([Event::Paste("nothing".into())]);
    app.assert_translated("");
    for list in ["Backdrop", "Kind", "Leaves"] {
        app.click(list);
        app.assert_translated("");
        app.keys("Escape");
    }
}

#[test]
fn problems_and_losses_are_translated() {
    Driver::with_fields("game: \"starfall\", waves: []").assert_translated("");
    let mut app = Driver::with_fields(DEADLY_SECOND_WAVE);
    app.await_text("The bot loses");
    app.assert_translated("");
    app.speak("es");
    app.assert_shows("El bot pierde 20 naves en la oleada 2, lo que le cuesta 10 partidas");
    app.assert_shows("Oleada 1: 1 polilla");
    app.assert_shows("Oleada 2: 7 reinas");
}

#[test]
fn a_game_and_its_cards_are_translated() {
    let mut app = Driver::with_fields(DEADLY_SECOND_WAVE);
    app.keys("F5");
    app.assert_translated("");
    app.keys("Shift+F1");
    app.assert_translated("");
    app.keys("Escape");
    app.wait(1.2);
    for _ in 0..60 {
        if !app.timeline::<StarfallUi>().state().is_over() {
            app.hold_key("Space", 1.0);
        }
    }
    app.wait(1.5);
    app.assert_shows("on target");
    app.assert_translated("");
}

#[test]
fn a_waves_time_is_typed_with_a_decimal_comma() {
    let mut app = Driver::with_fields(MOTHS_AND_BOSS);
    click_wave(&mut app, 2, Modifiers::NONE);
    app.speak("es");
    let field = app.harness.get_by_role_and_label(Role::SpinButton, "s").rect().center();
    app.gesture(&[field], LEFT, Modifiers::NONE);
    app.type_text("4,5");
    app.keys("Enter");
    assert_eq!(level(&app).waves[1].launch_step, 270);
}

#[test]
fn stored_summaries_are_read_in_spanish() {
    let start = Starfall::start(&Starfall::starter(), Setup::default()).unwrap();
    let at_start = Starfall::outcome(&start).summary.english();
    Locale::of_tag("es").unwrap().during(|| {
        assert_eq!(Message::from_stored(at_start).text(), "Oleada 0, con un 0% de aciertos");
        let won = Message::from_stored("Won, with 61% of shots on target");
        assert_eq!(won.text(), "Victoria, con un 61% de aciertos");
    });
}
