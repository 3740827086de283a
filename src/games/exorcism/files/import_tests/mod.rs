//! Maps in every format, read as levels.

mod exports;
mod goals;
mod grids;
mod ldtk;
mod ldtk_layers;
mod limits;
mod moving_ai;
mod pictures;
mod sokoban;
mod tiled;
mod tiled_layers;
mod tiled_marks;
mod tiled_shapes;
mod tmx;

use serde_json::{Value, json};

use super::tests::assert_says;
use crate::{
    formats::import::{Choices, File, Topic},
    games::{
        exorcism::rules::{Exorcism, Level},
        file_table,
    },
    grid::{Cell, Direction, Pose},
};

/// The room that most of the maps describe, with a space between its rows.
const ROOM: &str = "##### #...# #.#.# #####";
/// A map in Tiled's XML format.
const TMX: &str = include_str!("../../../../../tests/cases/tiled/csv.tmx");
/// A map in Tiled's JSON format.
const TMJ: &str = include_str!("../../../../../tests/cases/tiled/csv.tmj");

/// What reading a map gives.
#[derive(Debug, PartialEq)]
struct Imported {
    level: Level,
    /// The notices, one on each line.
    notices: String,
}

/// Reads a file that has no extension. `beside` holds the name and text of each file next to it.
fn read_with(bytes: &[u8], choices: &Choices, beside: &[(&str, &str)]) -> Result<Imported, String> {
    let neighbours = |name: &str| {
        let found = beside.iter().find(|(known, _)| *known == name);
        found
            .map(|(_, text)| text.as_bytes().to_vec())
            .ok_or_else(|| format!("{name} is missing").into())
    };
    let file = File { bytes, stem: "Room", extension: "", neighbours: &neighbours };
    let read = file_table().open(&file, choices).and_then(|opened| {
        let level = opened.contents()?.level::<Exorcism>()?.level;
        let notices = opened.notices.iter().map(|notice| format!("{notice}\n")).collect();
        Ok(Imported { level, notices })
    });
    read.map_err(|error| error.to_string())
}

/// Reads a file by itself, with nothing chosen.
fn read(bytes: impl AsRef<[u8]>) -> Result<Imported, String> {
    read_with(bytes.as_ref(), &Choices::default(), &[])
}

/// Returns a level's room in the form of [`ROOM`].
fn rows(level: &Level) -> String {
    level.room.rows().collect::<Vec<_>>().join(" ")
}

/// Reads a file, and returns its room in the form of [`ROOM`].
fn read_rows(bytes: impl AsRef<[u8]>) -> Result<String, String> {
    read(bytes).map(|imported| rows(&imported.level))
}

/// Asserts that a file is refused, with some words in the error.
#[track_caller]
fn assert_refused(bytes: impl AsRef<[u8]>, words: &str) {
    assert_says(&read_rows(bytes).unwrap_err(), words);
}

/// Asserts that a file is read, with some words in its notices.
#[track_caller]
fn assert_notice(bytes: impl AsRef<[u8]>, words: &str) {
    assert_says(&read(bytes).unwrap().notices, words);
}

/// Returns [`TMJ`] after an edit.
fn tmj(edit: impl FnOnce(&mut Value)) -> String {
    let mut map: Value = serde_json::from_str(TMJ).unwrap();
    edit(&mut map);
    map.to_string()
}
