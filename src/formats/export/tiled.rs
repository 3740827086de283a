//! Tiled's two formats, with a tileset of our own so that the map can be seen.

use std::fmt::Write as _;

use serde_json::{Value, json};

use crate::{
    formats::{
        FormatError,
        sketch::{Properties, Role, Sketch, Thing},
    },
    grid::{Cell, Room, Size},
    picture::{
        self, Figure, Picture, Shape,
        xml::{as_xml, is_xml},
    },
};

/// The map's property that says that we wrote it, and in which version of this layout.
pub(crate) const WRITER_KEY: &str = "ghostwright";
pub(crate) const TILES_FILE: &str = "ghostwright-tiles.png";
const TILE: i64 = 32;
const CLASSES: [&str; 3] = ["wall", "spawn", "ghost"];
/// XML cannot hold most control characters, so a text with any is stored again, as JSON, under this suffix.
const EXACT: &str = ".exact";

fn legible(text: &str) -> String {
    text.chars().map(|letter| if is_xml(letter) { letter } else { '\u{fffd}' }).collect()
}

fn with_exact_texts(properties: &Properties) -> Properties {
    let mut stored = Properties::new();
    for (name, text) in properties {
        stored.insert(name.clone(), legible(text));
        if !text.chars().all(is_xml) {
            let escaped = json!(text)
                .to_string()
                .replace('\u{fffe}', "\\ufffe")
                .replace('\u{ffff}', "\\uffff");
            stored.insert(format!("{name}{EXACT}"), escaped);
        }
    }
    stored
}

/// Unless the legible text has been edited since.
pub(crate) fn restore_exact_texts(properties: &mut Properties) {
    let exact = |(name, json): (&String, &String)| {
        let (name, text) = (name.strip_suffix(EXACT)?, serde_json::from_str::<String>(json).ok()?);
        (*properties.get(name)? == legible(&text)).then(|| (name.to_owned(), text))
    };
    let restored: Vec<(String, String)> = properties.iter().filter_map(exact).collect();
    properties.extend(restored);
}

fn map_properties(sketch: &Sketch) -> Properties {
    let mut properties = sketch.properties.clone();
    properties.insert(WRITER_KEY.into(), "1".into());
    properties
}

fn gid(role: Role) -> usize {
    role as usize + 2
}

/// A tile object's position is its bottom left corner.
fn position(thing: &Thing) -> (i64, i64) {
    (i64::from(thing.at.x) * TILE, (i64::from(thing.at.y) + 1) * TILE)
}

fn tile(room: &Room, cell: Cell) -> u8 {
    u8::from(!room.is_free(cell))
}

pub(crate) fn tmx(sketch: &Sketch) -> String {
    let properties = |properties: &Properties, indent: &str| {
        let line = |(name, value): (String, String)| {
            format!(
                "{indent} <property name=\"{}\" value=\"{}\"/>\n",
                as_xml(&name),
                as_xml(&value)
            )
        };
        format!(
            "{indent}<properties>\n{}{indent}</properties>\n",
            with_exact_texts(properties).into_iter().map(line).collect::<String>()
        )
    };
    let (Size { width, height }, next) = (sketch.room.size(), sketch.things.len() + 1);
    let (tiles, [red, green, blue]) = (CLASSES.len() as i64, picture::FLOOR);
    let mut xml = format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<map version=\"1.8\" orientation=\"orthogonal\" renderorder=\"right-down\" width=\"{width}\" height=\"{height}\" tilewidth=\"{TILE}\" tileheight=\"{TILE}\" infinite=\"0\" backgroundcolor=\"#{red:02x}{green:02x}{blue:02x}\" nextlayerid=\"3\" nextobjectid=\"{next}\">\n"
    );
    xml += &properties(&map_properties(sketch), " ");
    _ = writeln!(
        xml,
        " <tileset firstgid=\"1\" name=\"ghostwright\" tilewidth=\"{TILE}\" tileheight=\"{TILE}\" tilecount=\"{tiles}\" columns=\"{tiles}\">"
    );
    _ = writeln!(
        xml,
        "  <image source=\"{TILES_FILE}\" width=\"{}\" height=\"{TILE}\"/>",
        tiles * TILE
    );
    CLASSES
        .iter()
        .enumerate()
        .for_each(|(id, class)| _ = writeln!(xml, "  <tile id=\"{id}\" type=\"{class}\"/>"));
    _ = writeln!(
        xml,
        " </tileset>\n <layer id=\"1\" name=\"walls\" width=\"{width}\" height=\"{height}\">\n  <data encoding=\"csv\">"
    );
    xml += super::table(&sketch.room, ",").trim_end().replace('\n', ",\n").as_str();
    xml += "\n</data>\n </layer>\n <objectgroup id=\"2\" name=\"actors\">\n";
    for (thing, id) in sketch.things.iter().zip(1..) {
        let ((x, y), class, gid) = (position(thing), thing.role.name(), gid(thing.role));
        _ = writeln!(
            xml,
            "  <object id=\"{id}\" type=\"{class}\" gid=\"{gid}\" x=\"{x}\" y=\"{y}\" width=\"{TILE}\" height=\"{TILE}\">"
        );
        xml += &(properties(&thing.properties, "   ") + "  </object>\n");
    }
    xml + " </objectgroup>\n</map>\n"
}

