//! The RON file of a level.
//!
//! The *sequence* is the level's own list of the first pieces to be dealt. The *stack* is the cells
//! that are filled at the start.

use std::sync::Arc;

use serde::Deserialize;

use super::stack_text;
use crate::{
    engine::{Game, Pins, wording::excerpt},
    formats::{
        FileText, FormatError, LevelFormat, LevelInfo, Loaded, PinField,
        file_text::{Added, Fields, quoted},
        pins::{version_for_pins, write_pins},
    },
    games::blocks::rules::{Afterwards, Blocks, Goal, Kind, Level, Rules, Stack, State, Tile},
    language::Message,
};

/// The names of the fields of [`LevelFile`].
const FIELD_NAMES: [&str; 10] =
    ["name", "notes", "rules", "speed", "goal", "timed", "sequence", "afterwards", "stack", "pins"];

/// A level as its file holds it.
#[derive(Deserialize)]
struct LevelFile<const IS_VERSION_2: bool> {
    name: String,
    #[serde(default)]
    notes: String,
    /// Whether the modern or the classic rules apply.
    #[serde(default)]
    rules: Rules,
    /// The speed at the start. `None` stands for the lowest speed at which pieces fall.
    #[serde(default)]
    speed: Option<u32>,
    #[serde(default)]
    goal: Goal,
    /// Whether wins rank by their time, and not by their score.
    #[serde(default)]
    timed: bool,
    /// The first pieces to be dealt, as a letter for each.
    #[serde(default)]
    sequence: String,
    /// What is dealt once the sequence is used up.
    #[serde(default)]
    afterwards: Afterwards,
    /// The rows of cells that are filled at the start, as [`stack_text`] spells them.
    #[serde(default)]
    stack: Vec<String>,
    #[serde(default)]
    pins: Added<IS_VERSION_2, Pins>,
}

/// Reads a level, with or without the pins that version 2 of the file adds.
fn read<const IS_VERSION_2: bool>(text: &FileText<'_>) -> Result<Loaded<Level>, FormatError> {
    let (file, mut leftovers) =
        text.read_level::<LevelFile<IS_VERSION_2>>(Blocks::ID, Blocks::VERSION, &FIELD_NAMES)?;
    leftovers.extend(file.pins.warning("pins"));
    let speed =
        read_speed(file.speed, file.rules).map_err(|cause| text.error_at("speed", cause))?;
    let sequence =
        read_sequence(&file.sequence).map_err(|cause| text.error_at("sequence", cause))?;
    let stack = stack_text::read(&file.stack).map_err(|cause| text.error_at("stack", cause))?;
    let level = Level {
        name: file.name.into(),
        notes: file.notes.into(),
        rules: file.rules,
        speed,
        goal: file.goal,
        is_timed: file.timed,
        sequence: sequence.into(),
        afterwards: file.afterwards,
        stack,
        pins: file.pins.value().unwrap_or_default(),
    };
    Ok(Loaded { level, leftovers })
}

impl LevelInfo for Blocks {
    const PINS: Option<PinField<Level>> =
        Some(PinField { get: |level| &level.pins, get_mut: |level| &mut level.pins });

    fn level_name(level: &Level) -> &str {
        &level.name
    }

    fn set_level_name(level: &mut Level, name: &str) {
        level.name = name.into();
    }

    fn level_notes(level: &Level) -> &str {
        &level.notes
    }

    /// A game that began at a chosen speed is filed under the level that has that speed.
    fn variant_played(state: &State) -> Option<Level> {
        let level = state.level();
        let speed = state.start_speed;
        let name =
            || message!("blocks-stored-from-speed", level = &*level.name, speed).english().into();
        (speed != level.speed).then(|| Level { name: name(), speed, ..level.clone() })
    }

    /// Clears the name, the notes and the pins, and gives every filled cell the same colour, since colours do
    /// not affect play.
    fn without_metadata(level: &Level) -> Level {
        let mut stack = Stack::default();
        for (position, _) in level.stack.tiles() {
            stack.set(position, Some(Tile::Stone));
        }
        Level {
            name: Arc::default(),
            notes: Arc::default(),
            stack,
            pins: Pins::default(),
            ..level.clone()
        }
    }
}

impl LevelFormat for Blocks {
    const VERSION: u64 = 2;

    fn read_level(text: &FileText<'_>) -> Result<Loaded<Level>, FormatError> {
        if text.header.version == 1 { read::<false>(text) } else { read::<true>(text) }
    }

    fn write_level(level: &Level) -> String {
        let sequence: String = level.sequence.iter().map(|kind| kind.letter()).collect();
        let mut fields = Fields::new(version_for_pins(&level.pins), Self::ID, &level.name);
        fields.text_if_any("notes", &level.notes);
        fields.add("rules", level.rules);
        fields.add("speed", level.speed);
        fields.add("goal", write_goal(level.goal));
        fields.add("timed", level.is_timed);
        fields.add("sequence", quoted(&sequence));
        fields.add("afterwards", level.afterwards);
        if level.stack.height() > 0 {
            fields.list("stack", stack_text::write(&level.stack).iter().map(|row| quoted(row)));
        }
        fields.list_if_any("pins", write_pins(&level.pins));
        fields.finish()
    }
}

/// Returns the starting speed that a file gives, or else the default for its rules. It is an error
/// if the rules do not allow that speed.
fn read_speed(given: Option<u32>, rules: Rules) -> Result<u32, Message> {
    let speed = given.unwrap_or(match rules {
        Rules::Modern => 1,
        Rules::Classic => 0,
    });
    let speeds = rules.speeds();
    if !speeds.contains(&speed) {
        return Err(message!("blocks-file-speed", speed = speed.to_string(), limit = speeds.end()));
    }
    Ok(speed)
}

/// Reads pieces as letters of either case, with any spaces and commas between them.
fn read_sequence(text: &str) -> Result<Vec<Kind>, Message> {
    let mut kinds = Vec::new();
    for letter in text.chars().filter(|&symbol| !symbol.is_whitespace() && symbol != ',') {
        let Some(kind) = Kind::from_letter(letter) else {
            let letter = excerpt(&letter.to_string(), 1);
            return Err(message!("blocks-file-piece", letter));
        };
        if kinds.len() == Level::LONGEST_SEQUENCE {
            let limit = Level::LONGEST_SEQUENCE;
            return Err(message!("blocks-file-long-sequence", limit));
        }
        kinds.push(kind);
    }
    Ok(kinds)
}

/// Returns a goal as RON.
fn write_goal(goal: Goal) -> String {
    match goal {
        Goal::Endless => "Endless".into(),
        Goal::Lines(lines) => format!("Lines({lines})"),
        Goal::Score(score) => format!("Score({score})"),
        Goal::Clear => "Clear".into(),
    }
}
