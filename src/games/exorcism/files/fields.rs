//! Readers for the level file's fields `players`, `facing`, `look` and `placement`. Each checks its
//! value as it is read, so that an error has its line and column.

use std::{fmt, ops::RangeInclusive};

use serde::{
    Deserialize, Deserializer,
    de::{DeserializeSeed, EnumAccess, Error, MapAccess, VariantAccess, Visitor},
};

use crate::{
    engine::wording::{closest_word, excerpt, list_with_or},
    formats::error::to_serde,
    games::exorcism::rules::{Look, MAX_PLAYERS, Placement, PlayerCount},
    grid::Direction,
    language::Message,
};

/// Says that a field's number is not in its range.
pub(super) fn out_of_range(field: &str, number: i64, range: &RangeInclusive<usize>) -> Message {
    let (number, least, most) = (number.to_string(), range.start(), range.end());
    message!("exorcism-file-stored-out-of-range", field, number, least, most)
}

/// Returns the values that a file may hold as a choice, such as `true or false`.
pub(super) fn one_of(values: &[&str]) -> Message {
    list_with_or(values.iter().copied().map(Message::verbatim))
}

/// The field `players`, which must be in range.
pub(super) struct Players(pub PlayerCount);

impl<'de> Deserialize<'de> for Players {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let count = i64::deserialize(deserializer)?;
        let players = usize::try_from(count).ok().and_then(PlayerCount::new).map(Self);
        players.ok_or_else(|| to_serde(out_of_range("players", count, &(1..=MAX_PLAYERS))))
    }
}

/// A reader of an unquoted word that must be one of `words`, in any letter case. It gives that
/// word's index, or an error that suggests the nearest.
#[derive(Clone, Copy)]
struct OneOf {
    words: &'static [&'static str],
}

impl Visitor<'_> for OneOf {
    type Value = usize;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&tr!("exorcism-expected-one-of", words = self.words.join(", ")))
    }

    fn visit_str<E: Error>(self, word: &str) -> Result<usize, E> {
        if let Some(index) = self.words.iter().position(|known| known.eq_ignore_ascii_case(word)) {
            return Ok(index);
        }
        let meant = closest_word(word, self.words.iter().copied());
        let (word, known) = (excerpt(word, 24), self.words.join(", "));
        Err(to_serde(match meant {
            Some(meant) => message!("exorcism-file-stored-misspelt-value", word, known, meant),
            None => message!("exorcism-file-stored-unknown-value", word, known),
        }))
    }
}

impl<'de> DeserializeSeed<'de> for OneOf {
    type Value = usize;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<usize, D::Error> {
        deserializer.deserialize_identifier(self)
    }
}

/// The names of the directions, in the order of [`Direction::ALL`].
const FACINGS: &[&str] = &["Up", "Right", "Down", "Left"];

/// The field `facing`, in any letter case.
pub(super) struct Facing(pub Direction);

impl<'de> Deserialize<'de> for Facing {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let index = OneOf { words: FACINGS }.deserialize(deserializer)?;
        Ok(Self(Direction::ALL[index]))
    }
}

/// The words that the field `look` may hold.
pub(super) const LOOKS: &[&str] = &["Crypt", "Chapel", "Garden", "Library", Look::PLAIN];

/// The field `look`, in any letter case. It holds `None` for the plain look.
pub(super) struct LookField(pub Option<Look>);

impl<'de> Deserialize<'de> for LookField {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let index = OneOf { words: LOOKS }.deserialize(deserializer)?;
        Ok(Self(Look::named(LOOKS[index])))
    }
}

/// The field `placement`, in any letter case.
pub(super) struct PlacementField(pub Placement);

/// The names of the placements, those without fields first.
const PLACEMENTS: &[&str] = &["InOrder", "Safest", "Random"];

/// The reader of a placement, and of the fields of `Random`.
struct PlacementVisitor;

impl<'de> Visitor<'de> for PlacementVisitor {
    type Value = Placement;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&one_of(&["InOrder", "Safest", "Random(seed: 7)"]).text())
    }

    fn visit_enum<A: EnumAccess<'de>>(self, data: A) -> Result<Placement, A::Error> {
        let (index, variant) = data.variant_seed(OneOf { words: PLACEMENTS })?;
        match [Placement::InOrder, Placement::Safest].get(index) {
            Some(&plain) => variant.unit_variant().map(|()| plain),
            None => variant.struct_variant(&["seed"], self),
        }
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<Placement, A::Error> {
        fields
            .next_key_seed(OneOf { words: &["seed"] })?
            .ok_or_else(|| Error::missing_field("seed"))?;
        Ok(Placement::Random { seed: fields.next_value()? })
    }
}

impl<'de> Deserialize<'de> for PlacementField {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_enum("Placement", PLACEMENTS, PlacementVisitor).map(Self)
    }
}
