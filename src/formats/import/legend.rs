//! An imported grid, and the meaning of each of its values: wall, floor or actor.
//!
//! A *value* is whatever a cell of the file holds: a character, a number, a word or a kind of tile.
//! `choices` are the user's answers about which values are walls.
//!
//! An actor is an object of a type in the game's `Vocabulary`, such as a player's start. `notices`
//! collects what the user is told was guessed or left out.

use std::{
    cmp::Reverse,
    collections::{BTreeSet, HashMap},
    hash::Hash,
};

use super::{Choices, Question, Topic, wall_words::sounds_solid};
use crate::{
    engine::wording::{excerpt, list_with_and},
    formats::{
        FormatError,
        room_text::past_limit,
        sketch::{Matching, Object, ObjectType, Sketch, Vocabulary},
    },
    grid::{Cell, MAX_SIDE, MAX_THINGS, Mask, Room, Size, Tile},
    language::Message,
};

/// The most cells that an actor's value may be on, unless the game reads more of its type in full.
/// On more it is scenery, whatever it looks like.
pub(super) const MAX_ACTORS: usize = 64;
/// The name of the value of cells that hold nothing.
pub(super) const EMPTY: &str = "empty";
/// The most unknown types of object that a notice names.
const MAX_LISTED_TYPES: usize = 8;

/// What the cells that hold one value are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Meaning {
    Wall,
    Free,
    /// A free cell with an object on it, whose type has this name. The value may be on up to
    /// `max_cells` cells.
    Actor {
        type_name: &'static str,
        max_cells: usize,
    },
    /// Not decided yet. If no guess or choice decides it, the user is asked.
    Unknown,
}

impl Meaning {
    /// Returns the meaning of a tile's class, an IntGrid value's name or a word in a table.
    pub fn of_name(name: &str, vocabulary: Vocabulary) -> Self {
        match name.to_lowercase().as_str() {
            "floor" | "free" | "ground" | "walkable" | "passable" | "false" | EMPTY => Self::Free,
            "true" | "occupied" => Self::Wall,
            _ if sounds_solid(name) => Self::Wall,
            _ => match (vocabulary.type_named(name), vocabulary.tile_named(name)) {
                (Some(known), _) => Self::actor(known),
                (None, Some(known)) if known.tile == Tile::Wall => Self::Wall,
                (None, Some(_)) => Self::Free,
                (None, None) => Self::Unknown,
            },
        }
    }

    /// Returns the meaning of a value that stands for an object of a type.
    pub fn actor(known: &ObjectType) -> Self {
        let max_cells = known.whole_count.clamp(MAX_ACTORS, MAX_THINGS);
        Self::Actor { type_name: known.name, max_cells }
    }

    pub fn is_actor(self) -> bool {
        matches!(self, Self::Actor { .. })
    }
}

/// One of the distinct values in a grid.
pub(super) struct Value {
    /// Its name for the user. It may have parts with `:` between, as `2:water` has, and each part
    /// alone names it too.
    pub name: String,
    pub meaning: Meaning,
    /// The first cell that holds it, in reading order.
    first: Cell,
    /// The number of cells that hold it.
    cells: usize,
}

impl Value {
    /// Returns whether the user's word is its whole name or one part, as `2` and `water` are of
    /// `2:water`.
    fn is_named(&self, chosen: &str) -> bool {
        self.name == chosen || self.name.split(':').any(|part| part.eq_ignore_ascii_case(chosen))
    }
}

/// A map whose values may not all have a meaning yet.
pub(super) struct Grid {
    size: Size,
    /// The index into `values` of each cell, in reading order.
    cells: Vec<u32>,
    pub values: Vec<Value>,
}

/// Returns the size of a room, unless it is empty or past the limit.
pub(super) fn room_size(width: usize, height: usize) -> Result<Size, FormatError> {
    if width.max(height) > MAX_SIDE as usize {
        Err(FormatError::new(past_limit(message!(
            "import-room-size",
            size = format!("{width} × {height}")
        ))))
    } else if width.min(height) == 0 {
        Err(FormatError::new(message!("import-no-cells")))
    } else {
        Ok(Size::new(width as i32, height as i32))
    }
}

