//! What the tests of each game's maps share: reading and writing maps, and making arbitrary levels.

use std::fmt::Debug;

use serde_json::{Value, json};

use super::{MapThing, MappedGame, to_sketch};
use crate::{
    engine::{Pins, Rng},
    formats::{
        FileTable, FileText,
        export::{self, Format},
        file_text::quoted,
        import::{Choices, File, GameChoice},
    },
    grid::{Area, Cell, Layout, Mask, Room, Size},
};

/// The side of a cell in the maps that are made here, in pixels.
const CELL: i32 = 16;
/// The pieces that arbitrary texts are made of, which trouble XML, JSON or RON.
const TEXT_PIECES: [&str; 20] = [
    "a", "Ñ", "🧟", " ", "\n", "\r", "\t", "\"", "\\", "<b>", "&amp;", "\u{1}", "\u{a0}", "7",
    "true", "//", "),", "[", "game:", "\u{feff}",
];

/// A level that was made of a map.
pub(crate) struct Imported<L> {
    pub level: L,
    /// The notices, one on each line.
    pub notices: String,
}

impl<L> Imported<L> {
    /// Fails unless some words are in the notices.
    #[track_caller]
    pub fn assert_notice(&self, words: &str) {
        assert!(self.notices.contains(words), "{words:?} is not in:\n{}", self.notices);
    }
}

/// Reads a map, which must become a level of the game.
pub(crate) fn read<G: MappedGame>(
    table: &FileTable,
    text: &str,
    game: GameChoice,
) -> Imported<G::Level> {
    let neighbours = |name: &str| Err(format!("{name} is missing").into());
    let file = File { bytes: text.as_bytes(), stem: "Map", extension: "", neighbours: &neighbours };
    let opened = table.open(&file, &Choices { game, ..Choices::default() }).unwrap();
    let level = opened.contents().unwrap().level::<G>().unwrap().level;
    Imported { level, notices: opened.notices.iter().map(|notice| format!("{notice}\n")).collect() }
}

/// Returns the text of a level's export.
pub(crate) fn exported<G: MappedGame>(level: &G::Level, format: Format) -> String {
    // The whole export would also draw the tileset, which is slow.
    export::tiled_map(&to_sketch::<G>(level), G::VOCABULARY, format)
}

/// Checks that a level comes back from both of Tiled's formats as it was, with no flag or notice.
#[track_caller]
pub(crate) fn assert_comes_back<G: MappedGame<Level: Debug>>(table: &FileTable, level: &G::Level) {
    for format in [Format::Tmx, Format::Tmj] {
        let back = read::<G>(table, &exported::<G>(level, format), GameChoice::Usual);
        assert_eq!(back.level, *level, "{}", format.extension());
        assert_eq!(back.notices, "", "{}", format.extension());
    }
}

/// Returns the game's built-in levels, and the one that a new document starts from.
pub(crate) fn built_in_levels<G: MappedGame>() -> Vec<G::Level> {
    let read = |text: &&str| G::read_level(&FileText::new(text).unwrap()).unwrap().level;
    G::SHIPPED.iter().map(read).chain([G::starter()]).collect()
}

/// Checks that the vocabulary has one type for each kind of thing, which is drawn, and that no name
/// or alias stands for two.
pub(crate) fn assert_vocabulary_fits<T: MapThing>() {
    let kinds: Vec<&str> = T::kinds().iter().map(T::type_name).collect();
    let types = T::VOCABULARY.types;
    assert_eq!(types.iter().map(|known| known.name).collect::<Vec<_>>(), kinds);
    let mut terms: Vec<&str> =
        types.iter().flat_map(|known| known.aliases).copied().chain(kinds).collect();
    terms.sort_unstable();
    assert_eq!(terms.windows(2).find(|pair| pair[0] == pair[1]), None);
    for known in types {
        assert_ne!((known.draw)(known.name, Cell::default()), [], "{}", known.name);
    }
}

/// Returns one of some values.
pub(crate) fn any_of<T: Clone>(values: &[T], rng: &mut Rng) -> T {
    values[rng.below(values.len())].clone()
}

/// Returns a short text, which may be empty.
pub(crate) fn any_text(rng: &mut Rng) -> String {
    (0..rng.below(6)).map(|_| any_of(&TEXT_PIECES, rng)).collect()
}

