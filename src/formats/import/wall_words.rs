//! Recognises the names and the properties by which a map's author says what is a wall.
//!
//! Words are listed as [`words_of`] leaves them: in lower case and without a final `s`, so `boxes`
//! is `boxe`. A *flag* is a property that is true or false, such as `solid`.

/// The words that mark a layer, a tile, an object or a value as walls.
const SOLID_WORDS: [&str; 15] = [
    "wall",
    "collision",
    "collide",
    "collider",
    "collidable",
    "colliding",
    "solid",
    "obstacle",
    "barrier",
    "blocked",
    "blocker",
    "blocking",
    "impassable",
    "unpassable",
    "unwalkable",
];
/// The words that deny the rest of a name.
const DENIALS: [&str; 4] = ["no", "non", "not", "old"];
/// The words that may follow a word for walls and still leave it a wall, as in `collision box`.
const QUALIFIERS: [&str; 26] = [
    "area",
    "block",
    "body",
    "bottom",
    "box",
    "boxe",
    "east",
    "flag",
    "inner",
    "layer",
    "left",
    "line",
    "map",
    "north",
    "object",
    "outer",
    "polygon",
    "rect",
    "rectangle",
    "right",
    "shape",
    "south",
    "tile",
    "top",
    "west",
    "zone",
];
/// The words for something that is walked into or through.
const PASSAGE_WORDS: [&str; 8] =
    ["door", "event", "exit", "portal", "sensor", "teleport", "trigger", "warp"];
/// The words in the name of a flag that is true for the floor.
const FLOOR_FLAGS: [&str; 3] = ["walkable", "passable", "traversable"];
/// The words of a layer's name that suggest a floor, though its tiles might be solid.
/// `gra` is what is left of `grass`.
const FLOOR_HINTS: [&str; 16] = [
    "background",
    "bg",
    "boden",
    "carpet",
    "dirt",
    "floor",
    "fondo",
    "gra",
    "ground",
    "path",
    "pavement",
    "piso",
    "road",
    "sand",
    "sol",
    "suelo",
];
/// The words that add nothing to the name of a flag, as in `isSolid`. `i` and `ha` are what is left
/// of `is` and `has`.
const FLAG_FILLERS: [&str; 6] = ["be", "can", "enabled", "flag", "ha", "i"];
/// The words that confine a flag to one side, as in `collide_left`.
const SIDES: [&str; 10] =
    ["bottom", "down", "east", "left", "north", "right", "south", "top", "up", "west"];
/// The words that make a property irrelevant: it is about something near a wall, as `next_to_wall`
/// is, or only about looks.
const ASIDES: [&str; 12] = [
    "adjacent", "against", "behind", "beside", "color", "colour", "debug", "ignore", "near",
    "next", "shadow", "under",
];

/// Returns the words of a name, in lower case and without a final `s`.
pub(super) fn words_of(name: &str) -> Vec<String> {
    let mut spaced = String::new();
    for (at, letter) in name.char_indices() {
        // Words may be parted by a capital alone, as in `isSolid`.
        if letter.is_uppercase() && name[..at].ends_with(char::is_lowercase) {
            spaced.push(' ');
        }
        spaced.extend(letter.to_lowercase());
    }
    let words = spaced.split(|letter: char| !letter.is_alphabetic());
    let singular = words.map(|word| word.trim_end_matches('s')).filter(|word| !word.is_empty());
    // A name that is longer than any that people write is judged by its start.
    singular.take(64).flat_map(split_denial).map(String::from).collect()
}

/// Returns the two words of one such as `nocollision`, or else the word itself.
fn split_denial(word: &str) -> Vec<&str> {
    let parts = |denial: &'static str| {
        let rest = word.strip_prefix(denial)?;
        (SOLID_WORDS.contains(&rest) || FLOOR_FLAGS.contains(&rest)).then(|| vec![denial, rest])
    };
    DENIALS.into_iter().find_map(parts).unwrap_or_else(|| vec![word])
}

/// Returns whether any of some words is in a list.
fn has_any(words: &[String], list: &[&str]) -> bool {
    words.iter().any(|word| list.contains(&word.as_str()))
}

/// Returns whether a name has a word for walls in it, and none that denies it. So `Walls` and
/// `isSolid` do, and `no_collision` and `old walls` do not.
pub(super) fn sounds_solid(name: &str) -> bool {
    let words = words_of(name);
    has_any(&words, &SOLID_WORDS) && !has_any(&words, &DENIALS)
}

