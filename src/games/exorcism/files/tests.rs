//! Levels and replays, written and read back.

use proptest::prelude::*;

use crate::{
    engine::{Setup, Timeline},
    formats::{BuiltInLevels, FileText, LevelFormat, Notation, replay, text},
    games::exorcism::rules::{Exorcism, Input, Level, tests::any_game},
    grid::tests::seeded_config,
};

/// A small level, in version 1 of the level file.
const CORNER: &str = include_str!("../../../../tests/frozen/exorcism-v1.ron");

/// Returns the error from reading [`CORNER`] with the first `from` replaced by `to`.
fn error(from: &str, to: &str) -> String {
    assert!(CORNER.contains(from), "the level has no `{from}`");
    Level::from_ron(&CORNER.replacen(from, to, 1)).unwrap_err().to_string()
}

/// Asserts that a message has some words in it.
#[track_caller]
pub(super) fn assert_says(message: &str, words: &str) {
    assert!(message.contains(words), "`{words}` is not in: {message}");
}

/// Returns the messages about what saving a level file would drop.
fn leftovers(text: &str) -> Vec<String> {
    let loaded = Exorcism::read_level(&FileText::new(text).unwrap()).unwrap();
    loaded.leftovers.iter().map(|leftover| leftover.message.text()).collect()
}

/// Returns the name `players`, after a field that takes the file to a depth of brackets.
fn players_after_nesting(depth: usize) -> String {
    format!("extra: {}{}, players", "[".repeat(depth - 1), "]".repeat(depth - 1))
}

#[test]
fn shipped_levels_have_no_problems() {
    for text in Exorcism::SHIPPED.iter().chain([&CORNER]) {
        let level = Level::from_ron(text).unwrap();
        assert_eq!(level.check(), [], "{}", level.name);
    }
}

#[test]
fn shipped_levels_save_to_the_same_bytes() {
    for text in Exorcism::SHIPPED.iter().chain([&CORNER]) {
        assert_eq!(Level::from_ron(text).unwrap().to_ron(), *text);
    }
}

#[test]
fn every_level_in_the_folder_is_shipped() {
    let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/levels/exorcism"));
    let paths = folder.unwrap().map(|entry| entry.unwrap().path());
    let levels = paths.filter(|path| path.extension().is_some_and(|extension| extension == "ron"));
    assert_eq!(levels.count(), Exorcism::SHIPPED.len());
}

#[test]
fn each_shipped_level_has_a_pinned_win() {
    for text in Exorcism::SHIPPED {
        let level = Level::from_ron(text).unwrap();
        let is_won = level.pins.iter().any(|pin| !pin.milestones.wins.is_empty());
        assert!(is_won, "{}", level.name);
    }
}

#[test]
fn a_row_of_the_wrong_length_is_refused() {
    assert_eq!(error("#.#.#", "#.#.#."), "8:9: this row has 6 cells, but the first row has 5");
}

#[test]
fn an_unknown_cell_is_refused() {
    assert_eq!(error("#.#.#", "#.x.#"), "8:9: cell (2, 2) is `x`; a room has only `#` and `.`");
}

#[test]
fn too_many_players_are_refused() {
    assert_eq!(error("players: 1", "players: 9"), "12:14: `players` is 9, but must be from 1 to 8");
}

#[test]
fn a_misspelt_facing_gets_a_suggestion() {
    assert_eq!(
        error("Left", "Lfet"),
        "16:33: `Lfet` is not one of Up, Right, Down, Left; did you mean `Left`?"
    );
}

#[test]
fn a_newer_version_is_refused() {
    let error = error("version: 1", "version: 3");
    assert!(error.starts_with("2:5: format version 3 is not known"), "{error}");
}

#[test]
fn a_file_for_another_game_is_refused() {
    let error = error("exorcism", "other");
    assert!(error.starts_with("3:5: this is a file for `other`"), "{error}");
}

#[test]
fn a_missing_field_names_its_likely_misspelling() {
    assert_says(&error("script", "scirpt"), "`script` is missing; is `scirpt` a slip for it?");
}

