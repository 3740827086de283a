//! Tests of the versions of the level file, and of the keys under which records are kept.

use crate::{
    formats::{BuiltInLevels, FileText, LevelFormat},
    games::starfall::rules::{
        Backdrop, Level, Starfall,
        tests::{built_in_levels, read},
    },
    profile::records::LevelKey,
};

/// Returns a level that needs nothing of version 2.
fn plain() -> Level {
    Level { has_falling_stars: false, ..Starfall::starter() }
}

/// Returns the version that a level is written in, and checks that it is read back the same.
fn written_version(level: &Level) -> u64 {
    let text = Starfall::write_level(level);
    assert_eq!(&read(&text), level);
    FileText::new(&text).unwrap().header.version
}

#[test]
fn a_level_is_written_as_version_2_only_if_it_needs_to_be() {
    assert_eq!(written_version(&plain()), 1);
    assert_eq!(written_version(&Level { has_falling_stars: true, ..plain() }), 2);
    assert_eq!(written_version(&Level { backdrop: Backdrop::Rings, ..plain() }), 2);
}

#[test]
fn a_file_of_version_1_ignores_the_newer_fields_with_a_warning() {
    let fields = "falling_stars: true, backdrop: 7, lives:";
    let text = Starfall::write_level(&plain()).replace("lives:", fields);
    let loaded = Starfall::read_level(&FileText::new(&text).unwrap()).unwrap();
    assert_eq!(loaded.level, plain());
    let warnings: Vec<String> =
        loaded.leftovers.iter().map(|warning| warning.message.text()).collect();
    let expected = [
        "The field `falling_stars` is read only with `version: 2`",
        "The field `backdrop` is read only with `version: 2`",
    ];
    assert!(warnings.ends_with(&expected.map(String::from)), "{warnings:?}");
}

#[test]
fn an_unknown_backdrop_is_refused_with_the_known_ones() {
    let text = Starfall::SHIPPED[0].replace("Dawn", "Dusk");
    let error = Starfall::read_level(&FileText::new(&text).unwrap()).err().unwrap().to_string();
    assert!(error.contains("`Honeycomb`"), "{error}");
}

#[test]
fn a_backdrop_does_not_change_the_key_of_the_records() {
    let with_rings = Level { backdrop: Backdrop::Rings, ..plain() };
    assert_eq!(LevelKey::of::<Starfall>(&with_rings), LevelKey::of::<Starfall>(&plain()));
}

#[test]
fn falling_stars_change_the_key_of_the_records() {
    let with_stars = Level { has_falling_stars: true, ..plain() };
    assert_ne!(LevelKey::of::<Starfall>(&with_stars), LevelKey::of::<Starfall>(&plain()));
}

#[test]
fn without_falling_stars_the_built_in_levels_have_their_released_keys() {
    let key = |level| LevelKey::of::<Starfall>(&Level { has_falling_stars: false, ..level });
    let keys: Vec<u64> = built_in_levels().map(|level| key(level).0.cast_unsigned()).collect();
    let released = [
        0xe81d_5de8_f294_ceb8,
        0x4a58_90ff_8145_b913,
        0xe8c8_3b68_285f_5621,
        0xb3f4_a84b_0e8b_0697,
    ];
    assert_eq!(keys, released);
}
