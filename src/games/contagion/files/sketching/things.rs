//! A city's ground and things as the tiles and objects of a map, and the words that other editors'
//! maps use for them.

use strum::VariantArray;

use crate::{
    formats::{
        layout_map::{MapThing, object_type},
        sketch::{Matching, ObjectType, TileType, Vocabulary},
    },
    games::contagion::{
        art::{self, streets},
        rules::{Food, Force, Thing},
    },
    grid::{Area, Cell, Mask, Room, Size, Tile},
    picture::Shape,
};

/// The buildings and the grounds.
const TILES: &[TileType] = &[
    TileType { aliases: &["building", "house", "roof"], draw: draw_tile, ..TileType::WALL },
    TileType {
        tile: Tile::Floor,
        name: "street",
        aliases: &["road", "asphalt", "tarmac"],
        draw: draw_tile,
    },
    TileType {
        tile: Tile::Pavement,
        name: "pavement",
        aliases: &["sidewalk", "footpath", "plaza"],
        draw: draw_tile,
    },
    TileType {
        tile: Tile::Park,
        name: "park",
        aliases: &["grass", "lawn", "garden"],
        draw: draw_tile,
    },
];

/// The types of object, in the order of [`MapThing::kinds`].
const TYPES: &[ObjectType] = &[
    object_type::<Thing>(
        "start",
        &["player", "spawn", "spawn point", "hero", "dog"],
        &['@', 'P', 'p', 'S', 's'],
    ),
    object_type::<Thing>(
        "civilian",
        &[
            "pedestrian",
            "person",
            "people",
            "citizen",
            "villager",
            "human",
            "survivor",
            "npc",
            "food",
            "health",
        ],
        &['C', 'c'],
    ),
    kind("scooter", &["moped", "motorbike", "motorcycle", "bike"]),
    kind("hatchback", &["car", "vehicle", "taxi", "van", "truck"]),
    kind("traffic light", &["stoplight", "street light", "streetlight", "lamp", "lamppost"]),
    kind("road sign", &["sign", "signpost"]),
    kind("student entry", &["student", "cyclist"]),
    kind(
        "police entry",
        &[
            "police",
            "cop",
            "police car",
            "cop car",
            "enemy",
            "enemies",
            "zombie",
            "monster",
            "mob",
            "ghost",
            "spawner",
            "entry",
        ],
    ),
    kind("army entry", &["army", "soldier", "military", "tank", "army truck", "boss"]),
];

/// The words that give way to others in a name, so that `enemy spawn` is an entry and `enemy
/// soldier` the army's.
const VAGUE_WORDS: &[&str] = &[
    "npc",
    "food",
    "vehicle",
    "enemy",
    "enemies",
    "monster",
    "mob",
    "player",
    "start",
    "spawner",
    "entry",
    "spawn point",
    "spawn",
];

/// Returns the entry of a type that has no symbol.
const fn kind(name: &'static str, aliases: &'static [&'static str]) -> ObjectType {
    object_type::<Thing>(name, aliases, &[])
}

/// Draws a tile as it looks among others of its kind. A street has no line down it.
fn draw_tile(tile: Tile, cell: Cell) -> Vec<Shape> {
    let size = Size::new(cell.x + 2, cell.y + 2);
    let mut sample = Room::new(Mask::empty(size)).into_outdoors();
    sample.paint([size.area()], tile);
    streets::draw_ground(&sample, Area::from_cell(cell), tile != Tile::Floor)
}

impl MapThing for Thing {
    const VOCABULARY: Vocabulary = Vocabulary {
        tileset: "ghostwright-contagion",
        tiles: TILES,
        types: TYPES,
        matching: Matching::Loose { vague_words: VAGUE_WORDS },
        inherited_properties: &[],
    };
    const START: Self = Self::Start;

    fn kinds() -> Vec<Self> {
        let mut kinds = vec![Self::Start];
        kinds.extend(Food::VARIANTS.iter().copied().map(Self::Food));
        kinds.extend(Force::VARIANTS.iter().copied().map(Self::Entry));
        kinds
    }

    fn type_name(&self) -> &'static str {
        match self {
            Self::Start => "start",
            Self::Food(Food::Civilian) => "civilian",
            Self::Food(Food::Scooter) => "scooter",
            Self::Food(Food::Hatchback) => "hatchback",
            Self::Food(Food::TrafficLight) => "traffic light",
            Self::Food(Food::RoadSign) => "road sign",
            Self::Entry(Force::Students) => "student entry",
            Self::Entry(Force::Police) => "police entry",
            Self::Entry(Force::Army) => "army entry",
        }
    }

    fn draw(&self, cell: Cell) -> Vec<Shape> {
        art::draw_thing(*self, cell)
    }
}