#[test]
fn too_wide_a_room_is_refused() {
    assert_says(&error("\"#####\"", &format!("\"{}\"", "#".repeat(1025))), "1024 × 1024");
}

#[test]
fn too_tall_a_room_is_refused() {
    assert_says(&error("\"#####\",", &"\"#####\",".repeat(1025)), "1024 × 1024");
}

#[test]
fn nesting_past_the_limit_is_refused() {
    assert_says(&error("players", &players_after_nesting(65)), "limit of 64");
}

#[test]
fn nesting_up_to_the_limit_is_read() {
    Level::from_ron(&CORNER.replace("players", &players_after_nesting(64))).unwrap();
}

#[test]
fn what_a_save_would_drop_is_reported() {
    let messages = leftovers(&CORNER.replace("players: 1,", "player: 2, // two"));
    assert_eq!(messages[0], "The field `player` is not known; did you mean `players`?");
    assert_says(&messages[1], "comments (from line 12)");
}

#[test]
fn a_comment_in_a_script_is_not_reported() {
    assert_eq!(
        leftovers(&CORNER.replace("fire,", "fire // not the file's\n")),
        Vec::<String>::new()
    );
}

#[test]
fn any_common_encoding_gives_the_same_level() {
    let clean = CORNER.replace("Corner", "Esquiña").replace("fire, ", "fire\n");
    let windows = clean.replace('\n', "\r\n").replace("Up", "up");
    let utf16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let latin: Vec<u8> = windows.chars().map(|letter| letter as u8).collect();
    for bytes in [
        format!("\u{feff}{windows}").into_bytes(),
        [&[0xff, 0xfe], &utf16[..]].concat(),
        utf16,
        latin,
    ] {
        assert_eq!(Level::from_ron(&text::decode(&bytes)), Level::from_ron(&clean));
    }
}

proptest! {
    #![proptest_config(seeded_config(64))]

    #[test]
    fn save_then_load_is_the_identity(
        (mut level, _) in any_game(),
        words in awkward_text(),
        has_ghost: bool,
    ) {
        level.name = words.as_str().into();
        level.notes = words.as_str().into();
        level.script = words.into();
        level.ghost = level.ghost.filter(|_| has_ghost);
        prop_assert_eq!(Level::from_ron(&text::decode(level.to_ron().as_bytes())), Ok(level));
    }

    #[test]
    fn a_replay_repeats_its_game((level, inputs) in any_game(), moved: bool) {
        let from = level.room.floor().nth(0).filter(|_| moved).map(Into::into);
        let setup = Setup { seed: 5, start_at: from };
        let mut timeline = Timeline::<Exorcism>::new(&level, setup).unwrap();
        for input in inputs {
            _ = timeline.play(input);
        }
        let text = replay::write(&timeline.to_replay());
        let mut read = replay::read::<Exorcism>(&FileText::new(&text).unwrap()).unwrap();
        let json = |state| serde_json::to_string(&Exorcism::state_json(&state)).unwrap();
        prop_assert_eq!(json(read.verify(|_| {}).unwrap()), json(timeline.state().clone()));
        read.inputs.push(Input::WAIT);
        prop_assert!(read.verify(|_| {}).is_err(), "the checksum misses an added input");
    }

    #[test]
    fn a_damaged_file_loads_or_says_where(
        at in 0..CORNER.len(),
        cut in 0..6usize,
        junk in "[ -~ñ]{0,3}",
    ) {
        let damaged = format!("{}{junk}{}", &CORNER[..at], &CORNER[(at + cut).min(CORNER.len())..]);
        match Level::from_ron(&damaged) {
            Ok(level) => prop_assert_eq!(Level::from_ron(&level.to_ron()), Ok(level)),
            Err(error) => prop_assert!(error.position.is_some(), "{}", error),
        }
    }
}

/// Returns short texts that are rich in the characters that RON must escape.
fn awkward_text() -> impl Strategy<Value = String> {
    "(\\PC|[\"\\\\\r\n\t\0(#/]){0,24}"
}
