//! Splits a script into tokens. It never fails, so that broken scripts are highlighted too.

use std::ops::Range;

use crate::{games::exorcism::rules::Action, grid::Direction};

/// Every word for an action. The English ones come first.
pub(super) const VOCABULARY: [(&str, Action); 15] = [
    ("up", Action::Move(Direction::Up)),
    ("down", Action::Move(Direction::Down)),
    ("left", Action::Move(Direction::Left)),
    ("right", Action::Move(Direction::Right)),
    ("fire", Action::Fire),
    ("wait", Action::Wait),
    ("shoot", Action::Fire),
    ("arriba", Action::Move(Direction::Up)),
    ("abajo", Action::Move(Direction::Down)),
    ("izquierda", Action::Move(Direction::Left)),
    ("derecha", Action::Move(Direction::Right)),
    ("disparar", Action::Fire),
    ("esperar", Action::Wait),
    ("nada", Action::Wait),
    ("pasar", Action::Wait),
];

/// Where the Spanish words begin in [`VOCABULARY`].
pub(super) const FIRST_SPANISH: usize = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Action(Action),
    Repeat,
    /// Saturates, as any count that large is past the limits.
    Number(usize),
    /// `p2:`, with its number.
    Label(usize),
    Open,
    Close,
    Comment,
    Unknown,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Token {
    pub kind: Kind,
    pub bytes: Range<usize>,
}

pub(super) fn is_separator(letter: char) -> bool {
    // The last two are invisible spaces that Unicode does not class as white space.
    letter.is_whitespace() || matches!(letter, ',' | ';' | '\u{200b}' | '\u{feff}')
}

fn number(digits: &str) -> Option<usize> {
    let all_digits = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    all_digits.then(|| digits.parse().unwrap_or(usize::MAX))
}

fn classify(word: &str) -> Kind {
    if let Some(&(_, action)) = VOCABULARY.iter().find(|(name, _)| name.eq_ignore_ascii_case(word))
    {
        Kind::Action(action)
    } else if word.eq_ignore_ascii_case("repeat") {
        Kind::Repeat
    } else {
        number(word).map_or(Kind::Unknown, Kind::Number)
    }
}

/// The token at the start of `rest`, which begins with no separator, and its length.
fn first_token(rest: &str) -> (Kind, usize) {
    match rest.as_bytes() {
        [b'#', ..] | [b'/', b'/', ..] => {
            (Kind::Comment, rest.find(['\n', '\r']).unwrap_or(rest.len()))
        }
        [b'{', ..] => (Kind::Open, 1),
        [b'}', ..] => (Kind::Close, 1),
        [b':' | b'/', ..] => (Kind::Unknown, 1),
        _ => {
            let ends_word = |c: char| is_separator(c) || matches!(c, '{' | '}' | '#' | '/' | ':');
            let (word, after) = rest.split_at(rest.find(ends_word).unwrap_or(rest.len()));
            if let Some(player) = word.strip_prefix(['p', 'P']).and_then(number)
                && let Some(beyond) = after.trim_start_matches([' ', '\t']).strip_prefix(':')
            {
                return (Kind::Label(player), rest.len() - beyond.len());
            }
            (classify(word), word.len())
        }
    }
}

pub(crate) fn tokens(text: &str) -> impl Iterator<Item = Token> {
    let mut position = 0;
    std::iter::from_fn(move || {
        let start = position + text[position..].find(|letter| !is_separator(letter))?;
        let (kind, length) = first_token(&text[start..]);
        position = start + length;
        Some(Token { kind, bytes: start..position })
    })
}
