//! Exports a level as a map for the Tiled editor, in XML (`.tmx`) or JSON (`.tmj`).
//!
//! The map comes with a tileset of our own so that it can be seen. The tileset is one row: a wall,
//! and then each of the game's types of object.
//!
//! A class is Tiled's word for the type of a tile or an object. `vocabulary` lists the game's
//! types.

use std::iter;

use serde_json::{Value, json};

use super::{exact_text::with_exact_texts, grids};
use crate::{
    formats::{
        FormatError,
        sketch::{Object, Properties, Sketch, Vocabulary},
    },
    grid::{Cell, Size},
    picture::{self, Picture, Shape, xml::escape_xml},
};

/// The map's property that says that we wrote it, and in which version of this layout. A game's
/// sketch sets it to the oldest version that holds all of its level.
pub(crate) const WRITER_KEY: &str = "ghostwright";
/// The greatest value of that property: the newest version of this layout.
pub(crate) const WRITER_VERSION: u64 = 2;
/// The name of the tileset's picture, which lies beside the map.
pub(super) const TILES_FILE: &str = "ghostwright-tiles.png";
/// The side of a tile, in pixels.
const TILE: i64 = 32;

/// Returns the class of each tile in the tileset.
fn classes(vocabulary: Vocabulary) -> Vec<&'static str> {
    iter::once("wall").chain(vocabulary.types.iter().map(|known| known.name)).collect()
}

/// Returns the global id of an object's tile, which counts from 1, or 0 if no tile has its type.
fn gid(object: &Object, classes: &[&str]) -> usize {
    classes.iter().position(|&class| class == object.type_name).map_or(0, |index| index + 1)
}

/// Returns an object's position in pixels, which for a tile is its bottom left corner.
fn position(object: &Object) -> [i64; 2] {
    [i64::from(object.at.x) * TILE, (i64::from(object.at.y) + 1) * TILE]
}

