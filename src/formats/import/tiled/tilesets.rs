//! What a map's tilesets say about each tile.
//!
//! A `gid` is a tile's number in the map: its id in its tileset, plus that tileset's `firstgid`. An
//! actor is an object of a type in the game's `Vocabulary`, such as a player's start.

use std::collections::{BTreeMap, HashMap};

use serde::de::DeserializeOwned;
use serde_json::Value;

use super::model::{self, TILE_BITS, Tileset};
use crate::formats::{
    import::{Neighbours, legend::Meaning},
    sketch::{Properties, Vocabulary},
    text,
};

/// What a tileset says about one tile.
pub(super) struct Tile {
    /// Its class, or its type as older files call it. It may be empty.
    pub class: String,
    pub properties: Properties,
}

impl Tile {
    fn from_json(tile: &Value) -> Self {
        let mut classes = ["type", "class"].into_iter().filter_map(|key| tile[key].as_str());
        let class = classes.find(|class| !class.is_empty()).unwrap_or_default();
        Self { class: class.into(), properties: model::properties(&tile["properties"]) }
    }
}

/// All the tilesets of a map or a template.
#[derive(Default)]
pub(super) struct Tilesets {
    /// The tiles that are described, by their number in the map.
    tiles: HashMap<u32, Tile>,
    /// How each tileset's objects are anchored, by the number of its first tile.
    alignments: BTreeMap<u32, String>,
}

/// Reads a tileset or a template, as `root` says, from its own file. A level can do without it, so
/// failing to read it is only a notice. `neighbours` fetches the file's bytes.
pub(super) fn read_beside<T: DeserializeOwned>(
    path: &str,
    root: &str,
    neighbours: Neighbours<'_>,
    notices: &mut Vec<String>,
) -> Option<T> {
    let parse = |bytes: Vec<u8>| {
        model::parse(&text::decode(&bytes), root).map_err(|error| format!("{path}: {error}"))
    };
    match neighbours(path).and_then(parse) {
        Ok(parsed) => Some(parsed),
        Err(cause) => {
            notices.push(format!("A {root} was left out, with any types that it gives: {cause}"));
            None
        }
    }
}

/// Returns a tileset's tiles with their ids, from a list or, in old files, a table by id.
fn tiles_by_id(tiles: &Value) -> Vec<(u32, &Value)> {
    match tiles {
        Value::Array(list) => list
            .iter()
            .filter_map(|tile| Some((u32::try_from(tile["id"].as_u64()?).ok()?, tile)))
            .collect(),
        Value::Object(table) => {
            table.iter().filter_map(|(id, tile)| Some((id.parse().ok()?, tile))).collect()
        }
        _ => Vec::new(),
    }
}

impl Tilesets {
    /// Loads tilesets. `folder` is where their paths start from, and is empty or ends in `/`.
    pub fn load(
        tilesets: &[Tileset],
        folder: &str,
        neighbours: Neighbours<'_>,
        notices: &mut Vec<String>,
    ) -> Self {
        let mut loaded = Self::default();
        for tileset in tilesets {
            let external: Option<Tileset> = match tileset.source.as_str() {
                "" => None,
                source => read_beside(&format!("{folder}{source}"), "tileset", neighbours, notices),
            };
            let Tileset { tiles, objectalignment, .. } = external.as_ref().unwrap_or(tileset);
            loaded.alignments.insert(tileset.firstgid, objectalignment.to_lowercase());
            for (id, tile) in tiles_by_id(&tiles.parse()) {
                loaded.tiles.insert(tileset.firstgid.saturating_add(id), Tile::from_json(tile));
            }
        }
        loaded
    }

    /// Returns the tile with this number in the map, however it is flipped.
    pub fn tile(&self, gid: u32) -> Option<&Tile> {
        self.tiles.get(&(gid & TILE_BITS))
    }

    /// Returns whether any tile's class is a type of actor.
    pub fn has_actors(&self, vocabulary: Vocabulary) -> bool {
        self.tiles.values().any(|tile| Meaning::of_name(&tile.class, vocabulary).is_actor())
    }

    /// Returns a tile's meaning by its class, or else by a property such as `solid` or `collides`.
    pub fn meaning(&self, gid: u32, vocabulary: Vocabulary) -> Meaning {
        let Some(Tile { class, properties }) = self.tile(gid) else { return Meaning::Unknown };
        let meaning_of = |name| Meaning::of_name(name, vocabulary);
        match meaning_of(class) {
            Meaning::Unknown => {
                // The property's value decides: `true` is a wall, and `false` is free.
                let flag = properties.iter().find(|(name, _)| meaning_of(name) == Meaning::Wall);
                flag.map_or(Meaning::Unknown, |(_, value)| meaning_of(value))
            }
            known => known,
        }
    }

    /// Returns where a tile object's position lies in its rectangle, from 0 to 1 across and down.
    pub fn anchor(&self, gid: u32, is_isometric: bool) -> [f64; 2] {
        let stated = self.alignments.range(..=gid & TILE_BITS).next_back();
        let alignment = match stated.map_or("", |(_, name)| name) {
            "" | "unspecified" if is_isometric => "bottom",
            "" | "unspecified" => "bottomleft",
            stated => stated,
        };
        let between = |low: &str, high: &str| {
            if alignment.contains(low) {
                0.0
            } else if alignment.contains(high) {
                1.0
            } else {
                0.5
            }
        };
        [between("left", "right"), between("top", "bottom")]
    }
}