/// Returns whether a name is that of a wall itself, as `north wall` and `CollisionBox` are, and not
/// of something that goes with one, as `wall torch` is.
pub(super) fn names_a_wall(name: &str) -> bool {
    let words = words_of(name);
    let is_noun = |word: &&String| word.len() > 1 && !QUALIFIERS.contains(&word.as_str());
    words.iter().rfind(is_noun).is_some_and(|noun| SOLID_WORDS.contains(&noun.as_str()))
        && !has_any(&words, &DENIALS)
}

/// Returns whether a name says that it is not of walls, as `no_collision` does.
pub(super) fn denies_walls(name: &str) -> bool {
    let words = words_of(name);
    has_any(&words, &SOLID_WORDS) && has_any(&words, &DENIALS)
}

/// Returns whether a name says that its cells are the ones to walk on, as `Walkable` does.
pub(super) fn names_the_walkable(name: &str) -> bool {
    let words = words_of(name);
    has_any(&words, &FLOOR_FLAGS) && !has_any(&words, &DENIALS)
}

/// Returns whether a name suggests a floor, as `Grass` and `no_collision` do.
pub(super) fn hints_at_floor(name: &str) -> bool {
    let words = words_of(name);
    if has_any(&words, &SOLID_WORDS) { is_negated(&words) } else { has_any(&words, &FLOOR_HINTS) }
}

/// Returns whether some words include `no`, `non` or `not`. Unlike in [`DENIALS`], `old` does not
/// count.
fn is_negated(words: &[String]) -> bool {
    has_any(words, &["no", "non", "not"])
}

/// Returns whether a name is that of something to walk into or through, such as `door`.
pub(super) fn names_a_passage(name: &str) -> bool {
    has_any(&words_of(name), &PASSAGE_WORDS)
}

/// What the properties of a layer, a tile or an object say about whether it is solid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Flag {
    /// They say nothing about it.
    #[default]
    Unstated,
    /// It lets some things through, as with `collide_bullets = false`.
    PartlyOpen,
    /// It is not solid, as with `solid = false`.
    Open,
    /// It is a wall, as with `solid = true`.
    Solid,
}

impl Flag {
    /// Returns what some properties say together, given each one's name as it was written and its
    /// value as text.
    pub fn of_properties<'a>(properties: impl IntoIterator<Item = (&'a str, String)>) -> Self {
        let claims = properties.into_iter().filter_map(|(name, value)| Claim::of(name, &value));
        match claims.max() {
            None => Self::Unstated,
            Some(Claim::PartlyOpen) => Self::PartlyOpen,
            Some(Claim::Open | Claim::Sensor) => Self::Open,
            Some(Claim::LooselySolid | Claim::Solid) => Self::Solid,
        }
    }
}

/// What one property says about being a wall. If there are several, the one that is listed last
/// here wins.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Claim {
    /// A false flag with other words in its name, such as `collide_bullets`.
    PartlyOpen,
    /// A true flag with other words in its name, or a type that is a word for walls.
    LooselySolid,
    /// It is not solid, as with `solid = false` or `walkable = true`.
    Open,
    /// It is solid, as with `solid = true` or `walkable = false`.
    Solid,
    /// It reports collisions and stops nothing, as with `sensor = true`.
    Sensor,
}

impl Claim {
    /// Returns what a property says, if anything.
    fn of(name: &str, value: &str) -> Option<Self> {
        if matches!(name.trim().to_lowercase().as_str(), "type" | "class" | "kind") {
            return names_a_wall(value).then_some(Self::LooselySolid);
        }
        let mut words = words_of(name);
        words.retain(|word| !FLAG_FILLERS.contains(&word.as_str()));
        match words.join(" ").as_str() {
            "sensor" => return truth_of(value, true)?.then_some(Self::Sensor),
            "trigger" => return truth_of(value, false)?.then_some(Self::Open),
            "block" | "block movement" => return truth_of(value, true).map(Self::plain),
            _ if has_any(&words, &ASIDES) || has_any(&words, &["old"]) => return None,
            _ => {}
        }
        let is_set = truth_of(value, may_be_number(&words, value))?;
        if has_any(&words, &FLOOR_FLAGS) {
            return Some(Self::plain(is_set == is_negated(&words)));
        }
        if !has_any(&words, &SOLID_WORDS) {
            return None;
        }
        if is_negated(&words) {
            return is_set.then_some(Self::Open);
        }
        let is_plain = |word: &String| {
            [&SOLID_WORDS[..], &QUALIFIERS, &SIDES].iter().any(|list| list.contains(&word.as_str()))
        };
        Some(match is_set {
            true if words.iter().all(is_plain) => Self::Solid,
            true => Self::LooselySolid,
            false if names_a_wall(name) && !has_any(&words, &SIDES) => Self::Open,
            false => Self::PartlyOpen,
        })
    }

