//! A floor's RON file.
//!
//! A *floor* is a level: one storey of the building. The *infected* are the enemies. It is
//! written as version 1 unless it needs something of version 2.

use serde::Deserialize;

use crate::{
    engine::{Game, Pins},
    formats::{
        FileText, FormatError, LevelFormat, Loaded,
        file_text::{Added, Fields, quoted},
        format::Format,
        layout,
        layout_map::{self, MapThing},
        pins::write_pins,
        room_text::RoomField,
        sketch::{Sketch, Vocabulary},
    },
    games::quarantine::rules::{Level, Look, Quarantine, Ruleset, Thing},
};

/// The menace, or difficulty, of a floor whose file gives none.
const DEFAULT_MENACE: u32 = 1;

/// The names of the fields of [`LevelFile`]. Any other field in a file is reported as left over.
const FIELD_NAMES: [&str; 12] = [
    "name",
    "notes",
    "briefing",
    "debriefing",
    "next",
    "quota",
    "menace",
    "rules",
    "look",
    "room",
    "things",
    "pins",
];

/// A floor as its file holds it, before its values are checked. An [`Added`] field is read only
/// if `IS_VERSION_2`, and is otherwise ignored with a warning.
#[derive(Deserialize)]
struct LevelFile<const IS_VERSION_2: bool> {
    name: String,
    #[serde(default)]
    notes: String,
    /// The story before play, a card to a line.
    #[serde(default)]
    briefing: String,
    /// The story after a win, a card to a line.
    #[serde(default)]
    debriefing: String,
    /// The name of the level that follows, or empty for none.
    #[serde(default)]
    next: String,
    /// The number of survivors who must be rescued.
    #[serde(default)]
    quota: u32,
    /// The difficulty, from 1 to 9, or `None` for the default.
    #[serde(default)]
    menace: Option<u32>,
    #[serde(default)]
    rules: Added<IS_VERSION_2, Ruleset>,
    #[serde(default)]
    look: Added<IS_VERSION_2, Look>,
    room: RoomField,
    /// The column and the row of each thing, and the thing.
    things: Vec<(i32, i32, Thing)>,
    #[serde(default)]
    pins: Added<IS_VERSION_2, Pins>,
}

impl LevelFormat for Quarantine {
    const VERSION: u64 = 2;
    const FORMATS: &'static [Format] = &[Format::Ron, Format::Tmx, Format::Tmj];
    const VOCABULARY: Vocabulary = Thing::VOCABULARY;

    fn read_level(text: &FileText<'_>) -> Result<Loaded<Level>, FormatError> {
        if text.header.version == 1 { read::<false>(text) } else { read::<true>(text) }
    }

    fn write_level(level: &Level) -> String {
        let mut fields = Fields::new(version_needed(level), Self::ID, &level.name);
        fields.text_if_any("notes", &level.notes);
        fields.text_if_any("briefing", &level.briefing);
        fields.text_if_any("debriefing", &level.debriefing);
        fields.text_if_any("next", &level.next);
        fields.add("quota", level.quota);
        fields.add("menace", level.menace);
        if level.rules != Ruleset::default() {
            fields.add("rules", <&str>::from(level.rules));
        }
        if level.look != Look::default() {
            fields.add("look", <&str>::from(level.look));
        }
        layout::write(&mut fields, &level.layout, thing_to_ron);
        fields.list_if_any("pins", write_pins(&level.pins));
        fields.finish()
    }

    fn sketch(level: &Level) -> Option<Sketch> {
        Some(layout_map::to_sketch::<Self>(level))
    }
}

/// Reads a floor, with or without the fields of version 2.
fn read<const IS_VERSION_2: bool>(text: &FileText<'_>) -> Result<Loaded<Level>, FormatError> {
    let (file, mut leftovers) = text.read_level::<LevelFile<IS_VERSION_2>>(
        Quarantine::ID,
        Quarantine::VERSION,
        &FIELD_NAMES,
    )?;
    leftovers.extend(file.rules.warning("rules"));
    leftovers.extend(file.look.warning("look"));
    leftovers.extend(file.pins.warning("pins"));
    let RoomField(room) = file.room;
    let layout = layout::read(text, room, file.things)?;
    let menace = file.menace.unwrap_or(DEFAULT_MENACE);
    if !Level::MENACE_RANGE.contains(&menace) {
        let limit = *Level::MENACE_RANGE.end();
        let message = message!("quarantine-file-menace", menace = menace.to_string(), limit);
        return Err(text.error_at("menace", message));
    }
    let level = Level {
        name: file.name.into(),
        notes: file.notes.into(),
        briefing: file.briefing.into(),
        debriefing: file.debriefing.into(),
        next: file.next.into(),
        quota: file.quota,
        menace,
        rules: file.rules.value().unwrap_or_default(),
        look: file.look.value().unwrap_or_default(),
        layout,
        pins: file.pins.value().unwrap_or_default(),
    };
    Ok(Loaded { level, leftovers })
}

/// Returns the oldest version of the file that holds all of a floor.
fn version_needed(level: &Level) -> u64 {
    let mut signed_doors = level.layout.cells_with(|thing| matches!(thing, Thing::SignedDoor(_)));
    let fits_version_1 = level.rules == Ruleset::default()
        && level.look == Look::default()
        && level.pins.is_empty()
        && signed_doors.next().is_none();
    if fits_version_1 { 1 } else { 2 }
}

/// Returns a thing as a file spells it, such as `Infected(Runner)`.
fn thing_to_ron(thing: &Thing) -> String {
    let variant: &str = thing.into();
    match thing {
        Thing::Survivor(role, clue) => {
            format!("{variant}({}, {})", <&str>::from(role), quoted(clue))
        }
        Thing::SignedDoor(sign) => format!("{variant}({})", quoted(sign)),
        Thing::Infected(breed) => format!("{variant}({})", <&str>::from(breed)),
        Thing::Prop(prop) => format!("{variant}({})", <&str>::from(prop)),
        _ => variant.into(),
    }
}
