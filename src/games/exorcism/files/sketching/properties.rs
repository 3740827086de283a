//! Reading the properties of an imported map and of its objects. A property is a name with a text
//! value, as Tiled and LDtk have them.
//!
//! A value that makes no sense is left out, with a sentence for the user in `notices`.

use std::{collections::BTreeSet, ops::RangeInclusive};

use crate::{
    engine::wording::{closest_word, excerpt, quoted_list},
    formats::{
        export::WRITER_KEY,
        sketch::{Object, Properties},
    },
    games::exorcism::{
        files::{
            fields::{LOOKS, one_of},
            level_file::PinField,
            vocabulary::{FACING_NAMES, GUARD_FLAG},
        },
        rules::{Goal, Look, MAX_PLAYERS, Pin, Placement, PlayerCount},
    },
    grid::Direction,
    language::Message,
};

/// The properties that are suggested for a misspelt one.
const PROPERTIES: [&str; 10] =
    ["name", "author", "notes", "players", "placement", "seed", "goal", "look", "facing", "script"];
/// The least length, in bytes, of a name that is reported as a misspelling.
const MIN_MISSPELT_BYTES: usize = 5;
/// The properties of an actor that are read.
const OF_ACTOR: [&str; 5] =
    [FACING_NAMES[0], FACING_NAMES[1], FACING_NAMES[2], "script", GUARD_FLAG];
/// The properties of a map that are read.
const OF_MAP: [&str; 12] = [
    "name",
    "author",
    "notes",
    "players",
    "placement",
    "seed",
    "script",
    "goal",
    "par",
    "look",
    "pins",
    WRITER_KEY,
];

/// Returns the notice about a property whose value is not what is `expected`.
fn odd_value(name: &str, value: &str, expected: Message) -> Message {
    let value = excerpt(value, 32);
    message!("exorcism-import-odd-value", name, value, expected)
}

/// Returns the property `name` as `parse` reads it, or `None` if it is missing or blank. If `parse`
/// refuses it, the result is `None` too, and a notice says that it must be `expected`.
fn parsed<T>(
    properties: &Properties,
    name: &str,
    expected: Message,
    notices: &mut Vec<Message>,
    parse: impl FnOnce(&str) -> Option<T>,
) -> Option<T> {
    let stated =
        properties.get(name).map(|value| value.trim()).filter(|value| !value.is_empty())?;
    let value = parse(stated);
    if value.is_none() {
        notices.push(odd_value(name, stated, expected));
    }
    value
}

/// Returns the way that an object's properties say it faces, if they say. The error is the notice
/// about a value that is no direction.
pub(super) fn facing(object: &Object) -> Result<Option<Direction>, Message> {
    let mut answer = Ok(None);
    for name in FACING_NAMES {
        let Some(stated) = object.properties.get(name) else { continue };
        match stated.trim().to_lowercase().as_str() {
            "" => {}
            "up" | "north" => return Ok(Some(Direction::Up)),
            "right" | "east" => return Ok(Some(Direction::Right)),
            "down" | "south" => return Ok(Some(Direction::Down)),
            "left" | "west" => return Ok(Some(Direction::Left)),
            _ => answer = Err(odd_value(name, stated, one_of(&["up", "down", "left", "right"]))),
        }
    }
    answer
}

/// Returns the format version that Ghostwright put in a map when it exported it, or `None` if the
/// map comes from elsewhere.
pub(super) fn writer_version(properties: &Properties, notices: &mut Vec<Message>) -> Option<f64> {
    parsed(properties, WRITER_KEY, message!("exorcism-expected-version"), notices, |version| {
        version.parse().ok()
    })
}

/// Returns the placement of players that a map's properties ask for, which is `InOrder` by default.
pub(super) fn placement(properties: &Properties, notices: &mut Vec<Message>) -> Placement {
    let parse = |stated: &str| match stated.to_lowercase().replace([' ', '_', '-'], "").as_str() {
        "inorder" => Some(Placement::InOrder),
        "safest" => Some(Placement::Safest),
        "random" => Some(Placement::Random { seed: 1 }),
        _ => None,
    };
    match parsed(properties, "placement", one_of(&["InOrder", "Random", "Safest"]), notices, parse)
    {
        Some(Placement::Random { seed: usual }) => {
            let seed = parsed(
                properties,
                "seed",
                message!("exorcism-expected-whole-number"),
                notices,
                |seed| seed.parse().ok(),
            );
            Placement::Random { seed: seed.unwrap_or(usual) }
        }
        other => other.unwrap_or(Placement::InOrder),
    }
}