    /// Returns the claim of a flag that is about nothing else.
    fn plain(is_solid: bool) -> Self {
        if is_solid { Self::Solid } else { Self::Open }
    }
}

/// Returns whether a number is a flag under a name of these words, as in `collides = 2` and
/// `player_collision = 1`, and not a quantity, as in `collision_layer = 1` and `max_walls = 4`.
fn may_be_number(words: &[String], value: &str) -> bool {
    let mut nouns = words.iter().map(String::as_str).filter(|word| !SIDES.contains(word));
    let is_flag_word = |word| SOLID_WORDS.contains(&word) || FLOOR_FLAGS.contains(&word);
    nouns.next_back().is_some_and(is_flag_word)
        && (nouns.next().is_none() || matches!(value.trim(), "0" | "1"))
}

/// Returns whether a flag's value means true or false, or `None` if it means neither. If
/// `may_be_number` is set, a number is true unless it is 0.
fn truth_of(value: &str, may_be_number: bool) -> Option<bool> {
    match value.trim().to_lowercase().as_str() {
        "true" | "yes" | "y" | "on" | "all" | "full" | "occupied" => Some(true),
        "false" | "no" | "n" | "off" | "none" | "floor" | "free" | "ground" | "empty" => {
            Some(false)
        }
        _ if sounds_solid(value) => Some(true),
        _ if !may_be_number => None,
        number => number.parse::<f64>().ok().map(|number| number != 0.0),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_solid_by_its_whole_words() {
        assert_eq!(
            ["Wallpaper", "non-solid", "isSolid", "Outer_walls2"].map(sounds_solid),
            [false, false, true, true]
        );
    }

    #[test]
    fn what_goes_with_a_wall_is_not_one() {
        assert_eq!(
            ["wall torch", "WallSwitch", "north wall", "CollisionBoxes", "wall_b2"]
                .map(names_a_wall),
            [false, false, true, true, true]
        );
    }

    #[test]
    fn a_flag_is_read_as_a_boolean_a_number_or_a_word() {
        for (name, value, flag) in [
            ("isSolid", "True", Flag::Solid),
            ("collides", "2", Flag::Solid),
            ("blocked", " yes", Flag::Solid),
            ("block_movement", "1", Flag::Solid),
            ("type", "Wall", Flag::Solid),
            ("walkable", "false", Flag::Solid),
            ("not_walkable", "true", Flag::Solid),
            ("walkable", "1", Flag::Open),
            ("solid", "0.0", Flag::Open),
            ("collision", "none", Flag::Open),
            ("collide_bullets", "false", Flag::PartlyOpen),
            ("wall_height", "3", Flag::Unstated),
            ("solid", "player", Flag::Unstated),
            ("shiny", "true", Flag::Unstated),
            ("collision_layer", "1", Flag::Unstated),
            ("collisionMask", "0", Flag::Unstated),
            ("max_walls", "4", Flag::Unstated),
            ("player_collision", "1", Flag::Solid),
            ("nearWall", "true", Flag::Unstated),
            ("nocollision", "true", Flag::Open),
            ("isTrigger", "true", Flag::Open),
            ("isSensor", "false", Flag::Unstated),
        ] {
            assert_eq!(Flag::of_properties([(name, value.into())]), flag, "{name} = {value}");
        }
    }

    #[test]
    fn a_plain_flag_beats_a_loose_one_and_a_sensor_beats_both() {
        for properties in [
            [("collides", "false"), ("castleWall", "true")],
            [("collides", "false"), ("type", "wall")],
            [("collides", "true"), ("isSensor", "true")],
        ] {
            let flag = Flag::of_properties(properties.map(|(name, value)| (name, value.into())));
            assert_eq!(flag, Flag::Open, "{properties:?}");
        }
    }
}
