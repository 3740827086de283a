//! A level in no game's terms: what other editors' files are read into and written from.

use std::collections::BTreeMap;

use crate::{
    grid::{Cell, Room},
    picture::Shape,
};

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
    pub notices: Vec<String>,
}

/// Something that is placed on a cell of a sketch.
#[derive(Clone, Debug)]
pub(crate) struct Object {
    /// The name of its [`ObjectType`].
    pub type_name: &'static str,
    pub at: Cell,
    /// The waypoints of a line that was drawn from it.
    pub path: Vec<Cell>,
    pub properties: Properties,
}

impl Object {
    pub fn new(type_name: &'static str, at: Cell) -> Self {
        Self { type_name, at, path: Vec::new(), properties: Properties::new() }
    }
}

/// A type of object that a game knows.
#[derive(Clone, Copy)]
pub(crate) struct ObjectType {
    /// The name that is written, in lower-case letters.
    pub name: &'static str,
    /// The other names that are read as it, in lower-case letters.
    pub aliases: &'static [&'static str],
    /// The characters that stand for it in a map that is drawn as text.
    pub symbols: &'static [char],
    /// How many objects of this type are read in full, from the first. Later ones may keep only the
    /// start of their texts and paths, since millions of objects could each copy one large Tiled
    /// template.
    pub whole_count: usize,
    /// Draws it in a cell, for the tileset that goes with a Tiled map.
    pub draw: fn(Cell) -> Vec<Shape>,
}

/// The types of object and the properties that one game looks for in an imported map.
#[derive(Clone, Copy)]
pub(crate) struct Vocabulary {
    pub types: &'static [ObjectType],
    /// The properties that an object takes from its tile or its template, if it lacks them. Both
    /// are Tiled's ways to share values among objects.
    pub inherited_properties: &'static [&'static str],
}

impl Vocabulary {
    /// The vocabulary of a game that has no objects.
    pub const EMPTY: Self = Self { types: &[], inherited_properties: &[] };

    /// Returns the type that a name such as `Player_start` stands for. Only its letters count, and
    /// not their case.
    pub fn type_named(self, name: &str) -> Option<&'static ObjectType> {
        let letters: String = name.chars().filter(|letter| letter.is_alphabetic()).collect();
        let name = letters.to_lowercase();
        self.types.iter().find(|known| known.name == name || known.aliases.contains(&name.as_str()))
    }

    /// Returns the type that a character stands for in a map that is drawn as text.
    pub fn type_drawn_as(self, symbol: char) -> Option<&'static ObjectType> {
        self.types.iter().find(|known| known.symbols.contains(&symbol))
    }
}