/// Returns the number of players that a map's properties ask for, if they do.
pub(super) fn players(properties: &Properties, notices: &mut Vec<Message>) -> Option<PlayerCount> {
    let parse = |stated: &str| PlayerCount::new(stated.trim_end_matches(".0").parse().ok()?);
    let expected = message!("exorcism-expected-players", most = MAX_PLAYERS);
    parsed(properties, "players", expected, notices, parse)
}

/// Returns the goal in rounds and the par in steps that a map's properties ask for, or `None` if
/// they give no goal.
pub(super) fn goal(properties: &Properties, notices: &mut Vec<Message>) -> Option<Goal> {
    let mut count = |name: &str, range: RangeInclusive<usize>| {
        let (least, most) = (range.start(), range.end());
        let expected = message!("exorcism-expected-count", name, least, most);
        parsed(properties, name, expected, notices, |stated| {
            stated.trim_end_matches(".0").parse().ok().filter(|number| range.contains(number))
        })
    };
    let rounds = count("goal", Goal::ROUNDS);
    let par = count("par", Goal::PARS);
    if rounds.is_none() && par.is_some() {
        notices.push(message!("exorcism-import-par-without-goal"));
    }
    Some(Goal { rounds: rounds?, par })
}

/// Returns the look that a map's properties ask for, or `None` for the plain one.
pub(super) fn look(properties: &Properties, notices: &mut Vec<Message>) -> Option<Look> {
    let expected = message!("exorcism-expected-one-of", words = LOOKS.join(", "));
    let parse = |stated: &str| LOOKS.iter().find(|name| name.eq_ignore_ascii_case(stated));
    Look::named(parsed(properties, "look", expected, notices, parse)?)
}

/// Returns whether a ghost's properties say that it is a guard.
pub(super) fn is_guard(ghost: &Object, notices: &mut Vec<Message>) -> bool {
    let parse = |stated: &str| match stated.to_lowercase().as_str() {
        "true" | "yes" | "1" => Some(true),
        "false" | "no" | "0" => Some(false),
        _ => None,
    };
    parsed(&ghost.properties, GUARD_FLAG, one_of(&["true", "false"]), notices, parse)
        .unwrap_or(false)
}

/// Returns the pinned games in a map's property `pins`, where an export wrote them as JSON.
pub(super) fn pins(properties: &Properties, notices: &mut Vec<Message>) -> Vec<Pin> {
    let parse = |json: &str| serde_json::from_str::<Vec<PinField>>(json).ok();
    let fields = parsed(properties, "pins", message!("exorcism-expected-pins"), notices, parse);
    fields.into_iter().flatten().map(Pin::from).collect()
}

/// Returns the notices about the properties that are not read: one for each whose name is nearly
/// one of [`PROPERTIES`], and one for all the rest.
pub(super) fn unknown_names(objects: &[Object], of_map: &Properties) -> Vec<Message> {
    let of_objects = objects.iter().flat_map(|object| unread(&object.properties, &OF_ACTOR));
    let names: BTreeSet<&str> = of_objects.chain(unread(of_map, &OF_MAP)).collect();
    let mut notices = Vec::new();
    let mut others = Vec::new();
    for name in names {
        match misspelling(name).filter(|_| notices.len() < PROPERTIES.len()) {
            Some(notice) => notices.push(notice),
            None => others.push(name),
        }
    }
    if !others.is_empty() {
        notices.push(message!("exorcism-import-unknown-properties", names = quoted_list(&others)));
    }
    notices
}

/// Returns the names of those properties that are not among the `known`.
fn unread<'a>(properties: &'a Properties, known: &[&str]) -> impl Iterator<Item = &'a str> {
    properties.keys().map(String::as_str).filter(|name| !known.contains(name))
}

/// Returns a notice if a name is nearly one of [`PROPERTIES`].
fn misspelling(name: &str) -> Option<Message> {
    let meant = closest_word(name, PROPERTIES)?;
    if meant == name || name.len() < MIN_MISSPELT_BYTES {
        return None;
    }
    Some(message!("exorcism-import-misspelt-property", name = excerpt(name, 32), meant))
}
