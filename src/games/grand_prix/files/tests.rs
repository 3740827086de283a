//! Tests of the level file's versions, of imported bridges, of moves and of the clipboard's text.

use std::collections::BTreeSet;

use super::{
    centre_line,
    clip::{self, ClipError},
};
use crate::{
    engine::{Game, Job},
    formats::{
        BuiltInLevels, FileText, LevelFormat, Loaded, Notation,
        export::Format,
        pins::{broken_pins, record_pin},
    },
    games::grand_prix::rules::{
        GrandPrix, Knot, Level, RuleSet,
        test_support::{bridged_eight, eight, modern, runway},
    },
    profile::records::LevelKey,
};

const TRIANGLE: &str = "points: [(0, 0, 16), (300, 0, 16), (0, 300, 16)]";

fn read(version: u32, fields: &str) -> Result<Loaded<Level>, String> {
    let text =
        format!("(version: {version}, game: \"grand-prix\", name: \"\", {fields} {TRIANGLE})");
    GrandPrix::read_level(&FileText::new(&text).unwrap()).map_err(|error| error.to_string())
}

fn parse(text: &str) -> Level {
    GrandPrix::read_level(&FileText::new(text).unwrap()).unwrap().level
}

#[test]
fn a_released_file_is_written_back_byte_for_byte() {
    let text = include_str!("../../../../tests/frozen/grand-prix-v1.ron");
    assert_eq!(GrandPrix::write_level(&parse(text)), text);
}

#[test]
fn the_modern_rules_and_a_bridge_each_need_version_2() {
    for level in [modern(runway()), bridged_eight()] {
        let text = GrandPrix::write_level(&level);
        assert!(text.contains("version: 2,"), "{text}");
        assert_eq!(parse(&text), level);
    }
}

#[test]
fn version_1_ignores_the_newer_fields_with_a_warning_each() {
    let Loaded { level, leftovers } = read(1, "rules: Modern, bridges: [1.5],").unwrap();
    assert_eq!((level.rules, level.bridges), (RuleSet::Classic, vec![]));
    let causes = leftovers.iter().filter(|it| it.message.contains("read only with `version: 2`"));
    assert_eq!(causes.count(), 2);
}

#[test]
fn a_bridge_that_is_off_the_list_of_points_is_refused() {
    let error = read(2, "bridges: [3.5],").err().unwrap();
    assert!(error.contains("3.5 is not a place among the 3 points"), "{error}");
}

#[test]
fn too_many_bridges_are_refused() {
    let error = read(2, &format!("bridges: [{}],", "1.5, ".repeat(65))).err().unwrap();
    assert!(error.contains("past the limit of 64 bridges"), "{error}");
}

#[test]
fn the_built_in_tracks_keep_their_released_keys_under_the_classic_rules() {
    let key = |text: &&str| {
        LevelKey::of::<GrandPrix>(&Level { rules: RuleSet::Classic, ..parse(text) }).0
    };
    assert_eq!(
        GrandPrix::SHIPPED.iter().map(key).collect::<Vec<_>>(),
        [6_515_967_459_585_772_182, -5_910_280_928_641_793_212, -6_298_155_392_389_262_615]
    );
}

#[test]
fn only_a_modern_tracks_key_depends_on_its_laps() {
    let is_same_key = [runway(), modern(runway())].map(|level| {
        LevelKey::of::<GrandPrix>(&level) == LevelKey::of::<GrandPrix>(&Level { laps: 9, ..level })
    });
    assert_eq!(is_same_key, [true, false]);
}

/// Returns the runway with a pinned race, in which the car swerves off the track.
fn with_pinned_race() -> Level {
    let inputs: Vec<_> =
        GrandPrix::read_inputs("throttle 240, throttle+left 90").unwrap().collect();
    let pin = record_pin::<GrandPrix>(&runway(), 0, &inputs, |_| "Swerve".into(), &Job::default());
    Level { pins: vec![pin.unwrap()].into(), ..runway() }
}

#[test]
fn a_pinned_race_is_kept_in_the_file() {
    let level = with_pinned_race();
    assert_eq!(parse(&GrandPrix::write_level(&level)), level);
}

#[test]
fn a_pinned_race_does_not_change_the_key() {
    assert_eq!(
        LevelKey::of::<GrandPrix>(&with_pinned_race()),
        LevelKey::of::<GrandPrix>(&runway())
    );
}

