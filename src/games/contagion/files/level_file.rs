//! The RON file of a level, which is called a *city*.
//!
//! The dog grows through five sizes, or *forms*. A *card* is a panel that shows one line of the
//! story.

use serde::Deserialize;

use crate::{
    engine::{Game, wording::group_digits},
    formats::{
        FileText, FormatError, LevelFormat, Loaded, file_text::Fields, layout, room_text::CityField,
    },
    games::contagion::rules::{Contagion, Level, Thing},
};

/// The names of the fields of [`LevelFile`]. Any other field in a file is reported as left over.
const FIELD_NAMES: [&str; 7] =
    ["name", "notes", "briefing", "debriefing", "growth", "room", "things"];

/// A city as its file holds it, before its values are checked.
#[derive(Deserialize)]
struct LevelFile {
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
    room: CityField,
    /// The column and the row of each thing, and the thing.
    things: Vec<(i32, i32, Thing)>,
}

impl LevelFormat for Contagion {
    const VERSION: u64 = 1;

    fn read_level(text: &FileText<'_>) -> Result<Loaded<Level>, FormatError> {
        let (file, leftovers) =
            text.read_level::<LevelFile>(Self::ID, Self::VERSION, &FIELD_NAMES)?;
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
            layout: layout::read(text, room, file.things)?,
        };
        Ok(Loaded { level, leftovers })
    }

    fn write_level(level: &Level) -> String {
        let mut fields = Fields::new(Self::VERSION, Self::ID, &level.name);
        fields.text_if_any("notes", &level.notes);
        fields.text_if_any("briefing", &level.briefing);
        fields.text_if_any("debriefing", &level.debriefing);
        let [stray, hound, beast, behemoth] = level.growth;
        fields.add("growth", format!("[{stray}, {hound}, {beast}, {behemoth}]"));
        layout::write(&mut fields, &level.layout, thing_to_ron);
        fields.finish()
    }
}

/// Returns a file's growth, or an error unless it is four numbers that are all in range.
fn read_growth(text: &FileText<'_>, numbers: Vec<u32>) -> Result<[u32; 4], FormatError> {
    if let Ok(growth) = <[u32; 4]>::try_from(numbers)
        && growth.iter().all(|target| Level::GROWTH_RANGE.contains(target))
    {
        return Ok(growth);
    }
    let limit = group_digits(*Level::GROWTH_RANGE.end() as usize);
    let message = format!("growth is four numbers, each from 1 to the limit of {limit}");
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
