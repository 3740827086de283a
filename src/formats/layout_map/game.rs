//! Converts a whole level to a sketch, which is the form that every map format shares, and back.

use super::{fields, thing::MapThing, things::read_things};
use crate::{
    engine::wording::quoted_list,
    formats::{
        FormatError, GameFiles, Opened,
        error::unknown_version,
        export::WRITER_KEY,
        import::MapImporter,
        sketch::{Object, Sketch},
    },
    grid::{Cell, Layout},
    language::Message,
};

/// A game whose level is a layout, in a file with the fields `room` and `things`.
pub(crate) trait MappedGame: GameFiles {
    type Thing: MapThing;

    fn layout(level: &Self::Level) -> &Layout<Self::Thing>;

    fn layout_mut(level: &mut Self::Level) -> &mut Layout<Self::Thing>;

    /// Adds what a level needs and a map from elsewhere lacks, with a notice for each addition.
    /// `stated` names the fields that the map's properties have set.
    fn complete(level: &mut Self::Level, stated: &[&str], notices: &mut Vec<Message>);
}

/// Returns how a game makes a level of a map.
pub(crate) const fn importer<G: MappedGame>() -> MapImporter {
    MapImporter { vocabulary: G::Thing::VOCABULARY, make_level: from_sketch::<G> }
}

/// Returns a level as a room with objects.
pub(crate) fn to_sketch<G: MappedGame>(level: &G::Level) -> Sketch {
    let layout = G::layout(level);
    let object = |(cell, thing): &(Cell, G::Thing)| Object {
        properties: thing.properties(),
        ..Object::new(thing.type_name(), *cell)
    };
    Sketch {
        room: layout.room.clone(),
        objects: layout.things().iter().map(object).collect(),
        properties: fields::to_properties::<G>(level),
        ..Sketch::default()
    }
}

/// Makes the level that a sketch describes. A map that we exported is taken as it is, and any other
/// gets the rules of a new level and whatever things it must have.
fn from_sketch<G: MappedGame>(sketch: Sketch) -> Result<Opened, FormatError> {
    let Sketch { mut room, objects, mut properties, mut notices, .. } = sketch;
    let is_exported = is_known_version::<G>(properties.get(WRITER_KEY).map_or("", String::as_str))?;
    if is_exported {
        properties.remove(WRITER_KEY);
    }
    let name = properties.remove("name").unwrap_or_default();
    let stated = fields::take_fields::<G>(&mut properties, &mut notices);
    if !properties.is_empty() {
        let names: Vec<&str> = properties.keys().map(String::as_str).collect();
        notices.push(message!("import-not-level-properties", names = quoted_list(&names)));
    }
    let mut all = if is_exported { Default::default() } else { fields::of_new_level::<G>() };
    all.extend(stated.clone());
    let mut level = fields::level_with::<G>(&all)?.level;
    G::set_level_name(&mut level, &name);

    if G::Thing::VOCABULARY.is_outdoors() && room.surfaces().is_empty() {
        room = room.into_outdoors();
    }
    *G::layout_mut(&mut level) = read_things(room, objects, is_exported, &mut notices);
    if !is_exported {
        let stated: Vec<&str> = stated.keys().map(String::as_str).collect();
        G::complete(&mut level, &stated, &mut notices);
    }
    Ok(Opened::level::<G>(level, notices))
}

/// Returns whether the property that marks our exports holds a version's number. It fails if that
/// is none of the game's.
fn is_known_version<G: MappedGame>(value: &str) -> Result<bool, FormatError> {
    match value.trim().trim_end_matches(".0").parse::<u64>() {
        Ok(version) if (1..=G::VERSION).contains(&version) => Ok(true),
        Ok(version) => Err(FormatError::new(unknown_version(version, G::VERSION))),
        Err(_) => Ok(false),
    }
}
