//! Tests of the two versions of a city's file.

use crate::{
    formats::{FileText, FormatError, LevelFormat, LevelInfo, Loaded},
    games::contagion::rules::{Contagion, Level},
};

/// Each rule that version 2 adds, as a file switches it on.
const NEWER_FIELDS: [&str; 3] = ["head_start: 12", "easy_prey: true", "solid_vehicles: true"];

/// Reads a small city of a version, with one more field.
fn read(version: u64, field: &str) -> Result<Loaded<Level>, FormatError> {
    let text = format!(
        r#"(version: {version}, game: "contagion", name: "", room: [".."], things: [], {field})"#
    );
    Contagion::read_level(&FileText::new(&text).unwrap())
}

#[test]
fn each_newer_rule_is_kept_and_makes_the_file_version_2() {
    for field in NEWER_FIELDS {
        let text = Contagion::write_level(&read(2, field).unwrap().level);
        assert!(text.contains("version: 2,"), "{text}");
        let kept: Vec<_> = NEWER_FIELDS.into_iter().filter(|field| text.contains(field)).collect();
        assert_eq!(kept, [field]);
    }
}

#[test]
fn a_city_with_no_newer_rule_is_written_as_version_1() {
    let text = Contagion::write_level(&read(2, "easy_prey: false").unwrap().level);
    assert!(text.contains("version: 1,"), "{text}");
}

#[test]
fn version_1_ignores_each_newer_rule_with_a_warning() {
    for field in NEWER_FIELDS {
        let Loaded { level, leftovers } = read(1, field).unwrap();
        assert_eq!(level, read(1, "").unwrap().level);
        let mut messages = leftovers.iter().map(|problem| &problem.message);
        assert!(messages.any(|text| text.contains("only with `version: 2`")), "{leftovers:?}");
    }
}

#[test]
fn a_head_start_out_of_range_is_refused() {
    assert_eq!(read(2, "head_start: 600").unwrap().level.head_start, 600);
    for seconds in ["-1", "601", "4294967296"] {
        let error = read(2, &format!("head_start: {seconds}")).err().unwrap().to_string();
        assert!(error.contains("is not from 0 to the limit of 600"), "{error}");
    }
}

#[test]
fn the_released_city_is_written_back_as_it_was() {
    let released = include_str!("../../../../tests/frozen/contagion-v1.ron");
    let level = Contagion::read_level(&FileText::new(released).unwrap()).unwrap().level;
    assert_eq!(Contagion::write_level(&level), released);
}

#[test]
fn pins_are_kept_in_version_2_and_are_no_part_of_the_rules() {
    let pinned = read(2, r#"pins: [(name: "A nap", moves: "wait 5")]"#).unwrap().level;
    let text = Contagion::write_level(&pinned);
    assert_eq!(Contagion::read_level(&FileText::new(&text).unwrap()).unwrap().level.pins.len(), 1);
    assert_eq!(Contagion::without_metadata(&pinned), read(1, "").unwrap().level);
}
