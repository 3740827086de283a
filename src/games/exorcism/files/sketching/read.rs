//! A sketch as a level, for importing.

use std::sync::Arc;

use super::{
    actors::{add_actors, place_missing_actors},
    properties,
};
use crate::{
    engine::wording::excerpt,
    formats::{
        FormatError,
        export::WRITER_KEY,
        sketch::{Properties, Sketch},
    },
    games::exorcism::rules::Level,
    grid::Room,
};

/// Returns the level that a sketch describes, and what was decided or left out on the way to it.
pub(crate) fn from_sketch(sketch: Sketch) -> Result<(Level, Vec<String>), FormatError> {
    let Sketch { room, objects, properties, mut notices, .. } = sketch;
    notices.extend(properties::misspellings(&objects, &properties));
    let writer = properties.get(WRITER_KEY);
    if let Some(version) = writer.filter(|version| version.trim() != "1") {
        let version = excerpt(version, 24);
        return Err(FormatError::new(format!(
            "format version {version} is not known, as the newest is 1"
        )));
    }
    let mut level = level_without_actors(room, &properties)?;
    add_actors(&mut level, &objects, &mut notices)?;
    // A map of our own is whole as it is, even without actors.
    if writer.is_none() {
        place_missing_actors(&mut level, &mut notices);
    }
    Ok((level, notices))
}

/// Returns the level that a room and a map's properties make.
fn level_without_actors(room: Room, properties: &Properties) -> Result<Level, FormatError> {
    let text = |name: &str| Arc::<str>::from(properties.get(name).map_or("", String::as_str));
    Ok(Level {
        author: text("author"),
        notes: text("notes"),
        script: text("script"),
        pins: properties::pins(properties)?.into(),
        players: properties::players(properties)?,
        placement: properties::placement(properties)?,
        ..Level::of_room(&text("name"), room)
    })
}
