//! What is kept in the browser between visits.

use std::rc::Rc;

use super::driver::{FakeBrowser, Visit, WINNING_KEY, short_game};

/// Returns a browser in which the first level of the game called "A" has been won.
fn after_a_win() -> Rc<FakeBrowser> {
    let browser = Rc::<FakeBrowser>::default();
    let mut visit = Visit::open(&short_game("A"), &browser);
    visit.keys("Enter");
    visit.keys(WINNING_KEY);
    browser
}

#[test]
fn a_win_is_there_at_the_next_visit() {
    assert!(Visit::open(&short_game("A"), &after_a_win()).shows("Continue"));
}

#[test]
fn another_pack_with_the_same_levels_has_its_own_progress() {
    assert!(!Visit::open(&short_game("B"), &after_a_win()).shows("Continue"));
}

#[test]
fn two_levels_of_one_name_that_are_exported_alone_share_nothing() {
    let alone = |script: &str| {
        let mut bundle = short_game("A");
        bundle.pack.entries.truncate(1);
        bundle.levels[0] = bundle.levels[0].replace("wait 2", script);
        bundle.is_chain = true;
        bundle
    };
    let browser = Rc::<FakeBrowser>::default();
    Visit::open(&alone("wait 2"), &browser).keys(&format!("Enter {WINNING_KEY}"));
    assert!(Visit::open(&alone("wait 2"), &browser).shows("Start over"));
    assert!(!Visit::open(&alone("wait 5"), &browser).shows("Start over"));
}

#[test]
fn progress_stays_when_the_author_edits_a_level_and_exports_again() {
    let mut edited = short_game("A");
    edited.levels[0] = edited.levels[0].replace("wait 2", "wait 5");
    assert!(Visit::open(&edited, &after_a_win()).shows("Continue"));
}

#[test]
fn without_storage_it_says_so_and_a_win_holds_for_the_visit() {
    let browser = Rc::new(FakeBrowser { refuses_storage: true, ..FakeBrowser::default() });
    let mut visit = Visit::open(&short_game("A"), &browser);
    assert!(visit.notice().contains("refuses storage"), "{}", visit.notice());
    visit.keys("Enter");
    visit.keys(WINNING_KEY);
    visit.keys("F10");
    visit.harness.run_steps(60);
    visit.keys("Down Down Down Down Enter Escape");
    assert!(visit.shows("Continue"));
}

#[test]
fn damaged_progress_is_set_aside_and_the_player_is_told() {
    let browser = after_a_win();
    browser.replace("/progress", "(version: 1, mar");
    let mut visit = Visit::open(&short_game("A"), &browser);
    assert!(visit.notice().contains("damaged"), "{}", visit.notice());
    assert_eq!(browser.stored("/damaged-progress").unwrap(), "(version: 1, mar");
}

#[test]
fn what_a_newer_version_stored_is_never_overwritten() {
    let browser = after_a_win();
    let newer = |slot| browser.stored(slot).unwrap().replacen("version: 1", "version: 99", 1);
    let stored = ["/progress", "/attempts"].map(|slot| (slot, newer(slot)));
    for (slot, text) in &stored {
        browser.replace(slot, text);
    }
    let mut visit = Visit::open(&short_game("A"), &browser);
    visit.keys("Enter");
    visit.keys(WINNING_KEY);
    for (slot, text) in stored {
        assert_eq!(browser.stored(slot), Some(text));
    }
}

#[test]
fn muting_lasts_to_the_next_visit() {
    let browser = Rc::<FakeBrowser>::default();
    Visit::open(&short_game("A"), &browser).keys("Ctrl+M");
    Visit::open(&short_game("A"), &browser).keys("Enter Right");
    assert_eq!(browser.sounds.get(), 0);
}

#[test]
fn the_keys_under_which_players_browsers_keep_a_pack_never_change() {
    let browser = after_a_win();
    Visit::open(&short_game("A"), &browser).keys("Ctrl+M");
    let keys: Vec<String> = browser.storage.borrow().keys().cloned().collect();
    let expected = ["attempts", "progress", "settings"];
    assert_eq!(keys, expected.map(|slot| format!("ghostwright/cdf8cb3e16720ebd/{slot}")));
}
