//! What a file leaves open, and the user's answers.

use crate::{
    engine::wording::excerpt,
    formats::{
        FormatError,
        error::{Question, Topic},
    },
    games::chess::rules::Language,
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Choices {
    pub level: Option<String>,
    pub layer: Option<String>,
    /// The values that are walls. Every other is free.
    pub walls: Vec<String>,
    /// Of a picture, in pixels.
    pub cell_size: Option<usize>,
    /// Of the moves in a PGN file.
    pub letters: Language,
}

impl Choices {
    /// As the only wall, it makes any map ask which of its values are.
    pub const NO_VALUE: &str = "\0";

    pub fn with(mut self, topic: Topic, answer: &str) -> Self {
        match topic {
            Topic::Level => self.level = Some(answer.into()),
            Topic::Layer => self.layer = Some(answer.into()),
            Topic::Wall => self.walls = vec![answer.into()],
        }
        self
    }

    /// Finds the chosen level by its name, the end of its path, or its number from 1.
    pub fn pick_level(&self, names: &[String]) -> Result<usize, FormatError> {
        match (&self.level, names.len()) {
            (_, 0) => Err(FormatError::new("it has no levels")),
            (None, 1) => Ok(0),
            (chosen, _) => pick(Topic::Level, chosen.as_deref(), names),
        }
    }

    /// Unless one is chosen, it takes the only layer that has anything in it, or the only one of
    /// those that is named as walls are.
    pub(super) fn pick_layer(
        &self,
        layers: &[(String, bool)],
        notices: &mut Vec<String>,
    ) -> Result<usize, FormatError> {
        let names: Vec<String> = layers.iter().map(|(name, _)| name.clone()).collect();
        let filled: Vec<usize> = (0..layers.len()).filter(|&index| layers[index].1).collect();
        let own_name = |index: usize| names[index].rsplit('/').next().unwrap_or_default();
        let walled: Vec<usize> =
            filled.iter().copied().filter(|&index| sounds_solid(own_name(index))).collect();
        match (&self.layer, &filled[..], &walled[..]) {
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

pub(super) fn sounds_solid(name: &str) -> bool {
    const WORDS: [&str; 9] = [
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
    // Words may be parted by a capital alone, as in `isSolid`.
    let spaced = name.char_indices().flat_map(|(at, letter)| {
        let begins_word = letter.is_uppercase() && name[..at].ends_with(char::is_lowercase);
        begins_word.then_some(' ').into_iter().chain(letter.to_lowercase())
    });
    let spaced: String = spaced.collect();
    let words = || spaced.split(|letter: char| !letter.is_alphabetic());
    words().any(|word| WORDS.contains(&word.trim_end_matches('s')))
        && !words().any(|word| matches!(word, "no" | "non" | "not" | "old"))
}

fn pick(topic: Topic, chosen: Option<&str>, names: &[String]) -> Result<usize, FormatError> {
    let noun = topic.name();
    let mut seen = std::collections::HashSet::new();
    let numbered = |(name, number): (&String, usize)| {
        if seen.insert(name.to_lowercase()) { name.clone() } else { format!("{name} ({number})") }
    };
    let candidates: Vec<String> = names.iter().zip(1..).map(numbered).collect();
    let Some(chosen) = chosen else {
        let cause = format!("it has {} {noun}s", names.len());
        return Err(Question { topic, candidates }.ask(&cause));
    };
    let only = |matches: &dyn Fn(&str) -> bool| {
        let mut found =
            (0..names.len()).filter(|&index| matches(&candidates[index].to_lowercase()));
        found.next().filter(|_| found.next().is_none())
    };
    let wanted = chosen.to_lowercase();
    only(&|name| name == wanted)
        .or_else(|| only(&|name| name.rsplit('/').next() == Some(&wanted)))
        .or_else(|| {
            chosen.parse::<usize>().ok()?.checked_sub(1).filter(|&index| index < names.len())
        })
        .ok_or_else(|| {
            Question { topic, candidates }
                .ask(&format!("no one {noun} is named `{}`", excerpt(chosen, 60)))
        })
}