/// A kind of object that the game has no use for.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct UnknownType {
    pub name: String,
    /// Whether the object has no type, and `name` is only what it is called.
    pub is_untyped: bool,
}

impl UnknownType {
    /// Returns the type with a name.
    pub fn named(name: String) -> Self {
        Self { name, is_untyped: false }
    }

    /// Returns it as a notice lists it.
    fn quoted(&self) -> Message {
        let name = excerpt(&self.name, 50);
        if self.is_untyped {
            message!("import-named-but-untyped", name)
        } else {
            Message::verbatim(format!("`{name}`"))
        }
    }
}

/// Returns a notice about the types of object that a game does not know, if there are any.
pub(super) fn unknown_types_notice(
    unknown: &BTreeSet<UnknownType>,
    vocabulary: Vocabulary,
) -> Option<Message> {
    if unknown.is_empty() {
        return None;
    }
    let listed = unknown.iter().take(MAX_LISTED_TYPES).map(UnknownType::quoted);
    let names = Message::joined(listed, ", ");
    let has_more = unknown.len() > MAX_LISTED_TYPES;
    Some(match vocabulary.matching {
        Matching::Strict => {
            let quoted = |known: &ObjectType| Message::verbatim(format!("`{}`", known.name));
            let known = list_with_and(vocabulary.types.iter().map(quoted));
            message!("import-not-actors", known, names, has_more)
        }
        Matching::Loose { .. } => message!("import-not-things", names, has_more),
    })
}

impl Grid {
    /// Makes a grid from the key in each cell. `describe` returns a key's name and meaning, and is
    /// called once for each distinct key.
    pub fn new<K: Copy + Eq + Hash>(
        size: Size,
        key_at: impl Fn(Cell) -> K,
        describe: impl Fn(K) -> (String, Meaning),
    ) -> Self {
        let mut values: Vec<Value> = Vec::new();
        let mut indices = HashMap::new();
        let mut cells = Vec::with_capacity(size.cell_count());
        // Most cells repeat the one before, which saves looking them up.
        let mut previous = None;
        for cell in size.area().cells() {
            let key = key_at(cell);
            let index = match previous {
                Some((same, index)) if same == key => index,
                _ => *indices.entry(key).or_insert_with(|| {
                    let (name, meaning) = describe(key);
                    values.push(Value { name, meaning, first: cell, cells: 0 });
                    values.len() - 1
                }),
            };
            previous = Some((key, index));
            values[index].cells += 1;
            cells.push(index as u32);
        }
        for value in &mut values {
            if matches!(value.meaning, Meaning::Actor { max_cells, .. } if value.cells > max_cells)
            {
                value.meaning = Meaning::Unknown;
            }
        }
        Self { size, cells, values }
    }

    /// Returns the number of distinct values that have this meaning.
    pub fn count(&self, meaning: Meaning) -> usize {
        self.values.iter().filter(|value| value.meaning == meaning).count()
    }

    /// Gives a meaning to every value that has none.
    pub fn define_unknown(&mut self, meaning: Meaning) {
        for value in &mut self.values {
            if value.meaning == Meaning::Unknown {
                value.meaning = meaning;
            }
        }
    }

    /// Gives a meaning to the unknown values of a layer of tiles.
    ///
    /// If some tiles are marked as walls, the unknown ones are free. Otherwise they are walls. They
    /// stay unknown, for the user to decide, if there are several kinds and no value is free.
    pub fn take_tiles_as_walls(&mut self, notices: &mut Vec<Message>) {
        let unknown = self.count(Meaning::Unknown);
        if unknown > 0 && self.count(Meaning::Wall) > 0 {
            notices.push(message!("import-only-marked-walls", count = unknown));
            self.define_unknown(Meaning::Free);
        } else if unknown == 1 || self.count(Meaning::Free) > 0 {
            if unknown > 1 {
                notices.push(message!("import-all-tiles-walls", count = unknown.to_string()));
            }
            self.define_unknown(Meaning::Wall);
        }
    }

