//! What a Tiled map's tilesets say about each tile.
//!
//! A `gid` is a tile's number in the map: its id in its tileset, plus that tileset's `firstgid`. An
//! actor is an object of a type in the game's `Vocabulary`, such as a player's start.

use std::collections::{BTreeMap, HashMap};

use serde::{Deserialize, de::DeserializeOwned};
use serde_json::Value;

use super::model::{self, Object, TILE_BITS, Tileset};
use crate::{
    engine::wording::excerpt,
    formats::{
        import::{
            Neighbours,
            geometry::{Point, point},
            legend::Meaning,
            wall_words::{Flag, names_a_passage},
        },
        sketch::{Properties, TileType, Vocabulary},
        text,
    },
    language::Message,
};

/// What a tileset says about one tile.
pub(super) struct Tile {
    /// Its class, or its type as older files call it. It may be empty.
    pub class: String,
    pub properties: Properties,
    /// What its properties say about being a wall.
    pub flag: Flag,
    /// Its collision shapes, in pixels from its top left.
    pub shapes: Vec<Object>,
    /// What its class says it is.
    class_meaning: Meaning,
    /// The game's own wall or ground that its class names, if it names one.
    pub ground: Option<&'static TileType>,
    /// Its size in pixels, if it has a picture of its own.
    size: Option<Point>,
}

impl Tile {
    fn from_json(tile: &Value, vocabulary: Vocabulary) -> Self {
        let mut classes = ["type", "class"].into_iter().filter_map(|key| tile[key].as_str());
        let class = classes.find(|class| !class.is_empty()).unwrap_or_default();
        let objects = tile["objectgroup"]["objects"].as_array().into_iter().flatten();
        let shapes = objects.filter_map(|object| Object::deserialize(object).ok());
        let side = |name: &str| tile[name].as_f64().or(tile[format!("image{name}")].as_f64());
        let class_meaning = Meaning::of_name(class, vocabulary);
        Self {
            class: class.into(),
            properties: model::properties(&tile["properties"]),
            flag: model::flag(&tile["properties"]),
            shapes: shapes.filter(is_collision_shape).collect(),
            class_meaning,
            ground: vocabulary.tile_named(class).filter(|_| !class_meaning.is_actor()),
            size: stated_size(side("width"), side("height")),
        }
    }

    /// Returns its meaning by its class and its properties. If `counts_shapes` is set, a collision
    /// shape makes a wall of a tile that those leave undecided.
    fn meaning(&self, counts_shapes: bool) -> Meaning {
        match (self.class_meaning, self.flag) {
            (Meaning::Wall, Flag::Open) => Meaning::Free,
            (Meaning::Wall | Meaning::Actor { .. }, _) => self.class_meaning,
            (_, Flag::Solid) => Meaning::Wall,
            (Meaning::Free, _) | (_, Flag::Open) => Meaning::Free,
            _ if counts_shapes && !self.shapes.is_empty() => Meaning::Wall,
            (_, Flag::PartlyOpen) => Meaning::Free,
            (_, Flag::Unstated) => Meaning::Unknown,
        }
    }
}

/// Returns whether an object on a tile stops what walks into it, as a point or a trigger does not.
fn is_collision_shape(object: &Object) -> bool {
    let has_extent = object.size() != Point::default() || object.outline().points().len() > 1;
    let labels = [&object.kind, &object.class, &object.name];
    has_extent
        && !labels.into_iter().any(|label| names_a_passage(label))
        && model::flag(&object.properties.parse()) != Flag::Open
}

/// Returns a size if both of its sides are stated, and more than 0.
fn stated_size(width: Option<f64>, height: Option<f64>) -> Option<Point> {
    Some(point(width?, height?)).filter(|size| size.x.min(size.y) > 0.0)
}

/// What a tileset says about all of its tiles.
struct Shared {
    /// The name of the point of a tile object that its position refers to, in lower case.
    alignment: String,
    /// The size of a tile, in pixels.
    size: Option<Point>,
}

