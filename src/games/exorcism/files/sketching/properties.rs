//! Reading the properties of a map and of its objects.

use std::collections::BTreeSet;

use crate::{
    engine::wording::{closest_word, excerpt},
    formats::{
        FormatError,
        sketch::{Object, Properties},
    },
    games::exorcism::{
        files::{level_file::PinField, vocabulary::FACING_NAMES},
        rules::{MAX_PLAYERS, Pin, Placement, PlayerCount},
    },
    grid::Direction,
};

/// The properties that are suggested for a misspelt one.
const PROPERTIES: [&str; 8] =
    ["name", "author", "notes", "players", "placement", "seed", "facing", "script"];
/// The least length, in bytes, of a name that is reported as a misspelling.
const MIN_MISSPELT_BYTES: usize = 5;

/// Returns the error about a property whose value is not what is `expected`.
fn invalid(name: &str, value: &str, expected: &str) -> FormatError {
    FormatError::new(format!(
        "the property `{name}` is `{}`, but must be {expected}",
        excerpt(value, 32)
    ))
}

/// Returns the way that an object's properties say it faces, if they say.
pub(super) fn facing(object: &Object) -> Result<Option<Direction>, FormatError> {
    let Some(stated) = FACING_NAMES.into_iter().find_map(|name| object.properties.get(name)) else {
        return Ok(None);
    };
    let stated = stated.trim().to_lowercase();
    match stated.as_str() {
        "" => Ok(None),
        "up" | "north" => Ok(Some(Direction::Up)),
        "right" | "east" => Ok(Some(Direction::Right)),
        "down" | "south" => Ok(Some(Direction::Down)),
        "left" | "west" => Ok(Some(Direction::Left)),
        _ => Err(invalid("facing", &stated, "up, down, left or right")),
    }
}

/// Returns the placement of players that a map's properties ask for.
pub(super) fn placement(properties: &Properties) -> Result<Placement, FormatError> {
    let stated = properties.get("placement").map_or("", String::as_str);
    match stated.to_lowercase().replace([' ', '_', '-'], "").as_str() {
        "" | "inorder" => Ok(Placement::InOrder),
        "safest" => Ok(Placement::Safest),
        "random" => {
            let seed = properties.get("seed").map_or("1", |seed| seed.trim());
            seed.parse()
                .map(|seed| Placement::Random { seed })
                .map_err(|_| invalid("seed", seed, "a whole number"))
        }
        _ => Err(invalid("placement", stated, "InOrder, Random or Safest")),
    }
}

/// Returns the number of players that a map's properties ask for, which is 1 by default.
pub(super) fn players(properties: &Properties) -> Result<PlayerCount, FormatError> {
    let stated = properties.get("players").map_or("1", |players| players.trim());
    let count = stated.parse().ok().and_then(PlayerCount::new);
    count.ok_or_else(|| invalid("players", stated, &format!("from 1 to {MAX_PLAYERS}")))
}

/// Returns the pinned games that an export left in a map's properties, as JSON.
pub(super) fn pins(properties: &Properties) -> Result<Vec<Pin>, FormatError> {
    let Some(json) = properties.get("pins") else { return Ok(Vec::new()) };
    let fields: Vec<PinField> =
        serde_json::from_str(json).map_err(|_| invalid("pins", json, "as Ghostwright wrote it"))?;
    Ok(fields.into_iter().map(Pin::from).collect())
}

/// Returns a notice for each property whose name is nearly one of [`PROPERTIES`].
pub(super) fn misspellings(objects: &[Object], of_map: &Properties) -> Vec<String> {
    let all = objects.iter().map(|object| &object.properties).chain([of_map]);
    let names: BTreeSet<&str> = all.flat_map(Properties::keys).map(String::as_str).collect();
    names.into_iter().filter_map(misspelling).take(PROPERTIES.len()).collect()
}

/// Returns a notice if a name is nearly one of [`PROPERTIES`].
fn misspelling(name: &str) -> Option<String> {
    let meant = closest_word(name, PROPERTIES)?;
    if meant == name || name.len() < MIN_MISSPELT_BYTES {
        return None;
    }
    Some(format!("The property `{}` is not known; did you mean `{meant}`?", excerpt(name, 32)))
}