/// Returns the colour of the floor as `#rrggbb`.
fn background() -> String {
    let [red, green, blue] = picture::FLOOR;
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// Writes a sketch as Tiled's XML.
pub(super) fn tmx(sketch: &Sketch, vocabulary: Vocabulary) -> String {
    let Size { width, height } = sketch.room.size();
    let classes = classes(vocabulary);
    let mut lines = vec![
        r#"<?xml version="1.0" encoding="UTF-8"?>"#.to_owned(),
        format!(
            "<map version=\"1.8\" orientation=\"orthogonal\" renderorder=\"right-down\" \
             width=\"{width}\" height=\"{height}\" tilewidth=\"{TILE}\" tileheight=\"{TILE}\" \
             infinite=\"0\" backgroundcolor=\"{}\" nextlayerid=\"3\" nextobjectid=\"{}\">",
            background(),
            sketch.objects.len() + 1
        ),
    ];
    lines.extend(xml_properties(&sketch.properties, " "));
    lines.extend(xml_tileset(&classes));
    lines.extend([
        format!(r#" <layer id="1" name="walls" width="{width}" height="{height}">"#),
        r#"  <data encoding="csv">"#.into(),
        grids::table(&sketch.room, ",").trim_end().replace('\n', ",\n"),
        "</data>".into(),
        " </layer>".into(),
        r#" <objectgroup id="2" name="actors">"#.into(),
    ]);
    for (object, id) in sketch.objects.iter().zip(1..) {
        let [x, y] = position(object);
        lines.push(format!(
            "  <object id=\"{id}\" type=\"{}\" gid=\"{}\" x=\"{x}\" y=\"{y}\" \
             width=\"{TILE}\" height=\"{TILE}\">",
            object.type_name,
            gid(object, &classes)
        ));
        lines.extend(xml_properties(&object.properties, "   "));
        lines.push("  </object>".into());
    }
    lines.join("\n") + "\n </objectgroup>\n</map>\n"
}

/// Returns the lines of a `<properties>` element.
fn xml_properties(properties: &Properties, indent: &str) -> Vec<String> {
    let mut lines = vec![format!("{indent}<properties>")];
    for (name, value) in with_exact_texts(properties) {
        let name = escape_xml(&name);
        let value = escape_xml(&value);
        lines.push(format!(r#"{indent} <property name="{name}" value="{value}"/>"#));
    }
    lines.push(format!("{indent}</properties>"));
    lines
}

/// Returns the lines of the `<tileset>` element.
fn xml_tileset(classes: &[&str]) -> Vec<String> {
    let count = classes.len() as i64;
    let mut lines = vec![
        format!(
            " <tileset firstgid=\"1\" name=\"ghostwright\" tilewidth=\"{TILE}\" \
             tileheight=\"{TILE}\" tilecount=\"{count}\" columns=\"{count}\">"
        ),
        format!(r#"  <image source="{TILES_FILE}" width="{}" height="{TILE}"/>"#, count * TILE),
    ];
    for (id, class) in classes.iter().enumerate() {
        lines.push(format!(r#"  <tile id="{id}" type="{class}"/>"#));
    }
    lines.push(" </tileset>".into());
    lines
}

/// Writes a sketch as Tiled's JSON.
pub(super) fn tmj(sketch: &Sketch, vocabulary: Vocabulary) -> String {
    let size = sketch.room.size();
    let classes = classes(vocabulary);
    let walls: Value =
        size.area().cells().map(|cell| u8::from(!sketch.room.is_free(cell))).collect();
    let numbered = sketch.objects.iter().zip(1..);
    let objects: Value = numbered.map(|(object, id)| json_object(object, id, &classes)).collect();
    let map = json!({
        "type": "map", "version": "1.8", "orientation": "orthogonal", "renderorder": "right-down",
        "width": size.width, "height": size.height, "tilewidth": TILE, "tileheight": TILE,
        "infinite": false, "backgroundcolor": background(),
        "nextlayerid": 3, "nextobjectid": sketch.objects.len() + 1,
        "properties": json_properties(&sketch.properties),
        "tilesets": [json_tileset(&classes)],
        "layers": [
            {
                "id": 1, "name": "walls", "type": "tilelayer", "x": 0, "y": 0,
                "width": size.width, "height": size.height,
                "opacity": 1, "visible": true, "data": walls,
            },
            {
                "id": 2, "name": "actors", "type": "objectgroup", "x": 0, "y": 0,
                "draworder": "topdown", "opacity": 1, "visible": true, "objects": objects,
            },
        ],
    });
    format!("{map}\n")
}

/// Returns properties as Tiled's JSON lists them.
fn json_properties(properties: &Properties) -> Value {
    properties
        .iter()
        .map(|(name, value)| json!({"name": name, "type": "string", "value": value}))
        .collect()
}

/// Returns an object as Tiled's JSON has it. `id` is its number in the map, from 1.
fn json_object(object: &Object, id: usize, classes: &[&str]) -> Value {
    let [x, y] = position(object);
    json!({
        "id": id, "name": "", "type": object.type_name, "gid": gid(object, classes),
        "x": x, "y": y, "width": TILE, "height": TILE, "rotation": 0, "visible": true,
        "properties": json_properties(&object.properties),
    })
}

/// Returns the tileset as Tiled's JSON has it.
fn json_tileset(classes: &[&str]) -> Value {
    let count = classes.len() as i64;
    let tiles: Value =
        classes.iter().enumerate().map(|(id, class)| json!({"id": id, "type": class})).collect();
    json!({
        "firstgid": 1, "name": "ghostwright",
        "image": TILES_FILE, "imagewidth": count * TILE, "imageheight": TILE,
        "tilewidth": TILE, "tileheight": TILE, "tilecount": count, "columns": count,
        "margin": 0, "spacing": 0, "tiles": tiles,
    })
}

/// Draws the tileset's picture, as a PNG file.
pub(super) fn tiles_png(vocabulary: Vocabulary) -> Result<Vec<u8>, FormatError> {
    let mut shapes = vec![Shape::rectangle([0.0, 0.0], [1.0, 1.0], picture::WALL)];
    for (known, column) in vocabulary.types.iter().zip(1..) {
        shapes.extend((known.draw)(Cell::new(column, 0)));
    }
    let size = Size::new(classes(vocabulary).len() as i32, 1);
    Ok(Picture { size, shapes, ..Picture::default() }.png_at(TILE as u32)?)
}
