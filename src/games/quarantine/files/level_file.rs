//! A floor's RON file.
//!
//! A *floor* is a level: one storey of the building. The *infected* are the enemies.

use serde::Deserialize;

use crate::{
    engine::Game,
    formats::{
        FileText, FormatError, LevelFormat, Loaded,
        file_text::{Fields, quoted},
        layout,
        room_text::RoomField,
    },
    games::quarantine::rules::{Level, Quarantine, Thing},
};

/// The menace, or difficulty, of a floor whose file gives none.
const DEFAULT_MENACE: u32 = 1;

/// The names of the fields of [`LevelFile`]. Any other field in a file is reported as left over.
const FIELD_NAMES: [&str; 9] =
    ["name", "notes", "briefing", "debriefing", "next", "quota", "menace", "room", "things"];

/// A floor as its file holds it, before its values are checked.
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
    /// The name of the level that follows, or empty for none.
    #[serde(default)]
    next: String,
    /// The number of survivors who must be rescued.
    #[serde(default)]
    quota: u32,
    /// The difficulty, from 1 to 9, or `None` for the default.
    #[serde(default)]
    menace: Option<u32>,
    room: RoomField,
    /// The column and the row of each thing, and the thing.
    things: Vec<(i32, i32, Thing)>,
}

impl LevelFormat for Quarantine {
    const VERSION: u64 = 1;

    fn read_level(text: &FileText<'_>) -> Result<Loaded<Level>, FormatError> {
        let (file, leftovers) =
            text.read_level::<LevelFile>(Self::ID, Self::VERSION, &FIELD_NAMES)?;
        let RoomField(room) = file.room;
        let layout = layout::read(text, room, file.things)?;
        let menace = file.menace.unwrap_or(DEFAULT_MENACE);
        if !Level::MENACE_RANGE.contains(&menace) {
            let limit = *Level::MENACE_RANGE.end();
            let message = format!("a menace of {menace} is not from 1 to the limit of {limit}");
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
            layout,
        };
        Ok(Loaded { level, leftovers })
    }

    fn write_level(level: &Level) -> String {
        let mut fields = Fields::new(Self::VERSION, Self::ID, &level.name);
        fields.text_if_any("notes", &level.notes);
        fields.text_if_any("briefing", &level.briefing);
        fields.text_if_any("debriefing", &level.debriefing);
        fields.text_if_any("next", &level.next);
        fields.add("quota", level.quota);
        fields.add("menace", level.menace);
        layout::write(&mut fields, &level.layout, thing_to_ron);
        fields.finish()
    }
}

/// Returns a thing as a file spells it, such as `Infected(Runner)`.
fn thing_to_ron(thing: &Thing) -> String {
    let variant: &str = thing.into();
    match thing {
        Thing::Survivor(role, clue) => {
            format!("{variant}({}, {})", <&str>::from(role), quoted(clue))
        }
        Thing::Infected(breed) => format!("{variant}({})", <&str>::from(breed)),
        Thing::Prop(prop) => format!("{variant}({})", <&str>::from(prop)),
        _ => variant.into(),
    }
}
