//! Telling that a newer release wrote a file, from its version numbers alone.
//!
//! Nothing else in the file is parsed, since a newer release may have changed all the rest.

use std::fmt;

use quick_xml::{
    Reader,
    events::{BytesStart, Event},
};
use serde_json::value::RawValue;

use super::{
    FormatError, LevelFormat,
    error::unknown_version,
    export::{WRITER_KEY, WRITER_VERSION},
    file_text::{MAX_NESTING, RawFields},
    pack::Pack,
};
use crate::language::Message;

/// The newest version of a replay's layout, which is the one that is written.
pub(super) const REPLAY_VERSION: u64 = 1;
/// The newest version of a file of attempts, which is the one that is written.
pub(super) const ATTEMPTS_VERSION: u64 = 1;
/// The newest version of the settings file, which is the one that is written.
pub(crate) const SETTINGS_VERSION: u32 = 1;
/// The newest version of a recovery file, which is the one that is written.
pub(crate) const RECOVERY_VERSION: u32 = 1;

/// The newest versions that this release has of one game.
#[derive(Clone, Copy)]
pub(super) struct GameVersions {
    /// The version of its level file.
    pub level: u64,
    /// The version of its rules, which a replay records.
    pub rules: u64,
}

impl GameVersions {
    pub fn of<G: LevelFormat>() -> Self {
        Self { level: G::VERSION, rules: G::RULES_VERSION.into() }
    }
}

/// The part of a file that a version number belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Part {
    /// The file's own format.
    File,
    /// The rules that a replay was played by.
    Rules,
    /// The level inside a replay.
    Level,
}

/// A version number in a file that is past the newest that this release knows.
///
/// It displays as the reason why the file is not overwritten.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Newer {
    /// What the version is of.
    part: Part,
    /// The version that the file has.
    found: u64,
    /// The newest that this release knows.
    newest: u64,
}

impl Newer {
    /// Returns the first version that is too new in a level, a replay, a Tiled map that we
    /// exported, a pack, attempts, a settings file or a recovery file. `versions_of` takes a game's
    /// id.
    pub(super) fn in_text(text: &str, versions_of: impl Fn(&str) -> GameVersions) -> Option<Self> {
        if text.trim_start().starts_with('<') {
            return Self::compare(Part::File, tmx_version(text), WRITER_VERSION);
        }
        let fields = RawFields::of(text);
        let version = fields.number("version");
        match fields.string("game") {
            Some(game) if fields.value("inputs").is_some() => {
                Self::in_replay(&fields, versions_of(&game))
            }
            Some(game) => Self::compare(Part::File, version, versions_of(&game).level),
            // The `version` of a Tiled map is Tiled's own.
            None if fields.is_json => {
                Self::compare(Part::File, tmj_version(&fields), WRITER_VERSION)
            }
            None if fields.value("attempts").is_some() => {
                Self::compare(Part::File, version, ATTEMPTS_VERSION)
            }
            None if fields.value("levels").is_some() => {
                Self::compare(Part::File, version, Pack::VERSION)
            }
            None if fields.value("level").is_some() => {
                Self::compare(Part::File, version, RECOVERY_VERSION.into())
            }
            None => Self::compare(Part::File, version, SETTINGS_VERSION.into()),
        }
    }

    /// Returns the first that is too new of the versions of a replay's layout, its rules and its
    /// level.
    pub(super) fn in_replay(fields: &RawFields<'_>, newest: GameVersions) -> Option<Self> {
        let level_version = || RawFields::of(fields.value("level")?).number("version");
        Self::compare(Part::File, fields.number("version"), REPLAY_VERSION)
            .or_else(|| Self::compare(Part::Rules, fields.number("rules"), newest.rules))
            .or_else(|| Self::compare(Part::Level, level_version(), newest.level))
    }

    /// Returns a `Newer` if a version was found and is greater than `newest`.
    fn compare(part: Part, found: Option<u64>, newest: u64) -> Option<Self> {
        found.filter(|&found| found > newest).map(|found| Self { part, found, newest })
    }

    /// Returns the key of the outermost field that holds the version.
    pub(super) fn field(self) -> &'static str {
        match self.part {
            Part::File => "version",
            Part::Rules => "rules",
            Part::Level => "level",
        }
    }

    /// Returns the reason why the file cannot be opened.
    pub fn refusal(self) -> FormatError {
        let Self { part, found, newest } = self;
        let unknown = unknown_version(found, newest);
        let cause = match part {
            Part::File => unknown,
            Part::Rules => other_rules(found, newest),
            Part::Level => message!("files-in-level", error = unknown),
        };
        FormatError::new(message!("files-from-newer", cause))
    }
}

impl fmt::Display for Newer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let found = self.found.to_string();
        f.write_str(&match self.part {
            Part::File => tr!("files-newer-format", found),
            Part::Rules => tr!("files-newer-rules", found),
            Part::Level => tr!("files-newer-level", found),
        })
    }
}

/// Returns the reason why a replay is refused: it has version `found` of the rules, and this
/// program has version `own`.
pub(super) fn other_rules(found: u64, own: u64) -> Message {
    message!("files-other-rules", found = found.to_string(), own = own.to_string())
}