/// Returns no pins, or one with an arbitrary name and moves, which need not be legal.
pub(crate) fn any_pins(rng: &mut Rng) -> Pins {
    let [name, moves] = [(); 2].map(|()| quoted(&any_text(rng)));
    let seed = rng.next_u64();
    let figures = r#"{"score": [(0, -1), (60, 5)]}"#;
    let pin =
        format!("(name: {name}, seed: {seed}, result: Won(1), figures: {figures}, moves: {moves})");
    ron::from_str(&format!("[{}]", any_of(&["", &pin], rng))).unwrap()
}

/// Returns a small room of the game's tiles, with things anywhere in it, even in its walls.
pub(crate) fn any_layout<T: MapThing>(
    rng: &mut Rng,
    any_thing: impl Fn(&mut Rng) -> T,
) -> Layout<T> {
    let size = Size::new(1 + rng.below(7) as i32, 1 + rng.below(7) as i32);
    let mut room = Room::new(Mask::empty(size).inverted());
    if T::VOCABULARY.is_outdoors() {
        room = room.into_outdoors();
    }
    // One room in three is all of one tile, and one has no tile but floor.
    let painted_share = rng.below(3);
    let usual_tile = any_of(T::VOCABULARY.tiles, rng).tile;
    let mut things = Vec::new();
    for cell in size.area().cells() {
        match painted_share {
            0 => room.paint([Area::from_cell(cell)], usual_tile),
            1 if rng.below(2) == 0 => {
                room.paint([Area::from_cell(cell)], any_of(T::VOCABULARY.tiles, rng).tile);
            }
            _ => {}
        }
        if rng.below(3) == 0 {
            things.push((cell, any_thing(rng)));
        }
    }
    Layout::new(room, things)
}

/// Returns a layer of Tiled's JSON with a name. Each digit in its rows is a tile, `#` is tile 1, and
/// any other letter is an empty cell.
pub(crate) fn tile_layer(name: &str, rows: &[&str]) -> Value {
    json!({"type": "tilelayer", "name": name, "width": rows[0].len(), "height": rows.len(), "data": numbers(rows)})
}

/// Returns the numbers in some rows, as [`tile_layer`] reads them.
fn numbers(rows: &[&str]) -> Vec<u32> {
    let number = |letter: char| letter.to_digit(10).unwrap_or(u32::from(letter == '#'));
    rows.concat().chars().map(number).collect()
}

/// Returns a layer of objects of Tiled's JSON.
pub(crate) fn object_layer(name: &str, objects: &[Value]) -> Value {
    json!({"type": "objectgroup", "name": name, "objects": objects})
}

/// Returns a point of Tiled's JSON in the middle of a cell, with a class.
pub(crate) fn point(class: &str, x: i32, y: i32) -> Value {
    json!({"type": class, "point": true, "x": x * CELL + CELL / 2, "y": y * CELL + CELL / 2})
}

/// Returns a Tiled map of some layers, with the size of the first, for further editing.
pub(crate) fn tiled_map(layers: &[Value]) -> Value {
    let (width, height) = (&layers[0]["width"], &layers[0]["height"]);
    json!({"width": width, "height": height, "tilewidth": CELL, "tileheight": CELL, "layers": layers})
}

/// Returns an entity of LDtk that covers a cell, with some fields.
pub(crate) fn entity(name: &str, x: i32, y: i32, fields: &[(&str, Value)]) -> Value {
    let fields: Value = fields
        .iter()
        .map(|(name, value)| json!({"__identifier": name, "__value": value}))
        .collect();
    json!({"__identifier": name, "px": [x * CELL, y * CELL], "width": CELL, "height": CELL, "fieldInstances": fields})
}

/// Returns an LDtk project of one level. Its rows are as for [`tile_layer`], and `value_names` name
/// their values from 1.
pub(crate) fn ldtk_project(rows: &[&str], value_names: &[&str], entities: &[Value]) -> Value {
    let values: Value = value_names.iter().map(|name| json!({"identifier": name})).collect();
    let layer = |kind: &str, key: &str, content: Value| {
        json!({
            "__identifier": kind, "__type": kind, "layerDefUid": 1, "__gridSize": CELL,
            "__cWid": rows[0].len(), "__cHei": rows.len(), key: content,
        })
    };
    let layers = [
        layer("Entities", "entityInstances", entities.into()),
        layer("IntGrid", "intGridCsv", numbers(rows).into()),
    ];
    json!({
        "defs": {"layers": [{"uid": 1, "intGridValues": values}]},
        "levels": [{"identifier": "Level_0", "layerInstances": layers}],
    })
}
