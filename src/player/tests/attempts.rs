//! "Save my attempts".

use std::rc::Rc;

use super::driver::{FakeBrowser, Visit, WINNING_KEY, short_game};
use crate::formats::attempts::{Attempts, Ending};

/// Returns how each attempt in the file that was saved last has ended.
fn saved_endings(browser: &FakeBrowser) -> Vec<Ending> {
    let attempts = Attempts::from_ron(&browser.downloads.borrow().last().unwrap().1).unwrap();
    attempts.all().iter().map(|(_, attempt)| attempt.ending).collect()
}

#[test]
fn with_no_attempts_it_says_so_and_saves_nothing() {
    let browser = Rc::<FakeBrowser>::default();
    let mut visit = Visit::open(&short_game("A"), &browser);
    visit.click("Save my attempts");
    assert!(visit.notice().contains("no attempts"), "{}", visit.notice());
    assert_eq!(browser.downloads.borrow().len(), 0);
}

#[test]
fn the_pause_menu_saves_the_game_under_way_in_a_file_named_after_the_pack() {
    let browser = Rc::<FakeBrowser>::default();
    let mut visit = Visit::open(&short_game("../The Long: Night?"), &browser);
    visit.keys("Enter Right F10");
    visit.click("Save my attempts");
    assert_eq!(browser.downloads.borrow()[0].0, "the-long-night.attempts");
    assert_eq!(saved_endings(&browser), [Ending::Unfinished]);
}

#[test]
fn the_attempts_of_earlier_visits_are_saved_too() {
    let browser = Rc::<FakeBrowser>::default();
    let mut first = Visit::open(&short_game("A"), &browser);
    first.keys("Enter");
    first.keys(WINNING_KEY);
    let mut second = Visit::open(&short_game("A"), &browser);
    second.keys("Enter Right");
    second.player().store_attempts();
    Visit::open(&short_game("A"), &browser).click("Save my attempts");
    assert_eq!(saved_endings(&browser), [Ending::Won, Ending::Unfinished]);
}

#[test]
fn two_tabs_of_a_page_keep_each_others_attempts() {
    let browser = Rc::<FakeBrowser>::default();
    let mut first = Visit::open(&short_game("A"), &browser);
    let mut second = Visit::open(&short_game("A"), &browser);
    // Attempts are told apart by the times of their frames.
    second.harness.run_steps(7);
    first.keys("Enter");
    first.keys(WINNING_KEY);
    second.keys("Enter Right");
    second.player().store_attempts();
    second.keys("F4");
    first.player().store_attempts();
    Visit::open(&short_game("A"), &browser).click("Save my attempts");
    assert_eq!(saved_endings(&browser), [Ending::Won, Ending::Restarted]);
}

#[test]
fn the_keys_that_reload_a_page_save_nothing() {
    let browser = Rc::<FakeBrowser>::default();
    Visit::open(&short_game("A"), &browser).keys("Enter Right Ctrl+Shift+R");
    assert_eq!(browser.downloads.borrow().len(), 0);
}

#[test]
fn damaged_attempts_are_set_aside_with_a_notice() {
    let browser = Rc::<FakeBrowser>::default();
    let mut visit = Visit::open(&short_game("A"), &browser);
    visit.keys(&format!("Enter {WINNING_KEY}"));
    browser.replace("/attempts", "(version: 1, attempts: [");
    let mut visit = Visit::open(&short_game("A"), &browser);
    assert!(visit.notice().contains("attempts was damaged"), "{}", visit.notice());
    assert_eq!(browser.stored("/damaged-attempts").as_deref(), Some("(version: 1, attempts: ["));
}