/// Returns the version that a map in Tiled's XML was exported in, if we exported it.
fn tmx_version(text: &str) -> Option<u64> {
    /// The number of elements round a property of the map: `<map>` and `<properties>`.
    const PROPERTY_DEPTH: usize = 2;

    let mut reader = Reader::from_str(text);
    reader.config_mut().expand_empty_elements = true;
    let mut depth = 0_usize;
    loop {
        match reader.read_event().ok()? {
            Event::Start(tag) if depth == PROPERTY_DEPTH && is_writer_property(&tag) => {
                return attribute(&tag, "value")?.trim().parse().ok();
            }
            Event::Start(_) if depth == MAX_NESTING => return None,
            Event::Start(_) => depth += 1,
            Event::End(_) => depth = depth.saturating_sub(1),
            Event::Eof => return None,
            _ => {}
        }
    }
}

/// Returns whether a tag is the property that says that we wrote a map.
fn is_writer_property(tag: &BytesStart<'_>) -> bool {
    tag.name().as_ref() == b"property" && attribute(tag, "name").as_deref() == Some(WRITER_KEY)
}

/// Returns the value of a tag's attribute, with its escapes as they are written.
fn attribute(tag: &BytesStart<'_>, name: &str) -> Option<String> {
    let found = tag.try_get_attribute(name).ok()??;
    String::from_utf8(found.value.into_owned()).ok()
}

/// Returns the version that a map in Tiled's JSON was exported in, if we exported it.
fn tmj_version(map: &RawFields<'_>) -> Option<u64> {
    let list = map.value("properties").filter(|list| list.contains(WRITER_KEY))?;
    let properties: Vec<&RawValue> = serde_json::from_str(list).ok()?;
    let mut properties = properties.iter().map(|property| RawFields::of(property.get()));
    properties.find(|found| found.string("name").as_deref() == Some(WRITER_KEY))?.number("value")
}

#[cfg(test)]
mod tests {
    use super::{ATTEMPTS_VERSION, GameVersions, Newer, Pack, Part};

    /// Returns the newer part of a text and its version, where every game's level is at version 3
    /// and its rules at version 2.
    fn newer(text: &str) -> Option<(Part, u64)> {
        let newer = Newer::in_text(text, |_| GameVersions { level: 3, rules: 2 })?;
        Some((newer.part, newer.found))
    }

    fn replay(version: u64, rules: u64, level: u64) -> String {
        format!(
            r#"(version: {version}, game: "a", rules: {rules}, inputs: "",
                level: (version: {level}, game: "a", rules: Modern))"#
        )
    }

    #[test]
    fn each_of_a_replays_three_versions_counts() {
        assert_eq!(newer(&replay(1, 2, 3)), None);
        assert_eq!(newer(&replay(99, 2, 3)), Some((Part::File, 99)));
        assert_eq!(newer(&replay(1, 3, 3)), Some((Part::Rules, 3)));
        assert_eq!(newer(&replay(1, 2, 4)), Some((Part::Level, 4)));
    }

    #[test]
    fn a_levels_own_field_named_rules_is_no_version() {
        assert_eq!(newer(r#"(version: 1, game: "a", rules: 50)"#), None);
    }

    #[test]
    fn a_newer_level_is_known_though_the_rest_cannot_be_parsed() {
        for rest in ["mood: 1..=3)", "room: [\"#", &"a: (".repeat(100)] {
            let text = format!(r#"(version: 99, game: "a", {rest}"#);
            assert_eq!(newer(&text), Some((Part::File, 99)), "{rest}");
        }
    }

    #[test]
    fn a_newer_level_in_json_is_known() {
        assert_eq!(newer(r#"{"game": "a", "layers": [], "version": 4,}"#), Some((Part::File, 4)));
    }

    #[test]
    fn newer_settings_and_recovery_files_are_known() {
        assert_eq!(newer("(version: 1, muted: true)"), None);
        assert_eq!(newer("(version: 99, muted: Partly)"), Some((Part::File, 99)));
        assert_eq!(newer(r#"(version: 1, level: "")"#), None);
        assert_eq!(newer(r#"(version: 99, level: "")"#), Some((Part::File, 99)));
    }

    #[test]
    fn a_pack_is_compared_with_the_version_of_packs() {
        let pack = |version: u64| newer(&format!("(version: {version}, levels: Many)"));
        assert_eq!(pack(Pack::VERSION), None);
        assert_eq!(pack(Pack::VERSION + 1), Some((Part::File, Pack::VERSION + 1)));
    }

    #[test]
    fn attempts_are_compared_with_their_own_version() {
        let attempts = |version: u64| newer(&format!("(version: {version}, attempts: Many)"));
        assert_eq!(attempts(ATTEMPTS_VERSION), None);
        assert_eq!(attempts(ATTEMPTS_VERSION + 1), Some((Part::File, ATTEMPTS_VERSION + 1)));
    }

    #[test]
    fn an_exported_tmx_has_its_version_in_a_property_of_the_map() {
        let properties = |version| {
            format!(r#"<properties><property value="{version}" name="ghostwright"/></properties>"#)
        };
        let map = |body: String| newer(&format!(r#"<?xml?><map version="9"><a/>{body}</map>"#));
        assert_eq!(map(properties(1)), None);
        assert_eq!(map(properties(99)), Some((Part::File, 99)));
        assert_eq!(map(format!("<layer>{}</layer>", properties(99))), None);
    }

    #[test]
    fn an_exported_tmj_has_its_version_in_a_property_of_the_map() {
        let map = |value| {
            let properties = format!(
                r#"{{"name": "a", "value": 5}}, {{"name": "ghostwright", "value": {value}}}"#
            );
            newer(&format!(r#"{{"version": 9, "properties": [{properties}]}}"#))
        };
        assert_eq!(map("\"1\""), None);
        assert_eq!(map("\"99\""), Some((Part::File, 99)));
        assert_eq!(map("99"), Some((Part::File, 99)));
    }
}
