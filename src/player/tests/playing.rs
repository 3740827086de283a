//! Starting and playing a game, and what the page tells its scripts.

use std::rc::Rc;

use super::driver::{FakeBrowser, Visit, WINNING_KEY, short_game, starter_of};
use crate::{
    engine::Job,
    formats::{Contents, FileText},
    games::catalogue::{listings, open_contents},
    ui::{document::Tab, input::commands::Command, keyboard::CommandHost},
};

/// Opens a replay's text in a tab, and goes to its end.
fn watch_to_end(replay: &str, visit: &mut Visit) -> Box<dyn Tab> {
    let contents = Contents::Text(FileText::new(replay).unwrap());
    let mut tab = open_contents(&contents, &Job::default()).unwrap();
    let ctx = visit.harness.ctx.clone();
    tab.run(Command::ToEnd, &ctx, visit.player().context());
    tab
}

#[test]
fn there_is_no_state_or_replay_in_a_menu() {
    let mut visit = Visit::open(&short_game("A"), &Rc::default());
    assert_eq!(visit.player().state_json(), None);
    assert_eq!(visit.player().replay_text(), None);
}

#[test]
fn enter_starts_a_level_of_every_game_and_its_replay_leads_to_its_state() {
    for listing in listings() {
        let mut visit = Visit::open(&starter_of(listing), &Rc::default());
        visit.keys("Enter");
        assert!(visit.player().state_json().is_some(), "{}", listing.info.id);

        visit.keys("Enter Up Right Enter Space");
        let state = visit.player().state_json();
        let replay = visit.player().replay_text().unwrap();
        assert_eq!(watch_to_end(&replay, &mut visit).state_json(), state, "{}", listing.info.id);
    }
}

#[test]
fn a_replay_leaves_out_the_steps_that_were_taken_back() {
    let mut visit = Visit::open(&short_game("A"), &Rc::default());
    visit.keys("Enter Right");
    let after_one_step = visit.player().replay_text();
    visit.keys("Right");
    assert_ne!(visit.player().replay_text(), after_one_step);
    visit.keys("Backspace");
    assert_eq!(visit.player().replay_text(), after_one_step);
}

#[test]
fn the_title_offers_neither_players_nor_a_way_out() {
    let visit = Visit::open(&short_game("A"), &Rc::default());
    assert!(visit.shows("Levels"));
    assert!(!visit.shows("Player"));
    assert!(!visit.shows("Quit"));
}

#[test]
fn the_title_leads_to_the_licences() {
    let browser = Rc::<FakeBrowser>::default();
    Visit::open(&short_game("A"), &browser).click("Licences");
    assert!(browser.shows_licences.get());
}

#[test]
fn a_shot_is_heard_unless_the_sound_is_muted() {
    let sounds_of_shot = |keys_before: &str| {
        let browser = Rc::<FakeBrowser>::default();
        let mut visit = Visit::open(&short_game("A"), &browser);
        visit.keys(keys_before);
        browser.sounds.set(0);
        visit.keys(WINNING_KEY);
        browser.sounds.get()
    };
    assert_ne!(sounds_of_shot("Enter"), 0);
    assert_eq!(sounds_of_shot("Enter Ctrl+M"), 0);
}

#[test]
fn no_two_questions_have_one_name() {
    let mut names: Vec<&str> = listings()
        .iter()
        .flat_map(|listing| listing.questions)
        .map(|answerer| answerer.name)
        .collect();
    let count = names.len();
    names.sort_unstable();
    names.dedup();
    assert_eq!(names.len(), count);
}
