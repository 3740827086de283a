//! Tells which of a game's types of object, or of its tiles, a name in a map stands for.
//!
//! A *term* is a type's name or one of its aliases. Its *vagueness* is 0 unless it is one of the
//! vocabulary's vague words, and of two terms that fit, the less vague wins.

use std::iter;

use super::wall_words::{sounds_solid, words_of};
use crate::{
    engine::wording::excerpt,
    formats::sketch::{
        Matching, Object, ObjectType, Properties, TileType, Vocabulary, is_same_name,
    },
    grid::{Cell, Tile},
};

/// The properties that may say what kind of thing an object is, as may any whose name ends in
/// `type`.
pub(super) const KIND_PROPERTIES: [&str; 5] = ["kind", "type", "class", "role", "item"];
/// The words for something that only goes with a thing, as in `door key` and `enemy path`.
const ACCESSORIES: [&str; 7] = ["button", "camera", "key", "path", "patrol", "switch", "waypoint"];
/// The most words of a name that are looked at.
const MAX_WORDS: usize = 6;
/// The most words in a term.
const LONGEST_TERM: usize = 3;
/// The most characters that are kept of the name by which an object was recognised.
const MAX_LABEL_CHARS: usize = 64;

/// A type of object, with the name in the map that it was told from.
pub(super) struct Recognised {
    pub known: &'static ObjectType,
    label: String,
}

impl Recognised {
    /// Returns an object of this type. A property that gave the type is not kept.
    pub fn object(&self, at: Cell, path: Vec<Cell>, mut properties: Properties) -> Object {
        properties.retain(|name, value| !(states_kind(name) && *value == self.label));
        Object { label: self.label.clone(), path, properties, ..Object::new(self.known.name, at) }
    }
}

/// Returns whether the property with a name may say what kind of thing an object is.
fn states_kind(name: &str) -> bool {
    KIND_PROPERTIES.contains(&name) || name.ends_with("type")
}

/// Returns the values of those properties that may say what kind of thing an object is.
pub(super) fn stated_kinds(properties: &Properties) -> Vec<String> {
    let stating = properties.iter().filter(|(name, _)| states_kind(name));
    stating.map(|(_, value)| value.clone()).collect()
}

/// Returns whether a term is some words, which are as [`words_of`] leaves them.
fn is_term(term: &str, words: &[String]) -> bool {
    let letters = term.split(' ').flat_map(|word| word.trim_end_matches('s').bytes());
    letters.eq(words.iter().flat_map(|word| word.bytes()))
}

impl Vocabulary {
    /// Returns the type that a name such as `Player_start` stands for.
    pub(super) fn type_named(self, name: &str) -> Option<&'static ObjectType> {
        self.best_type(name).map(|(_, known)| known)
    }

    /// Returns the type whose name or alias is all of a name.
    pub(super) fn type_named_whole(self, name: &str) -> Option<&'static ObjectType> {
        self.whole_term(name).map(|(_, known)| known)
    }

    /// Returns an object's type by its class, which may be empty.
    ///
    /// If matching is loose and the class is vague or stands for nothing, `other_names` is asked
    /// for what else the map calls the object, the most telling first.
    pub(super) fn recognise(
        self,
        class: &str,
        other_names: impl FnOnce() -> Vec<String>,
    ) -> Option<Recognised> {
        let read = |name: &str| {
            let (vagueness, known) = self.best_type(name)?;
            Some((vagueness, Recognised { known, label: excerpt(name, MAX_LABEL_CHARS) }))
        };
        let by_class = read(class);
        let is_settled = matches!(by_class, Some((0, _))) || self.is_never_a_thing(class);
        let others = match self.matching {
            Matching::Loose { .. } if !is_settled => other_names(),
            _ => Vec::new(),
        };
        let all = by_class.into_iter().chain(others.iter().filter_map(|name| read(name)));
        // Of names that are all vague, the most telling wins.
        all.min_by_key(|&(vagueness, _)| vagueness > 0).map(|(_, recognised)| recognised)
    }

    /// Returns the wall or the ground that a name such as `Grass_2` stands for. A plain wall is
    /// left to the words for walls, and its aliases count only at the end of a name.
    pub(super) fn tile_named(self, name: &str) -> Option<&'static TileType> {
        if !self.is_outdoors() {
            return None;
        }
        let words = words_of(name);
        self.tiles.iter().find(|known| {
            let is_word = |word: &[String]| known.aliases.iter().any(|alias| is_term(alias, word));
            match known.tile {
                Tile::Wall => words.chunks(1).next_back().is_some_and(is_word),
                _ => words.chunks(1).any(|word| is_term(known.name, word) || is_word(word)),
            }
        })
    }

    /// Returns whether a name is that of the game's own kind of wall, such as `Buildings`.
    pub(super) fn names_own_wall(self, name: &str) -> bool {
        self.tile_named(name).is_some_and(|known| known.tile == Tile::Wall)
    }

    /// Returns whether a name is that of a wall or an accessory, whatever other words it has.
    fn is_never_a_thing(self, name: &str) -> bool {
        matches!(self.matching, Matching::Strict)
            || sounds_solid(name)
            || self.names_own_wall(name)
            || words_of(name).iter().any(|word| ACCESSORIES.contains(&word.as_str()))
    }

    /// Returns the type whose term fits a name best, after that term's vagueness. A term that is
    /// the whole name fits best, then the least vague, and then the longest.
    fn best_type(self, name: &str) -> Option<(usize, &'static ObjectType)> {
        let name = &name[..name.floor_char_boundary(4 * MAX_LABEL_CHARS)];
        if let Some(whole) = self.whole_term(name) {
            return Some(whole);
        }
        if self.is_never_a_thing(name) {
            return None;
        }
        let mut words = words_of(name);
        words.truncate(MAX_WORDS);
        let runs = (1..=LONGEST_TERM).rev().flat_map(|length| words.windows(length));
        let fitting =
            runs.filter_map(|run| self.type_with_term(&run[0], |term| is_term(term, run)));
        fitting.min_by_key(|&(vagueness, _)| vagueness)
    }

    /// Returns the type that has a term which is all of a name, after that term's vagueness.
    fn whole_term(self, name: &str) -> Option<(usize, &'static ObjectType)> {
        self.type_with_term(name, |term| is_same_name(term, name))
    }

    /// Returns the first type that has a term which passes a test, after that term's vagueness. For
    /// speed, only the terms with the same first letter as `name` are tested.
    fn type_with_term(
        self,
        name: &str,
        fits: impl Fn(&str) -> bool,
    ) -> Option<(usize, &'static ObjectType)> {
        let initial = u8::try_from(name.chars().find(|letter| letter.is_alphabetic())?)
            .ok()?
            .to_ascii_lowercase();
        let vague_words = match self.matching {
            Matching::Strict => &[],
            Matching::Loose { vague_words } => vague_words,
        };
        self.types.iter().find_map(|known| {
            let mut terms = iter::once(&known.name).chain(known.aliases);
            let term = terms.find(|term| {
                matches!(term.as_bytes(), [first, ..] if *first == initial) && fits(term)
            })?;
            let rank = vague_words.iter().position(|word| word == term);
            Some((rank.map_or(0, |rank| rank + 1), known))
        })
    }
}
