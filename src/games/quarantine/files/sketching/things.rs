//! A floor's things as the objects of a map, and the words that other editors' maps use for them.

use strum::VariantArray;

use crate::{
    formats::{
        layout_map::{MapThing, object_type},
        sketch::{Matching, ObjectType, Properties, Vocabulary},
    },
    games::quarantine::{
        art,
        rules::{Breed, Prop, Role, Thing},
    },
    grid::{Cell, Room},
    picture::Shape,
};

/// The properties that may hold a survivor's clue. The first is the one that is written.
const CLUE_NAMES: [&str; 3] = ["clue", "text", "dialogue"];
/// The properties that may hold the words on a door's sign. The first is the one that is written.
const SIGN_NAMES: [&str; 3] = ["sign", "text", "label"];
/// The property of a door whose sign has no words and no room number either.
const BLANK_SIGN: &str = "blank";

/// The types of object, in the order of [`MapThing::kinds`].
const TYPES: &[ObjectType] = &[
    object_type::<Thing>(
        "start",
        &["player", "spawn", "spawn point", "hero", "officer", "entrance"],
        &['@', 'P', 'p', 'S', 's'],
    ),
    object_type::<Thing>(
        "exit",
        &["goal", "finish", "end", "escape", "stairs", "janitor"],
        &['E', 'e'],
    ),
    object_type::<Thing>("door", &["gate", "doorway"], &['D', 'd']),
    kind(
        "student",
        &[
            "survivor", "civilian", "npc", "hostage", "person", "people", "villager", "citizen",
            "victim",
        ],
    ),
    kind("computing teacher", &["teacher", "professor"]),
    kind("sound teacher", &[]),
    kind("multimedia teacher", &["multimedia arts teacher"]),
    kind("semiology teacher", &[]),
    kind("history teacher", &[]),
    kind("visual project teacher", &[]),
    kind("dog", &["pet"]),
    object_type::<Thing>(
        "shambler",
        &["zombie", "infected", "enemy", "enemies", "monster", "mob", "walker", "undead", "ghost"],
        &['Z', 'z'],
    ),
    kind("runner", &["sprinter", "fast zombie", "zombie fast", "zombie dog"]),
    kind("brute", &["tank", "big zombie", "zombie big"]),
    kind("boss", &[]),
    kind("source", &["spawner", "nest", "fire", "burning light", "broken light"]),
    kind("great source", &["big source"]),
    kind("extinguisher", &[]),
    kind(
        "first aid kit",
        &[
            "kit",
            "health",
            "healthpack",
            "medkit",
            "medikit",
            "first aid",
            "heal",
            "heart",
            "potion",
        ],
    ),
    kind("ammunition", &["ammo", "bullets", "cartridges", "shells"]),
    kind("projector", &[]),
    kind("chair", &["prop", "weapon"]),
    kind("keyboard", &[]),
    kind("loudspeaker", &["speaker"]),
];

/// The words that give way to others in a name, so that `exit door` is the exit and `enemy spawn`
/// one of the infected.
const VAGUE_WORDS: &[&str] = &[
    "survivor",
    "teacher",
    "npc",
    "zombie",
    "infected",
    "enemy",
    "enemies",
    "monster",
    "mob",
    "prop",
    "weapon",
    "door",
    "fire",
    "player",
    "start",
    "spawn point",
    "spawn",
];

