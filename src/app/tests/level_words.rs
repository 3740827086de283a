//! The words in the built-in levels and packs, in another language.

use std::{collections::BTreeSet, fs, path::Path};

use super::driver::Driver;
use crate::{
    app::catalogue::{self, Listing},
    language::{Locale, level_words},
    storage::files_below,
};

/// The fields whose strings are not for people, or repeat another level's name.
const OTHER_FIELDS: [&str; 7] =
    ["game:", "script:", "moves:", "fen:", "sequence:", "before:", "next:"];

/// Returns each line of text for people in a game's built-in levels and packs.
fn lines_in_levels(listing: &Listing) -> BTreeSet<String> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("levels").join(listing.info.id);
    let mut lines = BTreeSet::new();
    for path in files_below(&folder, &["ron", "pack"]) {
        let text = fs::read_to_string(path.unwrap()).unwrap();
        let pieces: Vec<&str> = text.split('"').collect();
        for [before, string] in pieces.as_chunks().0 {
            // A string that begins its line is a row of a room, or a path.
            let before = before.trim_end_matches(' ');
            if !before.ends_with('\n') && !OTHER_FIELDS.iter().any(|it| before.ends_with(it)) {
                lines.extend(string.lines().map(String::from));
            }
        }
    }
    lines
}

/// Returns the English of each message in a game's file of words in levels.
fn messages_for_levels(listing: &Listing) -> BTreeSet<String> {
    let root = env!("CARGO_MANIFEST_DIR");
    let text =
        fs::read_to_string(format!("{root}/locales/en/games/{}-levels.ftl", listing.info.id));
    text.unwrap().lines().filter_map(|line| Some(line.split_once(" = ")?.1.into())).collect()
}

#[test]
fn every_built_in_text_has_a_message_and_every_such_message_a_text() {
    for listing in catalogue::listings() {
        let lines = lines_in_levels(listing);
        let mut messages = messages_for_levels(listing);
        // Old records hold the names that levels once had.
        messages.retain(|words| catalogue::present_name_of(listing.info.id, words) == words);
        let unmatched: Vec<_> = lines.symmetric_difference(&messages).collect();
        assert!(unmatched.is_empty(), "{}: {unmatched:#?}", listing.info.id);
        for line in &lines {
            assert_ne!(Locale::MADE_UP.during(|| level_words(line)), line);
        }
    }
}

#[test]
fn a_users_own_words_are_never_translated() {
    Locale::of_tag("es").unwrap().during(|| {
        assert_eq!(level_words("The gate"), "El portón");
        assert_eq!(level_words("Untitled"), "Sin título");
        for own in ["The gate, again", "Won in 3 steps", "Guest", ""] {
            assert_eq!(level_words(own), own);
        }
    });
}

#[test]
fn a_built_in_level_is_the_same_level_in_any_language() {
    let mut app = Driver::start();
    let text = app.harness.state().tab().level_text();
    app.click("More properties");
    app.frames(20);
    app.speak("es");
    assert!(app.paints_text("Claustro"));
    assert!(app.paints_text("Un paseo en torno a un jardín cerrado"));
    assert_eq!(app.harness.state().tab().level_text(), text);
}

#[test]
fn a_name_stays_as_it_is_typed_though_it_passes_through_a_built_in_one() {
    let mut app = Driver::start();
    app.speak("es");
    app.keys("F2");
    app.type_text("Hive");
    app.frames(2);
    app.type_text(" 2");
    assert_eq!(app.harness.state().tab().level_name(), "Hive 2");
}
