//! Tests of reading and writing packs.

use std::path::Path;

use proptest::prelude::*;

use super::{Entry, LevelPath, Pack, first_listings};
use crate::grid::tests::seeded_config;

fn level(path: &str) -> Entry {
    Entry::Level(LevelPath::new(path))
}

fn card(text: &str) -> Entry {
    Entry::Card { text: text.into() }
}

fn refusal(text: &str) -> String {
    Pack::from_ron(text).err().unwrap().cause.text()
}

#[test]
fn a_name_and_a_list_of_levels_make_a_pack() {
    let loaded = Pack::from_ron(r#"(version: 1, name: "Night", levels: ["a.ron", "b/c.ron"])"#);
    let loaded = loaded.unwrap();
    assert_eq!(loaded.level.entries, [level("a.ron"), level("b/c.ron")]);
    assert_eq!(loaded.leftovers, []);
}

#[test]
fn chapters_and_cards_keep_their_places_even_round_a_repeated_level() {
    let chapter = Entry::Chapter { title: "The \"crypt\"".into() };
    let entries =
        vec![card("one"), chapter, level("a.ron"), card("two\nlines"), level("a.ron"), card("end")];
    let pack = Pack { name: "Night".into(), author: "Us".into(), entries };
    assert_eq!(Pack::from_ron(&pack.to_ron()).unwrap().level, pack);
}

#[test]
fn a_card_finds_its_level_under_another_spelling() {
    let text = r#"(version: 1, name: "", levels: ["b/a.ron"], story: [Card(before: "./b\\a.ron", text: "x")])"#;
    assert_eq!(Pack::from_ron(text).unwrap().level.entries, [card("x"), level("b/a.ron")]);
}

#[test]
fn a_card_before_an_unlisted_level_is_kept_and_warned_of() {
    let text =
        r#"(version: 1, name: "", levels: ["a.ron"], story: [Card(before: "b.ron", text: "x")])"#;
    let loaded = Pack::from_ron(text).unwrap();
    assert_eq!(loaded.level.entries, [level("a.ron"), card("x")]);
    assert_eq!(loaded.leftovers[0].code, "stray-story");
}

#[test]
fn a_newer_pack_is_refused_for_its_version() {
    assert_eq!(
        refusal("(version: 2, rooms: {})"),
        "format version 2 is not known, as the newest is 1; a newer Ghostwright wrote it"
    );
}

#[test]
fn a_pack_past_the_limit_of_levels_is_refused() {
    let levels = r#""a.ron","#.repeat(Pack::MAX_LEVELS + 1);
    assert_eq!(
        refusal(&format!(r#"(version: 1, name: "", levels: [{levels}])"#)),
        "the pack has 1,001 levels, past the limit of 1,000"
    );
}

/// Returns the code and the message of each warning about a pack of one level, whose path has this
/// RON between its quotes.
fn path_warnings(path: &str) -> Vec<(&'static str, String)> {
    let loaded = Pack::from_ron(&format!(r#"(version: 1, name: "", levels: ["{path}"])"#)).unwrap();
    loaded.leftovers.into_iter().map(|warning| (warning.code, warning.message.text())).collect()
}

#[test]
fn an_absolute_path_of_any_platform_is_warned_of() {
    for path in ["/home/a.ron", "C:/a.ron", r"c:\\a.ron", r"\\\\server\\a.ron"] {
        assert_eq!(path_warnings(path)[0].0, "absolute-path", "{path}");
    }
}

#[test]
fn a_backslash_is_named_even_where_it_was_read_as_an_escape() {
    let message = r"crypt\tomb.ron: The path has a backslash; write `/` between its parts";
    for path in [r"crypt\\tomb.ron", r"crypt\tomb.ron"] {
        assert_eq!(path_warnings(path), [("backslash", message.to_owned())]);
    }
}

#[test]
fn a_backslash_that_is_no_escape_is_the_named_cause_of_a_refusal() {
    for path in [r"crypt\a.ron", r"crypt\under.ron", r"crypt\x.ron"] {
        let cause = refusal(&format!(r#"(version: 1, name: "", levels: ["{path}"])"#));
        assert!(cause.starts_with("a backslash begins an escape"), "{cause}");
    }
}

#[test]
fn a_level_is_not_taken_for_a_pack() {
    let level = r#"(version: 2, game: "a", name: "")"#;
    assert!(!Pack::is_in(level));
    assert_eq!(refusal(level), "this is a level or a replay, not a pack");
}

#[test]
fn a_path_leads_to_its_file_however_it_is_spelt() {
    let file = |path| LevelPath::new(path).in_folder(Path::new("/game/packs"));
    assert_eq!(file(r".\crypt\a.ron"), Path::new("/game/packs/crypt/a.ron"));
    assert_eq!(file("../rooms/a.ron"), Path::new("/game/rooms/a.ron"));
    assert_eq!(file("link/../a.ron"), Path::new("/game/packs/link/../a.ron"));
}

#[test]
fn a_repeat_points_to_the_first_listing() {
    assert_eq!(first_listings("abaa".chars()), [None, None, Some(0), Some(0)]);
}

/// Returns a strategy for any entry, whose levels often repeat.
fn any_entry() -> impl Strategy<Value = Entry> {
    prop_oneof![
        "[ab]\\.ron".prop_map(|path| level(&path)),
        "(?s).{0,8}".prop_map(|title| Entry::Chapter { title }),
        "(?s).{0,8}".prop_map(|text| Entry::Card { text }),
    ]
}

proptest! {
    #![proptest_config(seeded_config(200))]

    #[test]
    fn any_pack_is_read_as_it_was_written(
        name in "(?s).{0,8}",
        entries in prop::collection::vec(any_entry(), 0..12),
    ) {
        let pack = Pack { name, author: String::new(), entries };
        prop_assert_eq!(Pack::from_ron(&pack.to_ron()).unwrap().level, pack);
    }

    #[test]
    fn the_way_between_a_folder_and_a_file_leads_to_the_file(
        folder in "(/[ab]){1,4}",
        file in "(/[ab]){0,4}/c\\.ron",
    ) {
        let (folder, file) = (Path::new(&folder), Path::new(&file));
        prop_assert_eq!(LevelPath::between(folder, file).in_folder(folder), file);
    }
}