#[test]
fn a_pinned_race_breaks_when_the_track_is_narrowed() {
    let level = with_pinned_race();
    let knots = level.knots.iter().map(|&knot| Knot { width: 5.0, ..knot }).collect();
    let narrowed = Level { knots, ..level.clone() };
    let broken = [level, narrowed].map(|it| broken_pins::<GrandPrix>(&it, &Job::default()).len());
    assert_eq!(broken, [0, 1]);
}

/// Writes a level as a centre line, and reads that with its notices.
fn imported(level: &Level) -> (Level, Vec<String>) {
    let (level, notices) = centre_line::read(&centre_line::write(level), "").unwrap().unwrap();
    (level, notices.iter().map(ToString::to_string).collect())
}

#[test]
fn an_imported_crossing_becomes_a_bridge_with_a_notice() {
    let (level, notices) = imported(&eight());
    assert_eq!(GrandPrix::check(&level), []);
    assert_eq!(notices.len(), 1);
    assert!(notices[0].contains("so a bridge takes the later stretch over"), "{notices:?}");
}

#[test]
fn an_imported_track_has_the_modern_rules_only_if_it_has_a_bridge() {
    let rules = [runway(), eight()].map(|level| imported(&level).0.rules);
    assert_eq!(rules, [RuleSet::Classic, RuleSet::Modern]);
}

#[test]
fn exporting_a_centre_line_warns_if_a_bridge_would_come_back_the_other_way_up() {
    let warns = [0.5, 2.5].map(|mark| {
        GrandPrix::export_warning(&Level { bridges: vec![mark], ..eight() }, Format::Csv).is_some()
    });
    assert_eq!(warns, [true, false]);
}

#[test]
fn the_laps_are_among_the_moves() {
    let inputs: Vec<_> = GrandPrix::read_inputs("laps:12").unwrap().collect();
    assert_eq!(inputs[0].grid.unwrap().laps.map(u8::from), Some(12));
    let written = GrandPrix::write_inputs(&inputs);
    assert_eq!(GrandPrix::read_inputs(&written).unwrap().collect::<Vec<_>>(), inputs);
}

#[test]
fn laps_that_a_race_cannot_have_are_no_move() {
    for word in ["laps", "laps:0", "laps:100", "laps:-1", "2.laps:3"] {
        assert!(GrandPrix::read_inputs(word).is_err(), "{word}");
    }
}

#[test]
fn a_piece_reads_back_from_its_text() {
    for indices in [BTreeSet::from([2, 3]), (0..4).collect()] {
        let piece = bridged_eight().piece(&indices).unwrap();
        assert_eq!(clip::read(&(clip::write(&piece) + "\r\n")), Ok(piece));
    }
}

#[test]
fn other_text_is_no_piece() {
    for text in ["", "dear diary", "#.#\n.#.", "(track_points: [])", GrandPrix::SHIPPED[0]] {
        assert_eq!(clip::read(text), Err(ClipError::OtherText), "{text}");
    }
}

#[test]
fn a_piece_that_is_past_a_limit_is_refused() {
    for fields in ["[(NaN, 0, 9)]", "[(0, 0, 99)]", "[(0, 0, 9)], bridges: [7]"] {
        let refusal = clip::read(&format!("(track_points: {fields})"));
        assert!(matches!(refusal, Err(ClipError::OutOfLimits(_))), "{refusal:?}");
    }
}

#[test]
fn the_frozen_version_2_track_opens_whole_and_its_pin_holds() {
    let text = include_str!("../../../../tests/frozen/grand-prix-v2.ron");
    let level = parse(text);
    assert_eq!(GrandPrix::write_level(&level), text);
    assert_eq!((level.rules, level.bridges.len(), level.pins.len()), (RuleSet::Modern, 1, 1));
    assert_eq!(broken_pins::<GrandPrix>(&level, &Job::default()), []);
}

#[test]
fn exporting_a_centre_line_warns_if_the_modern_rules_would_be_lost() {
    let warns = [RuleSet::Modern, RuleSet::Classic].map(|rules| {
        GrandPrix::export_warning(&Level { rules, ..GrandPrix::starter() }, Format::Csv).is_some()
    });
    assert_eq!(warns, [true, false]);
}
