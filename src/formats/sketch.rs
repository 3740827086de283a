//! A level in no game's terms: what other editors' files are read into and written from.

use std::collections::BTreeMap;

use crate::{
    grid::{Area, Cell, Room, Tile},
    language::Message,
    picture::{self, Shape},
};

/// The map's property that holds the id of the game that it is for.
pub(crate) const GAME_KEY: &str = "game";

/// The properties of a map or an object, by names in lower case.
pub(crate) type Properties = BTreeMap<String, String>;

/// A room with objects in it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Sketch {
    pub room: Room,
    pub objects: Vec<Object>,
    /// Whether its format has layers and levels to choose from.
    pub is_layered: bool,
    pub properties: Properties,
    /// Messages for the user about what the reader guessed or left out.
    pub notices: Vec<Message>,
}

/// Something that is placed on a cell of a sketch.
#[derive(Clone, Debug)]
pub(crate) struct Object {
    /// The name of its [`ObjectType`].
    pub type_name: &'static str,
    /// The name in the map from which that type was told, or empty if it is not known.
    pub label: String,
    pub at: Cell,
    /// The waypoints of a line that was drawn from it.
    pub path: Vec<Cell>,
    pub properties: Properties,
}

impl Object {
    pub fn new(type_name: &'static str, at: Cell) -> Self {
        Self {
            type_name,
            label: String::new(),
            at,
            path: Vec::new(),
            properties: Properties::new(),
        }
    }
}

/// A type of object that a game knows.
#[derive(Clone, Copy)]
pub(crate) struct ObjectType {
    /// The name that is written, in lower-case letters and spaces.
    pub name: &'static str,
    /// The other names that are read as it, in lower-case letters and spaces.
    pub aliases: &'static [&'static str],
    /// The characters that stand for it in a map that is drawn as text.
    pub symbols: &'static [char],
    /// How many objects of this type are read in full, from the first. Later ones may keep only the
    /// start of their texts and paths, since millions of objects could each copy one large Tiled
    /// template.
    pub whole_count: usize,
    /// Draws the type with a name in a cell, for the tileset that goes with a Tiled map.
    pub draw: fn(&str, Cell) -> Vec<Shape>,
}

/// A kind of wall or ground that a game knows.
#[derive(Clone, Copy)]
pub(crate) struct TileType {
    pub tile: Tile,
    /// The name that is written, in lower-case letters.
    pub name: &'static str,
    /// The other words that are read as it, in lower-case letters.
    pub aliases: &'static [&'static str],
    /// Draws a tile in a cell, for the tileset that goes with a Tiled map.
    pub draw: fn(Tile, Cell) -> Vec<Shape>,
}

impl TileType {
    /// The plain wall of a room indoors.
    pub const WALL: Self = Self {
        tile: Tile::Wall,
        name: "wall",
        aliases: &[],
        draw: |_, cell| vec![Shape::line(Area::from_cell(cell), 1.0, picture::WALL)],
    };
}

/// How closely a map must name an object for it to be of one of a game's types.
#[derive(Clone, Copy)]
pub(crate) enum Matching {
    /// Its whole class must be the type's name or one of its aliases.
    Strict,
    /// A word of its class is enough, or else of its kind, its name or its layer's name.
    ///
    /// `vague_words` are the names and aliases that give way to any other word, such as `enemy` in
    /// `boss enemy`. Each gives way to those before it too.
    Loose { vague_words: &'static [&'static str] },
}

/// The tiles, the types of object and the properties that one game has in a map.
///
/// An export's tileset has the tiles and then the types, in order. Users keep its picture beside
/// their maps, so that order never changes.
#[derive(Clone, Copy)]
pub(crate) struct Vocabulary {
    /// The name of the tileset, which also begins the name of its picture's file.
    pub tileset: &'static str,
    /// The tiles that are drawn. A cell with any other is empty in an export.
    pub tiles: &'static [TileType],
    pub types: &'static [ObjectType],
    pub matching: Matching,
    /// The properties that an object takes from its tile or its template, if it lacks them. Both
    /// are Tiled's ways to share values among objects.
    pub inherited_properties: &'static [&'static str],
}

impl Vocabulary {
    /// The vocabulary of a game that has only walls.
    pub const EMPTY: Self = Self {
        tileset: "ghostwright",
        tiles: &[TileType::WALL],
        types: &[],
        matching: Matching::Strict,
        inherited_properties: &[],
    };

    /// Returns whether the game's rooms have pavements or parks.
    pub fn is_outdoors(self) -> bool {
        self.tiles.iter().any(|known| !Tile::INDOORS.contains(&known.tile))
    }

    /// Returns the type that a character stands for in a map that is drawn as text.
    pub fn type_drawn_as(self, symbol: char) -> Option<&'static ObjectType> {
        self.types.iter().find(|known| known.symbols.contains(&symbol))
    }
}

/// Returns whether two names have the same letters, whatever their case.
pub(crate) fn is_same_name(one: &str, other: &str) -> bool {
    fn letters(name: &str) -> impl Iterator<Item = char> {
        name.chars().filter(|letter| letter.is_alphabetic()).flat_map(char::to_lowercase)
    }
    letters(one).eq(letters(other))
}
