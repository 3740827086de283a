//! Splitting a script into tokens. This never fails, so that broken scripts are highlighted too.

use std::{iter, ops::Range};

use super::vocabulary::look_up;
use crate::games::exorcism::rules::Action;

/// The letters that a label begins with, for *player* and *jugador*.
pub(super) const LABEL_LETTERS: [char; 4] = ['p', 'P', 'j', 'J'];

/// The kind of a token, with its meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Action(Action),
    /// The word `repeat`, or `repetir`.
    Repeat,
    /// A count. One that is too large to hold becomes `usize::MAX`, which is past every limit.
    Number(usize),
    /// A player label such as `p2:` or `j2:`, with its number as written.
    Label(usize),
    /// The `{` that opens a block.
    Open,
    /// The `}` that closes a block.
    Close,
    /// The text from `#` or `//` to the end of the line.
    Comment,
    /// Anything that the language does not have.
    Unknown,
}

/// One word, number, brace or comment of a script.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Token {
    pub kind: Kind,
    /// The token's place in the text.
    pub bytes: Range<usize>,
}

/// Returns the tokens of a text, in order.
pub(crate) fn tokens(text: &str) -> impl Iterator<Item = Token> {
    let mut position = 0;
    iter::from_fn(move || {
        let start = position + text[position..].find(|letter| !is_separator(letter))?;
        let token = token_at(text, start);
        position = token.bytes.end;
        Some(token)
    })
}

/// Returns the tokens of a text that are not comments.
pub(super) fn code_tokens(text: &str) -> impl Iterator<Item = Token> {
    tokens(text).filter(|token| token.kind != Kind::Comment)
}

/// Returns whether a character only separates tokens.
pub(super) fn is_separator(letter: char) -> bool {
    // The last two are invisible spaces that Unicode does not class as white space.
    letter.is_whitespace() || matches!(letter, ',' | ';' | '\u{200b}' | '\u{feff}')
}

/// Returns the token that begins at the byte `start`, which must not be a separator.
fn token_at(text: &str, start: usize) -> Token {
    let rest = &text[start..];
    let token = |kind, length| Token { kind, bytes: start..start + length };
    match rest.as_bytes() {
        [b'#', ..] | [b'/', b'/', ..] => {
            token(Kind::Comment, rest.find(['\n', '\r']).unwrap_or(rest.len()))
        }
        [b'{', ..] => token(Kind::Open, 1),
        [b'}', ..] => token(Kind::Close, 1),
        [b':' | b'/', ..] => token(Kind::Unknown, 1),
        _ => {
            let (word, after) = rest.split_at(rest.find(ends_word).unwrap_or(rest.len()));
            if let Some(player) = word.strip_prefix(LABEL_LETTERS).and_then(parse_number)
                && let Some(after_colon) = after.trim_start_matches([' ', '\t']).strip_prefix(':')
            {
                return token(Kind::Label(player), rest.len() - after_colon.len());
            }
            token(classify(word), word.len())
        }
    }
}

/// Returns whether a character cannot be part of a word.
fn ends_word(letter: char) -> bool {
    is_separator(letter) || matches!(letter, '{' | '}' | '#' | '/' | ':')
}

/// Returns the kind of a word that is not a label.
fn classify(word: &str) -> Kind {
    let meaning = || look_up(word).map(|(_, kind)| kind);
    parse_number(word).map(Kind::Number).or_else(meaning).unwrap_or(Kind::Unknown)
}

/// Returns the value of a word that is all digits, or `usize::MAX` if it is too large.
fn parse_number(word: &str) -> Option<usize> {
    let is_number = !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| word.parse().unwrap_or(usize::MAX))
}
