//! Exports a level as a map for the Tiled editor, in XML (`.tmx`) or JSON (`.tmj`).
//!
//! The map comes with a tileset of our own. A class is Tiled's word for the type of a tile or an
//! object, and `vocabulary` lists the game's types.

use std::fmt::Write as _;

use serde_json::{Value, json};

use super::{
    exact_text::with_exact_texts,
    tileset::{self, TILE, classes},
};
use crate::{
    formats::sketch::{Object, Properties, Sketch, Vocabulary},
    grid::{Cell, Room, Size},
    picture::{self, xml::escape_xml},
};

/// The map's property that says that we wrote it, and in which version of this layout. A game's
/// sketch sets it to the oldest version that holds all of its level.
pub(crate) const WRITER_KEY: &str = "ghostwright";
/// The greatest value of that property: the newest version of this layout.
pub(crate) const WRITER_VERSION: u64 = 2;

/// Returns the name of the layer of tiles.
fn tile_layer_name(vocabulary: Vocabulary) -> &'static str {
    if vocabulary.is_outdoors() { "ground" } else { "walls" }
}

/// Returns the global id of the tile in a cell of a room, or 0 if the cell is left empty.
fn gid_at(cell: Cell, room: &Room, vocabulary: Vocabulary) -> usize {
    let tile = room.tile(cell);
    vocabulary.tiles.iter().position(|known| known.tile == tile).map_or(0, |index| index + 1)
}

/// Returns the tiles of a room as Tiled's CSV, with a line for each row.
fn csv_tiles(room: &Room, vocabulary: Vocabulary) -> String {
    let Size { width, height } = room.size();
    let mut text = String::new();
    for cell in room.size().area().cells() {
        // Writing to a `String` cannot fail.
        _ = write!(text, "{}", gid_at(cell, room, vocabulary));
        text += match (cell.x + 1 == width, cell.y + 1 == height) {
            (false, _) => ",",
            (true, false) => ",\n",
            (true, true) => "",
        };
    }
    text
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
    lines.extend(xml_tileset(vocabulary));
    let name = tile_layer_name(vocabulary);
    lines.extend([
        format!(r#" <layer id="1" name="{name}" width="{width}" height="{height}">"#),
        r#"  <data encoding="csv">"#.into(),
        csv_tiles(&sketch.room, vocabulary),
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

/// Returns the lines of a `<properties>` element, or none if there are no properties.
fn xml_properties(properties: &Properties, indent: &str) -> Vec<String> {
    if properties.is_empty() {
        return Vec::new();
    }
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
fn xml_tileset(vocabulary: Vocabulary) -> Vec<String> {
    let classes = classes(vocabulary);
    let name = vocabulary.tileset;
    let file = tileset::file_name(vocabulary);
    let count = classes.len() as i64;
    let mut lines = vec![
        format!(
            " <tileset firstgid=\"1\" name=\"{name}\" tilewidth=\"{TILE}\" \
             tileheight=\"{TILE}\" tilecount=\"{count}\" columns=\"{count}\">"
        ),
        format!(r#"  <image source="{file}" width="{}" height="{TILE}"/>"#, count * TILE),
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
    let tiles: Value =
        size.area().cells().map(|cell| gid_at(cell, &sketch.room, vocabulary)).collect();
    let numbered = sketch.objects.iter().zip(1..);
    let objects: Value = numbered.map(|(object, id)| json_object(object, id, &classes)).collect();
    let map = json!({
        "type": "map", "version": "1.8", "orientation": "orthogonal", "renderorder": "right-down",
        "width": size.width, "height": size.height, "tilewidth": TILE, "tileheight": TILE,
        "infinite": false, "backgroundcolor": background(),
        "nextlayerid": 3, "nextobjectid": sketch.objects.len() + 1,
        "properties": json_properties(&sketch.properties),
        "tilesets": [json_tileset(vocabulary)],
        "layers": [
            {
                "id": 1, "name": tile_layer_name(vocabulary), "type": "tilelayer", "x": 0, "y": 0,
                "width": size.width, "height": size.height,
                "opacity": 1, "visible": true, "data": tiles,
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
    with_exact_texts(properties)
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
fn json_tileset(vocabulary: Vocabulary) -> Value {
    let classes = classes(vocabulary);
    let count = classes.len() as i64;
    let tiles: Value =
        classes.iter().enumerate().map(|(id, class)| json!({"id": id, "type": class})).collect();
    json!({
        "firstgid": 1, "name": vocabulary.tileset,
        "image": tileset::file_name(vocabulary), "imagewidth": count * TILE, "imageheight": TILE,
        "tilewidth": TILE, "tileheight": TILE, "tilecount": count, "columns": count,
        "margin": 0, "spacing": 0, "tiles": tiles,
    })
}
