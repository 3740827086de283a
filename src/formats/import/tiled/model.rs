//! The parts of the Tiled editor's JSON that a level is made from. Its XML is read into the same
//! structs.

use serde::{Deserialize, Deserializer, de::DeserializeOwned};
use serde_json::Value;

use super::xml;
use crate::formats::{
    FormatError,
    error::from_json,
    export::restore_exact_texts,
    file_text::check_structure,
    import::{
        geometry::{Point, point},
        layer_data::LayerData,
        raw_json::{RawJson, text_of},
        wall_words::Flag,
    },
    sketch::Properties,
};

/// The bits of a tile's number that say which tile it is. The rest say how it is flipped.
pub(super) const TILE_BITS: u32 = 0x0fff_ffff;
/// The bit of a tile's number that swaps its left and right.
pub(super) const FLIPPED_ACROSS: u32 = 1 << 31;
/// The bit of a tile's number that swaps its top and bottom.
pub(super) const FLIPPED_DOWN: u32 = 1 << 30;

/// A field that is on or off. Tiled's XML, and some tools' JSON, write it as 1 or 0.
#[derive(Clone, Copy, Default)]
pub(super) struct Switch(pub bool);

impl<'de> Deserialize<'de> for Switch {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = text_of(&RawJson::deserialize(deserializer)?.parse());
        Ok(Self(!matches!(text.trim().to_lowercase().as_str(), "0" | "false" | "null")))
    }
}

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

/// A layer of tiles or objects, a picture, or a group of layers. Its size is in cells, and its
/// offset in pixels.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Layer {
    /// Which of those it is: `tilelayer`, `objectgroup`, `imagelayer` or `group`.
    #[serde(rename = "type")]
    pub kind: String,
    pub name: String,
    pub class: Option<String>,
    /// Whether it is shown. `None` means that it is.
    pub visible: Option<Switch>,
    pub properties: RawJson,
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

/// An object, placed in pixels. What it lacks comes from its template, if it has one.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Object {
    /// Its type, which some versions of Tiled write as `class`.
    #[serde(rename = "type")]
    pub kind: String,
    /// Its type, in the versions of Tiled that use this key.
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
    /// Whether it is shown. For `None` its template decides, and by default it is.
    pub visible: Option<Switch>,
    /// The points of a line, in pixels from its position.
    pub polyline: Vec<Point>,
    /// The corners of a polygon, in pixels from its position.
    pub polygon: Vec<Point>,
    /// Whether it is the ellipse that fits in its rectangle.
    pub ellipse: Switch,
    /// Whether it is a text. Tiled stores the text under this key, and only its presence matters
    /// here.
    pub text: Switch,
    /// The path of its template's file, or empty if it has none.
    pub template: String,
    pub properties: RawJson,
}

/// The form of an object that is not drawn as a tile. A point is a rectangle of no size.
#[derive(Clone, Copy)]
pub(super) enum Outline<'a> {
    Rectangle,
    Ellipse,
    Polygon(&'a [Point]),
    Line(&'a [Point]),
    Text,
}

impl<'a> Outline<'a> {
    /// Returns the points of a polygon or a line. Other outlines have none.
    pub fn points(self) -> &'a [Point] {
        match self {
            Self::Polygon(points) | Self::Line(points) => points,
            Self::Rectangle | Self::Ellipse | Self::Text => &[],
        }
    }
}

impl Object {
    /// Returns the outline that its own fields give it.
    pub fn outline(&self) -> Outline<'_> {
        if !self.polygon.is_empty() {
            Outline::Polygon(&self.polygon)
        } else if !self.polyline.is_empty() {
            Outline::Line(&self.polyline)
        } else if self.ellipse.0 {
            Outline::Ellipse
        } else if self.text.0 {
            Outline::Text
        } else {
            Outline::Rectangle
        }
    }

    /// Returns its own width and height, each of which is 0 if it is not stated.
    pub fn size(&self) -> Point {
        point(self.width.unwrap_or(0.0), self.height.unwrap_or(0.0))
    }
}

/// A template's file: an object that others take their missing fields from.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Template {
    pub object: Object,
    /// The tileset that the object's `gid` refers to.
    pub tileset: Option<Tileset>,
}

/// A tileset that is written out in the map, or a reference to one in a file of its own.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Tileset {
    /// The number in the map of its first tile. Each tile's number is this plus its id.
    pub firstgid: u32,
    /// The path of its file, or empty if it is written out here.
    pub source: String,
    /// The width of its tiles, in pixels.
    pub tilewidth: Option<f64>,
    /// The height of its tiles, in pixels.
    pub tileheight: Option<f64>,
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

/// Returns the names and values of properties, from a list of them or in old files from a table.
fn entries(stored: &Value) -> Vec<(&str, &Value)> {
    match stored {
        Value::Array(list) => {
            list.iter().filter_map(|item| Some((item["name"].as_str()?, &item["value"]))).collect()
        }
        Value::Object(table) => table.iter().map(|(name, value)| (name.as_str(), value)).collect(),
        _ => Vec::new(),
    }
}

/// Returns properties with their names in lower case and their values as text.
pub(super) fn properties(stored: &Value) -> Properties {
    let as_text = |(name, value): (&str, &Value)| (name.trim().to_lowercase(), text_of(value));
    let mut properties = entries(stored).into_iter().map(as_text).collect();
    restore_exact_texts(&mut properties);
    properties
}

/// Returns what some properties say about being a wall. The members of a nested property count too.
pub(super) fn flag(stored: &Value) -> Flag {
    Flag::of_properties(members(stored))
}

/// Returns the names and texts of properties. One whose value is a set of further properties, which
/// Tiled calls a class, is replaced by those.
fn members(stored: &Value) -> Vec<(&str, String)> {
    let mut all = Vec::new();
    for (name, value) in entries(stored) {
        match value {
            Value::Array(_) | Value::Object(_) => all.extend(members(value)),
            _ => all.push((name, text_of(value))),
        }
    }
    all
}
