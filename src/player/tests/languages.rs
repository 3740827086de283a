//! A page speaks its browser's language.

use std::rc::Rc;

use super::driver::{FakeBrowser, Visit, WINNING_KEY, short_game};

#[test]
fn it_speaks_the_first_of_the_browsers_languages_that_it_has() {
    let browser = Rc::new(FakeBrowser { languages: &["ca", "es-AR", "en"], ..Default::default() });
    let mut visit = Visit::open(&short_game("The long night"), &browser);
    assert!(visit.shows("La larga noche"));
    visit.click("Guardar mis intentos");
    assert!(visit.notice().starts_with("Todavía no hay intentos"));
}

#[test]
fn progress_is_kept_through_a_change_of_language() {
    let game = short_game("The long night");
    let spanish = Rc::new(FakeBrowser { languages: &["es"], ..Default::default() });
    Visit::open(&game, &spanish).keys(&format!("Enter {WINNING_KEY}"));
    let storage = spanish.storage.clone();
    let other = Rc::new(FakeBrowser { languages: &["ja"], storage, ..Default::default() });
    assert!(Visit::open(&game, &other).shows("Levels 1 of 2"));
}
