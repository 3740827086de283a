//! Tests of reading and writing packs.

use super::{Entry, LevelPath, Pack};

fn level(path: &str) -> Entry {
    Entry::Level(LevelPath::new(path))
}

fn card(text: &str) -> Entry {
    Entry::Card { text: text.into() }
}

fn refusal(text: &str) -> String {
    Pack::from_ron(text).err().unwrap().cause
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