pub(crate) fn tmj(sketch: &Sketch) -> String {
    let properties = |properties: &Properties| -> Value {
        properties
            .iter()
            .map(|(name, value)| json!({"name": name, "type": "string", "value": value}))
            .collect()
    };
    let object = |(thing, id): (&Thing, usize)| {
        let (x, y) = position(thing);
        json!({
            "id": id, "name": "", "type": thing.role.name(), "gid": gid(thing.role), "x": x, "y": y,
            "width": TILE, "height": TILE, "rotation": 0, "visible": true, "properties": properties(&thing.properties),
        })
    };
    let (room, tiles, [red, green, blue]) = (&sketch.room, CLASSES.len() as i64, picture::FLOOR);
    let Size { width, height } = room.size();
    let map = json!({
        "type": "map", "version": "1.8", "orientation": "orthogonal", "renderorder": "right-down",
        "width": width, "height": height, "tilewidth": TILE, "tileheight": TILE, "infinite": false,
        "backgroundcolor": format!("#{red:02x}{green:02x}{blue:02x}"),
        "nextlayerid": 3, "nextobjectid": sketch.things.len() + 1,
        "properties": properties(&map_properties(sketch)),
        "tilesets": [{
            "firstgid": 1, "name": "ghostwright", "image": TILES_FILE, "imagewidth": tiles * TILE, "imageheight": TILE,
            "tilewidth": TILE, "tileheight": TILE, "tilecount": tiles, "columns": tiles, "margin": 0, "spacing": 0,
            "tiles": CLASSES.iter().enumerate().map(|(id, class)| json!({"id": id, "type": class})).collect::<Value>(),
        }],
        "layers": [
            {
                "id": 1, "name": "walls", "type": "tilelayer", "x": 0, "y": 0, "width": width, "height": height,
                "opacity": 1, "visible": true,
                "data": room.size().area().cells().map(|cell| tile(room, cell)).collect::<Value>(),
            },
            {
                "id": 2, "name": "actors", "type": "objectgroup", "x": 0, "y": 0, "draworder": "topdown",
                "opacity": 1, "visible": true, "objects": sketch.things.iter().zip(1..).map(object).collect::<Value>(),
            },
        ],
    });
    format!("{map}\n")
}

pub(crate) fn tiles_png() -> Result<Vec<u8>, FormatError> {
    let wall = Shape::rectangle([0.0, 0.0], [1.0, 1.0], picture::WALL);
    let spawn = Figure::Player(0).shapes(Cell::new(1, 0), None);
    let ghost = Figure::Ghost { is_special: true }.shapes(Cell::new(2, 0), None);
    let picture = Picture {
        size: Size::new(3, 1),
        shapes: [vec![wall], spawn, ghost].concat(),
        ..Picture::default()
    };
    Ok(picture.png_at(TILE as u32)?)
}
