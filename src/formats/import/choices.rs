//! The user's answers to the questions that a file raises when it is imported, such as which of its
//! levels to read. An answer that is `None` or empty has not been given.

use std::collections::HashSet;

use crate::{
    analysis::OptionValues,
    engine::wording::excerpt,
    formats::{
        FormatError,
        error::{Question, Topic},
    },
};

/// Which game a file is to be a level of.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) enum GameChoice {
    /// The game that the file states, or for a map that states none, the first that takes maps.
    #[default]
    Usual,
    /// The game with this id. A file that is no map must be this game's.
    Named(String),
    /// The game that the file states. The user is asked about a map that states none.
    AskUnlessStated,
    /// The user is asked. The file must be a map.
    Ask,
}

/// The user's answers about how to read a file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Choices {
    pub game: GameChoice,
    /// The level to read, of a file that has several.
    pub level: Option<String>,
    /// The layers that hold the walls. Each item is one name, or several with commas between.
    pub layers: Vec<String>,
    /// The values that are walls. If there are any, every other value is free.
    pub walls: Vec<String>,
    /// The side of a cell in a picture, in pixels.
    pub cell_size: Option<usize>,
    /// The values of the games' options for reading moves.
    pub notation: OptionValues,
}

impl Choices {
    /// A value that no cell holds. Giving it as the only item of `walls` forces the questions: the
    /// import asks which layers hold the walls, if there are several, and which values are walls.
    pub const NO_VALUE: &str = "\0";

    /// Returns whether the user wants to be asked about the walls, even where they are clear.
    pub fn asks_again(&self) -> bool {
        self.walls == [Self::NO_VALUE]
    }

    /// Returns the choices with one question answered.
    pub fn with(mut self, topic: Topic, answer: &str) -> Self {
        match topic {
            Topic::Game => self.game = GameChoice::Named(answer.into()),
            Topic::Level => self.level = Some(answer.into()),
            Topic::Layer => self.layers = vec![answer.into()],
            Topic::Wall => self.walls = vec![answer.into()],
            Topic::Letters => self.notation.set(topic.name(), answer.into()),
        }
        self
    }

    /// Returns the index in `names` of the chosen level, or of the only one. If that is not clear,
    /// the error asks which to read.
    pub fn pick_level(&self, names: &[String]) -> Result<usize, FormatError> {
        match (&self.level, names.len()) {
            (_, 0) => Err(FormatError::new(message!("import-no-levels"))),
            (None, 1) => Ok(0),
            (chosen, _) => pick(chosen.as_deref(), names),
        }
    }
}

/// Returns what follows the last `/` of a name.
pub(super) fn last_part(name: &str) -> &str {
    name.rsplit('/').next().unwrap_or_default()
}

/// Returns the index in `names` of the chosen one. If none was chosen or it is not there, the error
/// asks the user to choose.
fn pick(chosen: Option<&str>, names: &[String]) -> Result<usize, FormatError> {
    let topic = Topic::Level;
    let candidates = with_repeats_numbered(names);
    let Some(chosen) = chosen else {
        let cause = message!("import-several-levels", count = names.len().to_string());
        return Err(Question { topic, candidates }.ask(cause));
    };
    find_name(chosen, &candidates).ok_or_else(|| {
        let cause = message!("import-no-such-level", name = excerpt(chosen, 60));
        Question { topic, candidates }.ask(cause)
    })
}

/// Returns the index of the name that `chosen` means: the whole name in any letter case, or else
/// what follows its last `/`, or else its number from 1. The names must be distinct.
pub(super) fn find_name(chosen: &str, names: &[String]) -> Option<usize> {
    let wanted = chosen.to_lowercase();
    let by_number = || chosen.parse::<usize>().ok()?.checked_sub(1).filter(|&at| at < names.len());
    only_match(names, |name| name == wanted)
        .or_else(|| only_match(names, |name| last_part(name) == wanted))
        .or_else(by_number)
}

/// Returns the names made distinct: one that repeats an earlier one gets its position from 1 in
/// brackets.
pub(super) fn with_repeats_numbered(names: &[String]) -> Vec<String> {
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
