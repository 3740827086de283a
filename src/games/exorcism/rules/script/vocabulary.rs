//! The words of scripts, in English and in Spanish.
//!
//! Both languages are always read, even mixed, so a file means the same to everybody. They matter
//! only to what is written into a script, and to what is said about one.

use super::kind::Kind;
use crate::{games::exorcism::rules::Action, grid::Direction, language::Locale};

/// The English words, each with its meaning. Of several with one meaning, the first is written.
const ENGLISH: &[(&str, Kind)] = &[
    ("up", Kind::Action(Action::Move(Direction::Up))),
    ("down", Kind::Action(Action::Move(Direction::Down))),
    ("left", Kind::Action(Action::Move(Direction::Left))),
    ("right", Kind::Action(Action::Move(Direction::Right))),
    ("fire", Kind::Action(Action::Fire)),
    ("wait", Kind::Action(Action::Wait)),
    ("shoot", Kind::Action(Action::Fire)),
    ("repeat", Kind::Repeat),
];

/// The Spanish words, each with its meaning. Of several with one meaning, the first is written.
const SPANISH: &[(&str, Kind)] = &[
    ("arriba", Kind::Action(Action::Move(Direction::Up))),
    ("abajo", Kind::Action(Action::Move(Direction::Down))),
    ("izquierda", Kind::Action(Action::Move(Direction::Left))),
    ("derecha", Kind::Action(Action::Move(Direction::Right))),
    ("disparar", Kind::Action(Action::Fire)),
    ("esperar", Kind::Action(Action::Wait)),
    ("nada", Kind::Action(Action::Wait)),
    ("pasar", Kind::Action(Action::Wait)),
    ("repetir", Kind::Repeat),
];

/// A language that scripts can be written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Language {
    English,
    Spanish,
}

impl Language {
    /// Returns the one that the program is speaking, or English if scripts lack that.
    pub fn of_reader() -> Self {
        let is_spanish = Locale::current().code().split('-').next() == Some("es");
        if is_spanish { Self::Spanish } else { Self::English }
    }

    /// Returns the language of one of the words.
    pub(super) fn of_word(word: &str) -> Self {
        look_up(word).map_or(Self::English, |(language, _)| language)
    }

    /// Returns the language that it is not.
    pub(super) fn other(self) -> Self {
        match self {
            Self::English => Self::Spanish,
            Self::Spanish => Self::English,
        }
    }

    /// Returns its words, each with its meaning.
    pub(super) fn words(self) -> &'static [(&'static str, Kind)] {
        match self {
            Self::English => ENGLISH,
            Self::Spanish => SPANISH,
        }
    }

    /// Returns the word that it writes for an action or for `repeat`.
    pub(super) fn word_for(self, meaning: Kind) -> &'static str {
        self.words().iter().find(|&&(_, kind)| kind == meaning).map_or("", |&(word, _)| word)
    }

    /// Returns the word that it writes for an action.
    pub fn name(self, action: Action) -> &'static str {
        self.word_for(Kind::Action(action))
    }

    /// Returns as much of an action's word as tells it from the others.
    pub fn abbreviation(self, action: Action) -> &'static str {
        let letters = match self {
            Self::English => 1,
            Self::Spanish => 3,
        };
        &self.name(action)[..letters]
    }
}

/// Returns the language and the meaning of a word, in any letter case. A Spanish one may have
/// accents.
pub(super) fn look_up(word: &str) -> Option<(Language, Kind)> {
    if !word.is_ascii() {
        let plain = without_accents(word);
        return meaning_in(Language::Spanish, &plain);
    }
    meaning_in(Language::English, word).or_else(|| meaning_in(Language::Spanish, word))
}

/// Looks a word up in one language.
fn meaning_in(language: Language, word: &str) -> Option<(Language, Kind)> {
    let &(_, kind) = language.words().iter().find(|(name, _)| name.eq_ignore_ascii_case(word))?;
    Some((language, kind))
}

/// Returns a word in lower case, with no accents on its vowels.
pub(super) fn without_accents(word: &str) -> String {
    let plain = |letter| match letter {
        'á' | 'à' => Some('a'),
        'é' | 'è' => Some('e'),
        'í' | 'ì' => Some('i'),
        'ó' | 'ò' => Some('o'),
        'ú' | 'ù' | 'ü' => Some('u'),
        // Some systems write the same accents as marks that follow their letters.
        '\u{300}' | '\u{301}' | '\u{308}' => None,
        _ => Some(letter),
    };
    word.chars().flat_map(char::to_lowercase).filter_map(plain).collect()
}

/// Returns the word for an action, in the language and letter case of the word `model`.
pub(super) fn name_like(action: Action, model: &str) -> String {
    let name = Language::of_word(model).name(action);
    if !model.starts_with(char::is_uppercase) {
        name.to_owned()
    } else if model.ends_with(char::is_lowercase) {
        name[..1].to_uppercase() + &name[1..]
    } else {
        name.to_uppercase()
    }
}

/// Returns an action's name followed by its count, unless the count is 1.
pub(super) fn phrase(name: &str, count: usize) -> String {
    if count == 1 { name.to_owned() } else { format!("{name} {count}") }
}

/// Returns a phrase for each run of equal actions, in the language and letter case of `model`.
pub(super) fn phrases(actions: &[Action], model: &str) -> impl Iterator<Item = String> {
    let runs = actions.chunk_by(|a, b| a == b);
    runs.map(move |run| phrase(&name_like(run[0], model), run.len()))
}
