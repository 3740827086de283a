//! Splitting a script into tokens. This never fails, so that broken scripts are highlighted too.

use std::{iter, ops::Range};

pub(crate) use super::kind::Kind;
use super::vocabulary::{Language, look_up};

/// The letters that a label begins with, for *player* and *jugador*.
pub(super) const LABEL_LETTERS: [char; 4] = ['p', 'P', 'j', 'J'];

/// The number of a text's first tokens by which its language is judged.
const MAX_JUDGED_TOKENS: usize = 1000;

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

impl Language {
    /// Returns the language of most of a text's words, or of its first if they are evenly split.
    /// Returns `None` if it has none. It need not parse.
    pub(super) fn of_text(text: &str) -> Option<Self> {
        let tokens = code_tokens(text).take(MAX_JUDGED_TOKENS);
        let words = tokens.filter_map(|token| look_up(&text[token.bytes]));
        let languages: Vec<Self> = words.map(|(language, _)| language).collect();
        let first = *languages.first()?;
        let others = languages.iter().filter(|&&language| language != first).count();
        Some(if 2 * others > languages.len() { first.other() } else { first })
    }

    /// Returns the language of a text, or the reader's if it has no words yet.
    pub fn for_writing_in(text: &str) -> Self {
        Self::of_text(text).unwrap_or_else(Self::of_reader)
    }
}
