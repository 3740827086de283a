//! The RON file of a level, which is called a *city*.
//!
//! The dog grows through five sizes, or *forms*. A *card* is a panel that shows one line of the
//! story. A city is written as version 1 unless it needs a field of version 2.

use serde::Deserialize;

use crate::{
    engine::{Game, Pins},
    formats::{
        FileText, FormatError, LevelFormat, Loaded,
        file_text::{Added, Fields},
        format::Format,
        layout,
        layout_map::{self, MapThing},
        pins::write_pins,
        room_text::CityField,
        sketch::{Sketch, Vocabulary},
    },
    games::contagion::rules::{Contagion, Level, Thing},
};

/// The names of the fields of [`LevelFile`]. Any other field in a file is reported as left over.
const FIELD_NAMES: [&str; 11] = [
    "name",
    "notes",
    "briefing",
    "debriefing",
    "growth",
    "head_start",
    "easy_prey",
    "solid_vehicles",
    "room",
    "things",
    "pins",
];

/// A city as its file holds it, before its values are checked. An [`Added`] field is read only if
/// `IS_VERSION_2`, and is otherwise ignored with a warning.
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
    /// The growth that the dog needs to complete each of her first four forms, or `None` for the
    /// default.
    #[serde(default)]
    growth: Option<Vec<u32>>,
    /// The seconds before the first enemy comes.
    #[serde(default)]
    head_start: Added<IS_VERSION_2, i64>,
    #[serde(default)]
    easy_prey: Added<IS_VERSION_2, bool>,
    #[serde(default)]
    solid_vehicles: Added<IS_VERSION_2, bool>,
    room: CityField,
    /// The column and the row of each thing, and the thing.
    things: Vec<(i32, i32, Thing)>,
    #[serde(default)]
    pins: Added<IS_VERSION_2, Pins>,
}

impl LevelFormat for Contagion {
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
        let [stray, hound, beast, behemoth] = level.growth;
        fields.add("growth", format!("[{stray}, {hound}, {beast}, {behemoth}]"));
        if level.head_start > 0 {
            fields.add("head_start", level.head_start);
        }
        if level.has_easy_prey {
            fields.add("easy_prey", true);
        }
        if level.has_solid_vehicles {
            fields.add("solid_vehicles", true);
        }
        layout::write(&mut fields, &level.layout, thing_to_ron);
        fields.list_if_any("pins", write_pins(&level.pins));
        fields.finish()
    }

    fn sketch(level: &Level) -> Option<Sketch> {
        Some(layout_map::to_sketch::<Self>(level))
    }
}

/// Reads a city, with or without the fields of version 2.
fn read<const IS_VERSION_2: bool>(text: &FileText<'_>) -> Result<Loaded<Level>, FormatError> {
    let (file, mut leftovers) = text.read_level::<LevelFile<IS_VERSION_2>>(
        Contagion::ID,
        Contagion::VERSION,
        &FIELD_NAMES,
    )?;
    leftovers.extend(file.head_start.warning("head_start"));
    leftovers.extend(file.easy_prey.warning("easy_prey"));
    leftovers.extend(file.solid_vehicles.warning("solid_vehicles"));
    leftovers.extend(file.pins.warning("pins"));
    let growth = match file.growth {
        Some(numbers) => read_growth(text, numbers)?,
        None => Level::DEFAULT_GROWTH,
    };
    let CityField(room) = file.room;
    let level = Level {
        name: file.name.into(),
        notes: file.notes.into(),
        briefing: file.briefing.into(),
        debriefing: file.debriefing.into(),
        growth,
        head_start: read_head_start(text, file.head_start.value().unwrap_or_default())?,
        has_easy_prey: file.easy_prey.value().unwrap_or_default(),
        has_solid_vehicles: file.solid_vehicles.value().unwrap_or_default(),
        layout: layout::read(text, room, file.things)?,
        pins: file.pins.value().unwrap_or_default(),
    };
    Ok(Loaded { level, leftovers })
}

/// Returns the oldest version of the file that holds all of a city.
fn version_needed(level: &Level) -> u64 {
    let has_newer_rule = level.head_start > 0 || level.has_easy_prey || level.has_solid_vehicles;
    if has_newer_rule || !level.pins.is_empty() { 2 } else { 1 }
}

/// Returns a file's head start, or an error if it is out of range.
fn read_head_start(text: &FileText<'_>, seconds: i64) -> Result<u32, FormatError> {
    let limit = Level::MAX_HEAD_START;
    u32::try_from(seconds).ok().filter(|&seconds| seconds <= limit).ok_or_else(|| {
        let message = message!("contagion-file-head-start", seconds = seconds.to_string(), limit);
        text.error_at("head_start", message)
    })
}

/// Returns a file's growth, or an error unless it is four numbers that are all in range.
fn read_growth(text: &FileText<'_>, numbers: Vec<u32>) -> Result<[u32; 4], FormatError> {
    if let Ok(growth) = <[u32; 4]>::try_from(numbers)
        && growth.iter().all(|target| Level::GROWTH_RANGE.contains(target))
    {
        return Ok(growth);
    }
    let limit = *Level::GROWTH_RANGE.end();
    let message = message!("contagion-file-growth", limit);
    Err(text.error_at("growth", message))
}

/// Returns a thing as a file spells it, such as `Food(RoadSign)`.
fn thing_to_ron(thing: &Thing) -> String {
    match thing {
        Thing::Start => "Start".into(),
        Thing::Food(food) => format!("Food({})", <&str>::from(food)),
        Thing::Entry(force) => format!("Entry({})", <&str>::from(force)),
    }
}
