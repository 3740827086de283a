//! The parts of Tiled's JSON that a level is made from. Its XML is read into the same shapes.

use serde::{Deserialize, de::DeserializeOwned};
use serde_json::Value;

use super::xml;
use crate::formats::{
    FormatError,
    error::from_json,
    export::restore_exact_texts,
    file_text::check_structure,
    import::{
        layer_data::LayerData,
        raw_json::{RawJson, text_of},
    },
    sketch::Properties,
};

/// The bits of a tile's number that say which tile it is. The rest say how it is flipped.
pub(super) const TILE_BITS: u32 = 0x0fff_ffff;

/// A whole map. Its size is in cells, and that of its tiles in pixels.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Map {
    /// The shape of its grid, such as `orthogonal`, `isometric` or `hexagonal`.
    pub orientation: String,
    pub width: usize,
    pub height: usize,
    pub tilewidth: f64,
    pub tileheight: f64,
    /// Whether it has no fixed size, and so keeps its tiles in chunks.
    pub infinite: bool,
    pub layers: Vec<Layer>,
    pub tilesets: Vec<Tileset>,
    pub properties: RawJson,
}

/// A layer of tiles, a layer of objects, or a group of layers. Its size is in cells, and its offset
/// in pixels.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Layer {
    /// Which of those it is: `tilelayer`, `objectgroup` or `group`.
    #[serde(rename = "type")]
    pub kind: String,
    pub name: String,
    pub width: usize,
    pub height: usize,
    pub offsetx: f64,
    pub offsety: f64,
    /// How tiles that are stored as a string are written: `csv` or `base64`.
    pub encoding: String,
    /// How Base64 tiles are compressed: `zlib`, `gzip`, `zstd`, or empty for not at all.
    pub compression: String,
    /// The tiles' numbers in reading order, unless they are in `chunks`.
    pub data: Option<LayerData>,
    pub chunks: Vec<Chunk>,
    pub objects: Vec<Object>,
    /// The layers in a group.
    pub layers: Vec<Layer>,
}

/// A rectangle of an infinite map's tiles, placed in cells.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Chunk {
    pub x: i32,
    pub y: i32,
    pub width: usize,
    pub height: usize,
    pub data: LayerData,
}

/// A point of a line, in pixels from its object's position.
#[derive(Clone, Copy, Default, Deserialize)]
pub(super) struct Point {
    pub x: f64,
    pub y: f64,
}

/// An object, placed in pixels. What it lacks comes from its template, if it has one.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Object {
    /// Its type, which some versions of Tiled write as `class`.
    #[serde(rename = "type")]
    pub kind: String,
    pub class: String,
    pub x: f64,
    pub y: f64,
    pub width: Option<f64>,
    pub height: Option<f64>,
    /// The turn about its position, in degrees clockwise.
    pub rotation: Option<f64>,
    /// The number in the map of the tile that it is drawn as, if any.
    pub gid: Option<u32>,
    pub name: String,
    pub polyline: Vec<Point>,
    pub polygon: Vec<Point>,
    /// The path of its template's file, or empty if it has none.
    pub template: String,
    pub properties: RawJson,
}

/// A template's file: an object that others take their missing fields from.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Template {
    pub object: Object,
    /// The tileset that the object's `gid` refers to.
    pub tileset: Option<Tileset>,
}

/// A tileset, or with `source` the path of its file.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Tileset {
    /// The number in the map of its first tile. Each tile's number is this plus its id.
    pub firstgid: u32,
    pub source: String,
    /// The point of a tile object that its position refers to, such as `bottomleft`.
    pub objectalignment: String,
    /// The tiles that are described: a list, or in old files a table by id.
    pub tiles: RawJson,
}

/// Parses either of Tiled's formats. `root` is the element that the XML form must have.
pub(super) fn parse<T: DeserializeOwned>(text: &str, root: &str) -> Result<T, FormatError> {
    if text.trim_start().starts_with('<') {
        return serde_json::from_value(xml::to_json(text, root)?).map_err(from_json);
    }
    check_structure(text)?;
    serde_json::from_str(text).map_err(from_json)
}

/// Reads properties from a list of names and values, or in old files from a table.
pub(super) fn properties(stored: &Value) -> Properties {
    let property = |name: &str, value| (name.trim().to_lowercase(), text_of(value));
    let mut properties = match stored {
        Value::Array(list) => list
            .iter()
            .filter_map(|item| Some(property(item["name"].as_str()?, &item["value"])))
            .collect(),
        Value::Object(table) => table.iter().map(|(name, value)| property(name, value)).collect(),
        _ => Properties::new(),
    };
    restore_exact_texts(&mut properties);
    properties
}