/// Returns the entry of a type that has no symbol.
const fn kind(name: &'static str, aliases: &'static [&'static str]) -> ObjectType {
    object_type::<Thing>(name, aliases, &[])
}

/// Removes and returns the first of some properties that has a value. The text is empty if none has.
fn take_text(properties: &mut Properties, names: [&str; 3]) -> String {
    let mut texts = names.into_iter().filter_map(|name| properties.remove(name));
    texts.find(|text| !text.is_empty()).unwrap_or_default()
}

impl MapThing for Thing {
    const VOCABULARY: Vocabulary = Vocabulary {
        tileset: "ghostwright-quarantine",
        types: TYPES,
        matching: Matching::Loose { vague_words: VAGUE_WORDS },
        inherited_properties: &[CLUE_NAMES[0], SIGN_NAMES[0]],
        ..Vocabulary::EMPTY
    };
    const START: Self = Self::Start;

    fn kinds() -> Vec<Self> {
        let mut kinds = vec![Self::Start, Self::Exit, Self::Door];
        kinds.extend(Role::VARIANTS.iter().map(|&role| Self::Survivor(role, String::new())));
        kinds.extend(Breed::VARIANTS.iter().copied().map(Self::Infected));
        kinds.extend([
            Self::Source,
            Self::GreatSource,
            Self::Extinguisher,
            Self::Kit,
            Self::Ammunition,
        ]);
        kinds.extend(Prop::VARIANTS.iter().copied().map(Self::Prop));
        kinds
    }

    fn type_name(&self) -> &'static str {
        match self {
            Self::Start => "start",
            Self::Exit => "exit",
            Self::Door | Self::SignedDoor(_) => "door",
            Self::Survivor(Role::Student, _) => "student",
            Self::Survivor(Role::Computing, _) => "computing teacher",
            Self::Survivor(Role::Sound, _) => "sound teacher",
            Self::Survivor(Role::Multimedia, _) => "multimedia teacher",
            Self::Survivor(Role::Semiology, _) => "semiology teacher",
            Self::Survivor(Role::History, _) => "history teacher",
            Self::Survivor(Role::VisualProject, _) => "visual project teacher",
            Self::Survivor(Role::Dog, _) => "dog",
            Self::Infected(Breed::Shambler) => "shambler",
            Self::Infected(Breed::Runner) => "runner",
            Self::Infected(Breed::Brute) => "brute",
            Self::Infected(Breed::Boss) => "boss",
            Self::Source => "source",
            Self::GreatSource => "great source",
            Self::Extinguisher => "extinguisher",
            Self::Kit => "first aid kit",
            Self::Ammunition => "ammunition",
            Self::Prop(Prop::Projector) => "projector",
            Self::Prop(Prop::Chair) => "chair",
            Self::Prop(Prop::Keyboard) => "keyboard",
            Self::Prop(Prop::Loudspeaker) => "loudspeaker",
        }
    }

    fn draw(&self, cell: Cell) -> Vec<Shape> {
        art::draw_thing(self, cell, &Room::default())
    }

    /// An empty clue or sign is written too, so that Tiled shows a field for it.
    fn properties(&self) -> Properties {
        let only = |name: &str, text: &str| Properties::from([(name.into(), text.into())]);
        match self {
            Self::Survivor(_, clue) => only(CLUE_NAMES[0], clue),
            Self::Door => only(SIGN_NAMES[0], ""),
            Self::SignedDoor(sign) if sign.is_empty() => only(BLANK_SIGN, "true"),
            Self::SignedDoor(sign) => only(SIGN_NAMES[0], sign),
            Self::Start
            | Self::Exit
            | Self::Infected(_)
            | Self::Source
            | Self::GreatSource
            | Self::Extinguisher
            | Self::Kit
            | Self::Ammunition
            | Self::Prop(_) => Properties::new(),
        }
    }

    fn with_properties(self, properties: &mut Properties) -> Self {
        match self {
            Self::Survivor(role, _) => Self::Survivor(role, take_text(properties, CLUE_NAMES)),
            Self::Door => {
                let sign = take_text(properties, SIGN_NAMES);
                let is_blank = properties.remove(BLANK_SIGN).is_some_and(|flag| flag == "true");
                if is_blank { Self::SignedDoor(sign) } else { Self::door(sign) }
            }
            other => other,
        }
    }

    fn opens_wall(&self) -> bool {
        self.is_door() || *self == Self::Exit
    }
}