    /// Returns whether some cells hold a value that is known to be free, and none holds a wall or
    /// an unknown value.
    pub fn is_only_floor(&self) -> bool {
        self.count(Meaning::Wall) + self.count(Meaning::Unknown) == 0
            && self.values.iter().any(|one| one.meaning == Meaning::Free && !one.is_named(EMPTY))
    }

    /// Frees the unknown values of a layer that is the floor, and makes walls of its empty cells.
    pub fn take_tiles_as_floor(&mut self, notices: &mut Vec<Message>) {
        self.define_unknown(Meaning::Free);
        if let [_, _, ..] = self.values[..]
            && let Some(empty) = self.values.iter_mut().find(|value| value.is_named(EMPTY))
        {
            empty.meaning = Meaning::Wall;
            notices.push(message!("import-only-floor-drawn"));
        }
    }

    /// Returns an error that asks which values are walls, with the commonest first.
    fn ask_for_walls(&self, cause: Message) -> FormatError {
        let mut values: Vec<&Value> =
            self.values.iter().filter(|value| !value.meaning.is_actor()).collect();
        values.sort_by_key(|value| Reverse(value.cells));
        let candidates = values.iter().map(|value| value.name.clone()).collect();
        Question { topic: Topic::Wall, candidates }.ask(cause)
    }

    /// Makes walls of the values that the user chose, and frees all others but actors.
    fn apply_chosen_walls(&mut self, walls: &[String]) -> Result<(), FormatError> {
        let is_value = |chosen: &str| self.values.iter().any(|value| value.is_named(chosen));
        let mut chosen: Vec<&str> = Vec::new();
        for list in walls {
            // Commas separate several values, unless the whole text is the name of one.
            if is_value(list) {
                chosen.push(list);
            } else {
                chosen.extend(list.split(','));
            }
        }
        if !chosen.iter().any(|chosen| is_value(chosen)) {
            let cause = message!("import-no-such-value", value = excerpt(&walls.join(","), 60));
            return Err(self.ask_for_walls(cause));
        }
        for value in &mut self.values {
            if chosen.iter().any(|chosen| value.is_named(chosen)) {
                value.meaning = Meaning::Wall;
            } else if !value.meaning.is_actor() {
                value.meaning = Meaning::Free;
            }
        }
        Ok(())
    }

    /// Makes the sketch, or asks about a value that still has no meaning. Unless the user has
    /// chosen the walls, `guess` first gives the meanings that are customary in the format.
    pub fn into_sketch(
        mut self,
        choices: &Choices,
        mut notices: Vec<Message>,
        guess: impl FnOnce(&mut Self, &mut Vec<Message>),
    ) -> Result<Sketch, FormatError> {
        if choices.walls.is_empty() {
            guess(&mut self, &mut notices);
        } else {
            self.apply_chosen_walls(&choices.walls)?;
        }
        let unknown = self.values.iter().filter(|value| value.meaning == Meaning::Unknown);
        if let Some(Value { name, first, .. }) = unknown.min_by_key(|value| value.cells) {
            return Err(self.ask_for_walls(message!(
                "import-unclear-value",
                value = excerpt(name, 32),
                cell = first.to_string()
            )));
        }
        let value = |cell| &self.values[self.cells[self.size.index(cell)] as usize];
        let meaning = |cell| value(cell).meaning;
        let objects = self.size.area().cells().filter_map(|cell| match meaning(cell) {
            Meaning::Actor { type_name, .. } => {
                Some(Object { label: value(cell).name.clone(), ..Object::new(type_name, cell) })
            }
            _ => None,
        });
        let room = Room::new(Mask::from_fn(self.size, |cell| meaning(cell) != Meaning::Wall));
        Ok(Sketch { room, objects: objects.collect(), notices, ..Sketch::default() })
    }
}
