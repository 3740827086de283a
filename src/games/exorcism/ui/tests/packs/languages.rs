//! A pack's tab in another language.

use egui::Modifiers;

use crate::{app::tests::driver::Driver, language::Locale};

#[test]
fn an_empty_pack_is_translated() {
    let mut app = Driver::with_pack("");
    app.assert_translated("Night");
    app.click("Add a level");
    app.assert_translated("Night");
}

#[test]
fn the_cards_and_the_inspector_are_translated() {
    let mut app = Driver::with_pack("a.ron b.ron a.ron gone.ron");
    app.await_text("1 of 4 levels cannot be played");
    app.select_card(1);
    app.assert_translated("Night");
    app.keys("F2");
    app.assert_translated("Night");
    app.keys("Escape");
    app.click_card(2, Modifiers::COMMAND);
    app.keys("Delete");
    app.click("Add a story card");
    app.assert_translated("Night");
    app.click("History");
    app.assert_translated("Night");
}

#[test]
fn spanish_verbs_agree_with_their_counts() {
    Locale::of_tag("es").unwrap().during(|| {
        let broken = |some: usize| tr!("pack-editor-some-broken", some, count = 4);
        assert_eq!(broken(1), "1 de 4 niveles no se puede jugar");
        assert_eq!(broken(2), "2 de 4 niveles no se pueden jugar");
        assert_eq!(tr!("pack-editor-added", count = 1), "Se agregó 1 nivel");
        assert_eq!(tr!("pack-editor-added", count = 0), "Se agregaron 0 niveles");
    });
}
