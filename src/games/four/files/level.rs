//! The level file.

use std::{ops::RangeInclusive, sync::Arc};

use serde::Deserialize;

use super::board::{read_rows, write_rows};
use crate::{
    engine::Game,
    formats::{FileText, FormatError, LevelFormat, LevelInfo, Loaded, file_text::Fields},
    games::four::rules::{Detector, Four, Level},
};

/// The names of the fields of [`LevelFile`].
const FIELD_NAMES: [&str; 7] = ["name", "notes", "board", "line", "players", "first", "detector"];

/// A level as its file holds it. A setting that is left out is that of the classic game.
#[derive(Deserialize)]
struct LevelFile {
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
}

/// A detector, which is a method of finding winning lines, as the file names it.
#[derive(Deserialize)]
enum DetectorField {
    /// Arithmetic on the cells' numbers.
    Modular,
    /// A walk along every row, column and diagonal.
    Matrix,
}

impl LevelFile {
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
    Err(text.error_at(field, format!("`{field}` is {number}, but must be from {min} to {max}")))
}

impl LevelInfo for Four {
    fn level_name(level: &Level) -> &str {
        &level.name
    }

    fn set_level_name(level: &mut Level, name: &str) {
        level.name = name.into();
    }

    fn level_notes(level: &Level) -> &str {
        &level.notes
    }

    /// Clears the name and the notes, and resets the method of finding lines, since both methods
    /// find the same ones.
    fn without_metadata(level: &Level) -> Level {
        Level {
            name: Arc::default(),
            notes: Arc::default(),
            detector: Detector::default(),
            ..level.clone()
        }
    }
}

impl LevelFormat for Four {
    const VERSION: u64 = 1;

    fn read_level(text: &FileText<'_>) -> Result<Loaded<Level>, FormatError> {
        let (file, leftovers) =
            text.read_level::<LevelFile>(Self::ID, Self::VERSION, &FIELD_NAMES)?;
        Ok(Loaded { level: file.into_level(text)?, leftovers })
    }

    fn write_level(level: &Level) -> String {
        let rows = write_rows(&level.board).into_iter().map(|row| format!("\"{row}\""));
        let detector = match level.detector {
            Detector::Modular => "Modular",
            Detector::Matrix => "Matrix",
        };
        let mut fields = Fields::new(Self::VERSION, Self::ID, &level.name);
        fields.text_if_any("notes", &level.notes);
        fields.list("board", rows);
        fields.add("line", level.line_length);
        fields.add("players", level.players);
        fields.add("first", level.first_player + 1);
        fields.add("detector", detector);
        fields.finish()
    }
}
