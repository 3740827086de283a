//! The level file.

use std::{ops::RangeInclusive, sync::Arc};

use serde::Deserialize;

use super::board::{read_rows, write_rows};
use crate::{
    engine::{Game, Pins},
    formats::{
        FileText, FormatError, LevelFormat, LevelInfo, Loaded, PinField,
        file_text::{Added, Fields},
        pins::{version_for_pins, write_pins},
    },
    games::four::rules::{Detector, Four, Level},
};

/// The names of the fields of [`LevelFile`].
const FIELD_NAMES: [&str; 8] =
    ["name", "notes", "board", "line", "players", "first", "detector", "pins"];

/// A level as its file holds it. A setting that is left out is that of the classic game.
#[derive(Deserialize)]
struct LevelFile<const IS_VERSION_2: bool> {
    name: String,
    #[serde(default)]
    notes: String,
    /// The rows from the top down: `.` is empty, `#` blocked, and a digit that player's disc.
    board: Vec<String>,
    /// The number of discs in a row that wins.
    #[serde(default)]
    line: Option<usize>,
    /// The number of players.
    #[serde(default)]
    players: Option<usize>,
    /// The player who moves first, counted from 1.
    #[serde(default)]
    first: Option<usize>,
    #[serde(default)]
    detector: Option<DetectorField>,
    #[serde(default)]
    pins: Added<IS_VERSION_2, Pins>,
}

/// A detector, which is a method of finding winning lines, as the file names it.
#[derive(Deserialize)]
enum DetectorField {
    /// Arithmetic on the cells' numbers.
    Modular,
    /// A walk along every row, column and diagonal.
    Matrix,
}

impl<const IS_VERSION_2: bool> LevelFile<IS_VERSION_2> {
    /// Checks the fields and makes a level of them. Errors point into `text`.
    fn into_level(self, text: &FileText<'_>) -> Result<Level, FormatError> {
        let line_length = self.line.unwrap_or(Level::DEFAULT_LINE_LENGTH);
        let players = self.players.unwrap_or(Level::DEFAULT_PLAYERS);
        let first_number = self.first.unwrap_or(1);
        Ok(Level {
            name: self.name.into(),
            notes: self.notes.into(),
            board: read_rows(&self.board).map_err(|cause| text.error_at("board", cause))?,
            line_length: check_range(text, "line", line_length, Level::LINE_LENGTHS)?,
            players: check_range(text, "players", players, Level::PLAYER_COUNTS)?,
            first_player: check_range(text, "first", first_number, 1..=Level::MAX_PLAYERS)? - 1,
            detector: match self.detector {
                Some(DetectorField::Matrix) => Detector::Matrix,
                Some(DetectorField::Modular) | None => Detector::Modular,
            },
            pins: self.pins.value().unwrap_or_default(),
        })
    }
}

/// Returns a field's number if it is in range, and otherwise an error at that field.
fn check_range(
    text: &FileText<'_>,
    field: &str,
    number: usize,
    range: RangeInclusive<usize>,
) -> Result<usize, FormatError> {
    if range.contains(&number) {
        return Ok(number);
    }
    let (min, max) = range.into_inner();
    Err(text
        .error_at(field, message!("four-file-range", field, number = number.to_string(), min, max)))
}

/// Reads a level, with or without the pins that version 2 of the file adds.
fn read<const IS_VERSION_2: bool>(text: &FileText<'_>) -> Result<Loaded<Level>, FormatError> {
    let (file, mut leftovers) =
        text.read_level::<LevelFile<IS_VERSION_2>>(Four::ID, Four::VERSION, &FIELD_NAMES)?;
    leftovers.extend(file.pins.warning("pins"));
    Ok(Loaded { level: file.into_level(text)?, leftovers })
}

impl LevelInfo for Four {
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

    /// Clears the name, the notes and the pins, and resets the method of finding lines, since both methods
    /// find the same ones.
    fn without_metadata(level: &Level) -> Level {
        Level {
            name: Arc::default(),
            notes: Arc::default(),
            detector: Detector::default(),
            pins: Pins::default(),
            ..level.clone()
        }
    }
}

impl LevelFormat for Four {
    const VERSION: u64 = 2;

    fn read_level(text: &FileText<'_>) -> Result<Loaded<Level>, FormatError> {
        if text.header.version == 1 { read::<false>(text) } else { read::<true>(text) }
    }

    fn write_level(level: &Level) -> String {
        let rows = write_rows(&level.board).into_iter().map(|row| format!("\"{row}\""));
        let detector = match level.detector {
            Detector::Modular => "Modular",
            Detector::Matrix => "Matrix",
        };
        let mut fields = Fields::new(version_for_pins(&level.pins), Self::ID, &level.name);
        fields.text_if_any("notes", &level.notes);
        fields.list("board", rows);
        fields.add("line", level.line_length);
        fields.add("players", level.players);
        fields.add("first", level.first_player + 1);
        fields.add("detector", detector);
        fields.list_if_any("pins", write_pins(&level.pins));
        fields.finish()
    }
}
