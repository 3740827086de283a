//! The names and the properties by which a map's author says what is a wall.
//!
//! Words are listed in lower case and in the singular.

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
/// The words of a flag that is true of the floor.
const FLOOR_FLAGS: [&str; 3] = ["walkable", "passable", "traversable"];
/// The words of a property whose number is a quantity and no flag, as in `wall_height`.
const QUANTITIES: [&str; 9] =
    ["damage", "group", "health", "height", "id", "index", "style", "variant", "width"];

/// Returns the words of a name, in lower case and without a final `s`.
fn words_of(name: &str) -> Vec<String> {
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
    singular.take(64).map(String::from).collect()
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

/// Returns whether a name is that of something to walk into or through, such as `door`.
pub(super) fn names_a_passage(name: &str) -> bool {
    has_any(&words_of(name), &PASSAGE_WORDS)
}

/// What the properties of a layer, a tile or an object say about it. Of several, the greatest holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Flag {
    #[default]
    Unstated,
    /// It lets some things through, as with `collide_bullets = false`.
    PartlyOpen,
    Open,
    Solid,
}

impl Flag {
    /// Returns what one property says, given its name as it was written and its value as text.
    pub fn of_property(name: &str, value: &str) -> Self {
        let words = words_of(name);
        let is_negated = has_any(&words, &DENIALS);
        let is_about_floor = has_any(&words, &FLOOR_FLAGS);
        let is_blocking = matches!(words.join(" ").as_str(), "block" | "block movement");
        if matches!(name.trim().to_lowercase().as_str(), "type" | "class" | "kind") {
            return if names_a_wall(value) { Self::Solid } else { Self::Unstated };
        }
        if !is_about_floor && !is_blocking && !sounds_solid(name) {
            return Self::Unstated;
        }
        let is_quantity = has_any(&words, &QUANTITIES);
        let Some(is_set) = truth_of(value, is_quantity) else { return Self::Unstated };
        let is_solid = if is_about_floor { is_set == is_negated } else { is_set };
        if is_solid {
            Self::Solid
        } else if is_about_floor || is_blocking || names_a_wall(name) {
            Self::Open
        } else {
            Self::PartlyOpen
        }
    }
}

/// Returns whether a flag's value is true or false, if it is either. A number is true unless it is
/// 0, and is neither if it `is_quantity`.
fn truth_of(value: &str, is_quantity: bool) -> Option<bool> {
    match value.trim().to_lowercase().as_str() {
        "true" | "yes" | "y" | "on" | "all" | "full" | "occupied" => Some(true),
        "false" | "no" | "n" | "off" | "none" | "floor" | "free" | "ground" | "empty" => {
            Some(false)
        }
        _ if sounds_solid(value) => Some(true),
        _ if is_quantity => None,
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
        ] {
            assert_eq!(Flag::of_property(name, value), flag, "{name} = {value}");
        }
    }
}
