//! Levels and replays, written and read back.

use proptest::prelude::*;

use crate::{
    engine::{Setup, Timeline},
    formats::{BuiltInLevels, FileText, LevelFormat, Notation, replay, text},
    games::exorcism::rules::{Exorcism, Level, tests::any_game},
    grid::tests::seeded_config,
};

const CORNER: &str = include_str!("../../../../tests/frozen/exorcism-v1.ron");

fn error(from: &str, to: &str) -> String {
    assert!(CORNER.contains(from));
    Level::from_ron(&CORNER.replacen(from, to, 1)).unwrap_err().to_string()
}

#[test]
fn shipped_levels_are_clean_and_save_to_the_same_bytes() {
    for text in Exorcism::SHIPPED.iter().chain([&CORNER]) {
        let level = Level::from_ron(text).unwrap();
        assert_eq!((level.check(), level.to_ron().as_str()), (vec![], *text), "{}", level.name);
    }
    let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/levels/exorcism"));
    assert_eq!(folder.unwrap().count(), Exorcism::SHIPPED.len());
    let is_won = |text: &&str| {
        Level::from_ron(text).unwrap().pins.iter().any(|pin| !pin.milestones.wins.is_empty())
    };
    assert!(Exorcism::SHIPPED.iter().all(is_won), "each has a pinned win");
}

#[test]
fn errors_give_line_column_and_cause() {
    assert_eq!(error("#.#.#", "#.#.#."), "8:9: this row has 6 cells, but the first row has 5");
    assert_eq!(error("#.#.#", "#.x.#"), "8:9: cell (2, 2) is `x`; a room has only `#` and `.`");
    assert_eq!(error("players: 1", "players: 9"), "12:14: `players` is 9, but must be from 1 to 8");
    assert_eq!(
        error("Left", "Lfet"),
        "16:33: `Lfet` is not one of Up, Right, Down, Left; did you mean `Left`?"
    );
    assert!(error("version: 1", "version: 2").starts_with("2:5: format version 2 is not known"));
    assert!(error("exorcism", "other").starts_with("3:5: this is a file for `other`"));
    assert!(error("script", "scirpt").contains("`script` is missing; is `scirpt` a slip for it?"));
}

#[test]
fn limits_are_refused_by_name() {
    assert!(error("\"#####\"", &format!("\"{}\"", "#".repeat(1025))).contains("1024 × 1024"));
    assert!(error("\"#####\",", &"\"#####\",".repeat(1025)).contains("1024 × 1024"));
    let nested = |depth: usize| {
        format!("extra: {}{}, players", "[".repeat(depth - 1), "]".repeat(depth - 1))
    };
    assert!(error("players", &nested(65)).contains("limit of 64"));
    assert!(Level::from_ron(&CORNER.replace("players", &nested(64))).is_ok());
}

#[test]
fn what_a_save_would_drop_is_reported() {
    let edited = CORNER.replace("players: 1,", "player: 2, // two");
    let leftovers = Exorcism::read_level(&FileText::new(&edited).unwrap()).unwrap().leftovers;
    assert_eq!(leftovers[0].message, "The field `player` is not known; did you mean `players`?");
    assert!(leftovers[1].message.contains("comments (from line 12)"));
    let in_a_script = CORNER.replace("fire,", "fire // not the file's\n");
    assert_eq!(Exorcism::read_level(&FileText::new(&in_a_script).unwrap()).unwrap().leftovers, []);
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
    fn save_then_load_is_the_identity((mut level, _) in any_game(), words in awkward_text(), has_ghost: bool) {
        level.name = words.as_str().into();
        level.notes = words.as_str().into();
        level.script = words.into();
        level.ghost = level.ghost.filter(|_| has_ghost);
        prop_assert_eq!(Level::from_ron(&text::decode(level.to_ron().as_bytes())), Ok(level));
    }

    #[test]
    fn a_replay_repeats_its_game((level, inputs) in any_game(), moved: bool) {
        let from = level.room.floor().nth(0).filter(|_| moved).map(Into::into);
        let mut timeline = Timeline::<Exorcism>::new(&level, Setup { seed: 5, start_at: from }).unwrap();
        for input in inputs {
            _ = timeline.play(input);
        }
        let text = replay::write(&timeline.to_replay());
        let mut read = replay::read::<Exorcism>(&FileText::new(&text).unwrap()).unwrap();
        let json = |state| serde_json::to_string(&Exorcism::state_json(&state)).unwrap();
        prop_assert_eq!(json(read.verify(|_| {}).unwrap()), json(timeline.state().clone()));
        read.inputs.push(crate::Input::WAIT);
        prop_assert!(read.verify(|_| {}).is_err(), "the checksum misses an added input");
    }

    #[test]
    fn a_damaged_file_loads_or_says_where(at in 0..CORNER.len(), cut in 0..6usize, junk in "[ -~ñ]{0,3}") {
        let damaged = format!("{}{junk}{}", &CORNER[..at], &CORNER[(at + cut).min(CORNER.len())..]);
        match Level::from_ron(&damaged) {
            Ok(level) => prop_assert_eq!(Level::from_ron(&level.to_ron()), Ok(level)),
            Err(error) => prop_assert!(error.position.is_some(), "{}", error),
        }
    }
}

fn awkward_text() -> impl Strategy<Value = String> {
    "(\\PC|[\"\\\\\r\n\t\0(#/]){0,24}"
}
