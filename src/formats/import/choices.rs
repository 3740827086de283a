//! What a file leaves open, and the user's answers.

use std::collections::HashSet;

use crate::{
    analysis::OptionValues,
    engine::wording::excerpt,
    formats::{
        FormatError,
        error::{Question, Topic},
    },
};

/// The words that mark a layer, a tile or a value as walls, in the singular.
const SOLID_WORDS: [&str; 9] = [
    "wall",
    "collision",
    "collide",
    "collider",
    "collidable",
    "solid",
    "obstacle",
    "blocked",
    "impassable",
];

/// The user's answers about how to read a file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Choices {
    /// The level to read, of a file that has several.
    pub level: Option<String>,
    /// The layer that holds the walls.
    pub layer: Option<String>,
    /// The values that are walls. If there are any, every other value is free.
    pub walls: Vec<String>,
    /// The side of a cell in a picture, in pixels.
    pub cell_size: Option<usize>,
    /// The values of the games' options for reading moves.
    pub notation: OptionValues,
}

/// A layer that may hold the walls.
pub(super) struct LayerSummary {
    /// Its name, after those of its groups, with `/` between.
    pub name: String,
    /// Whether anything is drawn in it.
    pub is_filled: bool,
}

impl Choices {
    /// A value that no cell holds. As the only wall, it makes any map ask which values are walls.
    pub const NO_VALUE: &str = "\0";

    /// Returns the choices with one question answered.
    pub fn with(mut self, topic: Topic, answer: &str) -> Self {
        match topic {
            Topic::Level => self.level = Some(answer.into()),
            Topic::Layer => self.layer = Some(answer.into()),
            Topic::Wall => self.walls = vec![answer.into()],
            Topic::Letters => self.notation.set(topic.name(), answer.into()),
        }
        self
    }

    /// Returns the index of the chosen level, or of the only one.
    pub fn pick_level(&self, names: &[String]) -> Result<usize, FormatError> {
        match (&self.level, names.len()) {
            (_, 0) => Err(FormatError::new("it has no levels")),
            (None, 1) => Ok(0),
            (chosen, _) => pick(Topic::Level, chosen.as_deref(), names),
        }
    }

    /// Returns the index of the chosen layer. If none is chosen, it takes the only layer that has
    /// anything in it, or the only one of those that is named as walls are. That last guess adds a
    /// line for the user to `notices`.
    pub(super) fn pick_layer(
        &self,
        layers: &[LayerSummary],
        notices: &mut Vec<String>,
    ) -> Result<usize, FormatError> {
        let names: Vec<String> = layers.iter().map(|layer| layer.name.clone()).collect();
        let filled: Vec<usize> =
            (0..layers.len()).filter(|&index| layers[index].is_filled).collect();
        let solid: Vec<usize> = filled
            .iter()
            .copied()
            .filter(|&index| sounds_solid(last_part(&names[index])))
            .collect();
        match (&self.layer, &filled[..], &solid[..]) {
            (None, [], _) => Ok(0),
            (None, &[only], _) => Ok(only),
            (None, _, &[only]) => {
                notices.push(format!(
                    "The walls are the layer `{}`; the other layers were left out",
                    excerpt(&names[only], 60)
                ));
                Ok(only)
            }
            (chosen, ..) => pick(Topic::Layer, chosen.as_deref(), &names),
        }
    }
}

/// Returns what follows the last `/` of a name.
fn last_part(name: &str) -> &str {
    name.rsplit('/').next().unwrap_or_default()
}

/// Returns whether a name has a word for walls in it, and none that denies it. So `Walls` and
/// `isSolid` do, and `no_collision` and `old walls` do not.
pub(super) fn sounds_solid(name: &str) -> bool {
    let mut spaced = String::new();
    for (at, letter) in name.char_indices() {
        // Words may be parted by a capital alone, as in `isSolid`.
        if letter.is_uppercase() && name[..at].ends_with(char::is_lowercase) {
            spaced.push(' ');
        }
        spaced.extend(letter.to_lowercase());
    }
    let words = || spaced.split(|letter: char| !letter.is_alphabetic());
    words().any(|word| SOLID_WORDS.contains(&word.trim_end_matches('s')))
        && !words().any(|word| matches!(word, "no" | "non" | "not" | "old"))
}

/// Finds the chosen one of some names: by the whole name, its last part, or its number from 1.
/// Failing that, the error asks which it is.
fn pick(topic: Topic, chosen: Option<&str>, names: &[String]) -> Result<usize, FormatError> {
    let noun = topic.name();
    let candidates = with_repeats_numbered(names);
    let Some(chosen) = chosen else {
        let cause = format!("it has {} {noun}s", names.len());
        return Err(Question { topic, candidates }.ask(&cause));
    };
    let wanted = chosen.to_lowercase();
    let by_number = || chosen.parse::<usize>().ok()?.checked_sub(1).filter(|&at| at < names.len());
    let found = only_match(&candidates, |name| name == wanted)
        .or_else(|| only_match(&candidates, |name| last_part(name) == wanted))
        .or_else(by_number);
    found.ok_or_else(|| {
        let cause = format!("no one {noun} is named `{}`", excerpt(chosen, 60));
        Question { topic, candidates }.ask(&cause)
    })
}

/// Returns the names, with its number after each one that repeats an earlier one.
fn with_repeats_numbered(names: &[String]) -> Vec<String> {
    let mut seen = HashSet::new();
    let mut distinct = Vec::new();
    for (name, number) in names.iter().zip(1..) {
        let is_new = seen.insert(name.to_lowercase());
        distinct.push(if is_new { name.clone() } else { format!("{name} ({number})") });
    }
    distinct
}

/// Returns the index of the name that matches in lower case, if exactly one does.
fn only_match(names: &[String], matches: impl Fn(&str) -> bool) -> Option<usize> {
    let mut found = (0..names.len()).filter(|&index| matches(&names[index].to_lowercase()));
    match (found.next(), found.next()) {
        (Some(only), None) => Some(only),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::sounds_solid;

    #[test]
    fn a_name_is_solid_by_its_whole_words() {
        assert_eq!(
            ["Wallpaper", "non-solid", "isSolid", "Outer_walls2"].map(sounds_solid),
            [false, false, true, true]
        );
    }
}
