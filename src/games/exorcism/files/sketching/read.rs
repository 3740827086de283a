//! Making a level from a sketch, when a map is imported.

use std::sync::Arc;

use super::{
    actors::{add_actors, place_missing_actors},
    properties,
};
use crate::{
    engine::wording::excerpt,
    formats::{
        FormatError,
        export::WRITER_VERSION,
        sketch::{Properties, Sketch},
    },
    games::exorcism::rules::Level,
    grid::Room,
    language::Message,
};

/// Returns the level that a sketch describes, with notices for the user about what was guessed or
/// left out. It fails if the map says that it has a format version which is not known.
pub(crate) fn from_sketch(sketch: Sketch) -> Result<(Level, Vec<Message>), FormatError> {
    let Sketch { room, objects, properties, mut notices, .. } = sketch;
    notices.extend(properties::unknown_names(&objects, &properties));
    let writer = properties::writer_version(&properties, &mut notices);
    let is_known = |version: f64| (1..=WRITER_VERSION).any(|known| known as f64 == version);
    if let Some(version) = writer.filter(|&version| !is_known(version)) {
        let version = excerpt(&version.to_string(), 24);
        return Err(FormatError::new(message!(
            "exorcism-file-unknown-version",
            version,
            newest = WRITER_VERSION.to_string()
        )));
    }
    let mut level = level_without_actors(room, &properties, &mut notices);
    add_actors(&mut level, &objects, &mut notices);
    // A map that Ghostwright exported is taken as it is, even if it has no actors.
    if writer.is_none() {
        place_missing_actors(&mut level, &mut notices);
    }
    Ok((level, notices))
}

/// Returns the level that a room and a map's properties make, with notices about odd values.
fn level_without_actors(room: Room, properties: &Properties, notices: &mut Vec<Message>) -> Level {
    let text = |name: &str| Arc::<str>::from(properties.get(name).map_or("", String::as_str));
    let plain = Level::of_room(&text("name"), room);
    Level {
        author: text("author"),
        notes: text("notes"),
        script: text("script"),
        pins: properties::pins(properties, notices).into(),
        players: properties::players(properties, notices).unwrap_or(plain.players),
        placement: properties::placement(properties, notices),
        goal: properties::goal(properties, notices),
        look: properties::look(properties, notices),
        ..plain
    }
}