/// All the tilesets of a map or a template.
#[derive(Default)]
pub(super) struct Tilesets {
    /// The tiles that are described, by their number in the map.
    tiles: HashMap<u32, Tile>,
    /// The tilesets, by the number of their first tile.
    sets: BTreeMap<u32, Shared>,
}

/// Reads a tileset or a template from its own file. `root` is `"tileset"` or `"template"`, and
/// `neighbours` fetches the file's bytes. A level can do without it, so a failure gives only a
/// notice and `None`.
pub(super) fn read_beside<T: DeserializeOwned>(
    path: &str,
    root: &str,
    neighbours: Neighbours<'_>,
    notices: &mut Vec<Message>,
) -> Option<T> {
    let parse = |bytes: Vec<u8>| {
        model::parse(&text::decode(&bytes), root)
            .map_err(|error| message!("import-in-file", path, error = Message::of(error)))
    };
    match neighbours(path).and_then(parse) {
        Ok(parsed) => Some(parsed),
        Err(cause) => {
            notices.push(message!("import-neighbour-left-out", root, cause));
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
        vocabulary: Vocabulary,
        notices: &mut Vec<Message>,
    ) -> Self {
        let mut loaded = Self::default();
        for tileset in tilesets {
            let external: Option<Tileset> = match tileset.source.as_str() {
                "" => None,
                source => read_beside(&format!("{folder}{source}"), "tileset", neighbours, notices),
            };
            let whole = external.as_ref().unwrap_or(tileset);
            let alignment = excerpt(&whole.objectalignment, 24).to_lowercase();
            let size = stated_size(whole.tilewidth, whole.tileheight);
            loaded.sets.insert(tileset.firstgid, Shared { alignment, size });
            for (id, tile) in tiles_by_id(&whole.tiles.parse()) {
                let tile = Tile::from_json(tile, vocabulary);
                loaded.tiles.insert(tileset.firstgid.saturating_add(id), tile);
            }
        }
        loaded
    }

    /// Returns the tile with this number in the map, however it is flipped.
    pub fn tile(&self, gid: u32) -> Option<&Tile> {
        self.tiles.get(&(gid & TILE_BITS))
    }

    /// Returns the tileset that the tile with this number is in.
    fn set_of(&self, gid: u32) -> Option<&Shared> {
        self.sets.range(..=gid & TILE_BITS).next_back().map(|(_, set)| set)
    }

    /// Returns whether any tile's class is a type of actor.
    pub fn has_actors(&self) -> bool {
        self.tiles.values().any(|tile| tile.class_meaning.is_actor())
    }

    /// Returns whether any tile is marked as a wall, by its class, a flag or a collision shape.
    pub fn has_walls(&self) -> bool {
        self.tiles.keys().any(|&gid| self.meaning_with_shapes(gid) == Meaning::Wall)
    }

    /// Returns a tile's meaning by its class, and by properties such as `solid` or `collides`.
    pub fn meaning(&self, gid: u32) -> Meaning {
        self.tile(gid).map_or(Meaning::Unknown, |tile| tile.meaning(false))
    }

    /// Returns a tile's [`Self::meaning`], or if that does not decide, a wall if it has a collision
    /// shape.
    pub fn meaning_with_shapes(&self, gid: u32) -> Meaning {
        self.tile(gid).map_or(Meaning::Unknown, |tile| tile.meaning(true))
    }

    /// Returns the size of a tile's picture in pixels, if its tileset states it.
    pub fn size_of(&self, gid: u32) -> Option<Point> {
        self.tile(gid).and_then(|tile| tile.size).or_else(|| self.set_of(gid)?.size)
    }

    /// Returns where a tile object's position lies in its rectangle, from 0 to 1 across and down.
    pub fn anchor(&self, gid: u32, is_isometric: bool) -> Point {
        let alignment = match self.set_of(gid).map_or("", |set| &set.alignment) {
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
        point(between("left", "right"), between("top", "bottom"))
    }
}
