//! Tests of the fields that version 2 of the level file adds.

use strum::VariantArray;

use crate::{
    formats::{FileText, FormatError, Loaded, file_text::Syntax},
    games::exorcism::{
        files::level_file,
        rules::{Goal, Level, Look},
    },
};

/// A guard, as an item of `others`.
const GUARD: &str = "(at: (2, 0), facing: Left, script: \"fire 3 # three\"),";

/// Reads a small level of some version, with some more fields.
fn read(version: u64, fields: &str) -> Result<Loaded<Level>, FormatError> {
    let text = format!(
        "(version: {version}, game: \"exorcism\", name: \"Row\", room: [\"....\"],
          spawns: [(at: (0, 0), facing: Up)], ghost: (at: (3, 0), facing: Up, script: \"\"),
          {fields})"
    );
    level_file::read(&FileText::new(&text)?)
}

fn level_with_every_field() -> Level {
    read(2, &format!("others: [{GUARD}], goal: 3, par: 21, look: Garden")).unwrap().level
}

#[test]
fn every_field_survives_a_save() {
    let level = level_with_every_field();
    assert_eq!(level.goal, Some(Goal { rounds: 3, par: Some(21) }));
    assert_eq!(level.look, Some(Look::Garden));
    assert_eq!(&*level.guards[0].script, "fire 3 # three");
    assert_eq!(Level::from_ron(&level.to_ron()).unwrap(), level);
}

#[test]
fn every_field_survives_json() {
    let level = level_with_every_field();
    let json = level_file::write_json(&level);
    let text = FileText::in_syntax(&json, Syntax::Json).unwrap();
    assert_eq!(level_file::read(&text).unwrap().level, level);
}

#[test]
fn a_level_is_version_2_only_if_it_needs_a_field_of_it() {
    let guarded = format!("others: [{GUARD}]");
    for (fields, version) in [
        ("", 1),
        ("others: []", 1),
        ("look: Plain", 1),
        ("look: Crypt", 2),
        ("goal: 1", 2),
        (&*guarded, 2),
    ] {
        let text = read(2, fields).unwrap().level.to_ron();
        assert_eq!(FileText::new(&text).unwrap().header.version, version, "with {fields}");
    }
}

#[test]
fn a_version_1_file_with_such_a_field_stays_endless_and_is_told_why() {
    for fields in ["goal: 3", "goal: \"reach the altar\""] {
        let Loaded { level, leftovers } = read(1, fields).unwrap();
        assert_eq!(level.goal, None);
        let advice = &leftovers.last().unwrap().message;
        assert_eq!(advice, "The field `goal` is read only with `version: 2`");
    }
}

#[test]
fn a_value_that_is_not_allowed_is_refused_with_its_cause() {
    let crowd = format!("others: [{}]", GUARD.repeat(33));
    for (fields, cause) in [
        ("goal: 0", "`goal` is 0, but must be from 1 to 1,000"),
        ("goal: 1001", "`goal` is 1001, but must be from 1 to 1,000"),
        ("goal: 2, par: -4", "`par` is -4, but must be from 1 to 10,000,000"),
        ("look: Swamp", "`Swamp` is not one of Crypt, Chapel, Garden, Library, Plain"),
        ("look: Chapple", "did you mean `Chapel`?"),
        ("par: 9", "`par` needs a `goal`"),
        (&*crowd, "`others` has 33 ghosts, but the limit is 32"),
    ] {
        let error = read(2, fields).err().unwrap().to_string();
        assert!(error.contains(cause), "{cause:?} is not in {error:?}");
    }
}

#[test]
fn every_look_is_read_in_any_letter_case() {
    for &look in Look::VARIANTS {
        for name in [look.name().to_owned(), look.name().to_uppercase()] {
            assert_eq!(read(2, &format!("look: {name}")).unwrap().level.look, Some(look));
        }
    }
}

#[test]
fn a_version_1_file_with_a_look_stays_plain_and_is_told_why() {
    let Loaded { level, leftovers } = read(1, "look: Crypt").unwrap();
    assert_eq!(level.look, None);
    let advice = &leftovers.last().unwrap().message;
    assert_eq!(advice, "The field `look` is read only with `version: 2`");
}
