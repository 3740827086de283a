//! Reading our own English back, so that what was stored in it can be shown in any language.
//!
//! Records and files hold a few of our sentences and names, always in English, as every release
//! has written them. The messages for those have `-stored-` in their keys, and their English never
//! changes.

use std::{collections::HashMap, sync::LazyLock};

use fluent_syntax::ast::{Expression, InlineExpression, PatternElement};

use super::{
    locale::Locale,
    message::{Message, Value},
};

/// The keys of the messages that may be found stored. `build/` writes the list.
const STORED_KEYS: &[&str] = include!(concat!(env!("OUT_DIR"), "/stored_keys.rs"));
/// The length beyond which a text is not one of ours, in bytes.
const LONGEST_TEXT: usize = 2000;
/// The name of an argument that stands for digits alone, so that `Maze 7` is ours and a user's
/// `Maze of thorns` is not.
const DIGITS: &str = "digits";
/// The name of an argument that stands for a time or for another stored message, so that `Won in 9
/// steps` is ours and a user's `Won in style` is not.
const LENGTH: &str = "length";

/// One piece of a way in which a message can read.
#[derive(Clone)]
enum Piece {
    Words(&'static str),
    /// The place of the argument with this name.
    Argument(&'static str),
    /// No text, but the knowledge that the argument with this name chose this variant.
    Chosen(&'static str, &'static str),
}

/// Every way in which each stored message can read, with its key. Those with the most words of
/// their own come first, since they are the least likely to match by chance.
static READINGS: LazyLock<Vec<(&str, Vec<Piece>)>> = LazyLock::new(|| {
    let of_key = |&key| readings_of_message(key).into_iter().map(move |pieces| (key, pieces));
    let mut readings: Vec<_> = STORED_KEYS.iter().flat_map(of_key).collect();
    let length = |piece: &Piece| if let Piece::Words(words) = piece { words.len() } else { 0 };
    readings.sort_by_key(|(_, pieces)| std::cmp::Reverse(pieces.iter().map(length).sum::<usize>()));
    readings
});

impl Message {
    /// Returns [`level_words`] as a message.
    pub fn of_level_words(english: impl Into<String>) -> Self {
        let english: String = english.into();
        Self::worded_by(move || level_words(&english).into())
    }

    /// Returns the message that a stored text is the English of, or else the text as it is. The
    /// search is made only when it is shown in another language.
    pub fn from_stored(english: impl Into<String>) -> Self {
        let english: String = english.into();
        let known = std::sync::OnceLock::new();
        Self::worded_by(move || {
            if Locale::current() == Locale::ENGLISH {
                return english.clone();
            }
            let known: &Option<Self> = known.get_or_init(|| recognise(&english));
            known.as_ref().map_or_else(|| english.clone(), Self::text)
        })
    }
}

/// Returns one line of a level's or a pack's words in the current language, if a built-in one has
/// those very words, and otherwise as it is. Unlike [`Message::from_stored`], it never takes a user's
/// sentence for a variant of ours, and is quick enough for every frame.
pub(crate) fn level_words(english: &str) -> &str {
    static KEYS: LazyLock<HashMap<&str, &str>> = LazyLock::new(|| {
        let is_of_level =
            |key: &&&str| key.contains("-stored-level-") || key.contains("-stored-untitled");
        let keys = STORED_KEYS.iter().filter(is_of_level);
        keys.map(|&key| (Locale::ENGLISH.phrase(key), key)).collect()
    });
    let locale = Locale::current();
    if locale == Locale::ENGLISH {
        return english;
    }
    KEYS.get(english).map_or(english, |key| locale.phrase(key))
}

/// Returns the stored message that reads exactly as a text in English, if there is one.
fn recognise(english: &str) -> Option<Message> {
    if english.len() > LONGEST_TEXT {
        return None;
    }
    READINGS.iter().find_map(|(key, pieces)| {
        let found = split(english, pieces)?;
        // An argument that was the whole text would be recognised again without end.
        if found.iter().any(|&(_, text)| text.len() >= english.len()) {
            return None;
        }
        let is_digits = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
        if found.iter().any(|&(name, text)| name == DIGITS && !is_digits(text)) {
            return None;
        }
        let is_length = |text: &str| text.split(':').all(is_digits) || recognise(text).is_some();
        if found.iter().any(|&(name, text)| name == LENGTH && !is_length(text)) {
            return None;
        }
        let arguments = found.into_iter().map(|(name, text)| (name, value_of(text))).collect();
        Some(Message::of_key(key, arguments)).filter(|message| message.english() == english)
    })
}

/// Returns each argument's name and text, if a text reads as some pieces. An argument ends where
/// the words that follow it first come, or where they last come if they end the message.
fn split<'a>(mut text: &'a str, pieces: &[Piece]) -> Option<Vec<(&'static str, &'a str)>> {
    let mut chosen = Vec::new();
    let mut written = Vec::new();
    let mut open = None;
    for (index, piece) in pieces.iter().enumerate() {
        match (piece, open) {
            (&Piece::Chosen(name, variant), _) => chosen.push((name, variant)),
            (&Piece::Argument(name), _) => open = Some(name),
            (&Piece::Words(words), None) => text = text.strip_prefix(words)?,
            (&Piece::Words(words), Some(name)) => {
                let is_last = index + 1 == pieces.len();
                let (value, rest) =
                    if is_last { text.rsplit_once(words)? } else { text.split_once(words)? };
                written.push((name, value));
                text = rest;
                open = None;
            }
        }
    }
    match open {
        Some(name) => written.push((name, text)),
        None if !text.is_empty() => return None,
        None => {}
    }
    chosen.retain(|(name, _)| written.iter().all(|(other, _)| other != name));
    Some([chosen, written].concat())
}

/// Returns the value that an argument's English text stands for.
fn value_of(text: &str) -> Value {
    if is_time(text) {
        let time = text.to_owned();
        return Message::worded_by(move || time.replace('.', tr!("number-decimal-mark"))).into();
    }
    let places = text.split_once('.').map_or(0, |(_, fraction)| fraction.len());
    let number = text.replace(',', "").parse().ok().map(|value| Value::Number { value, places });
    let is_written_so = |number: &Value| Locale::ENGLISH.during(|| number.to_string() == text);
    let other = || recognise(text).map_or_else(|| text.into(), Value::Message);
    number.filter(is_written_so).unwrap_or_else(other)
}

/// Returns whether a text is a time with a fraction of a second, such as `1:07.25`.
fn is_time(text: &str) -> bool {
    text.chars().filter(|letter| !letter.is_ascii_digit()).eq([':', '.'])
}

/// Returns every way in which the English message with a key can read.
fn readings_of_message(key: &'static str) -> Vec<Vec<Piece>> {
    let pattern =
        Locale::ENGLISH.bundle_with(key).get_message(key).and_then(|message| message.value());
    pattern.map_or_else(Vec::new, |pattern| readings(&pattern.elements))
}

/// Returns every way in which some elements of a message can read, one after another.
fn readings(elements: &'static [PatternElement<&'static str>]) -> Vec<Vec<Piece>> {
    let mut so_far = vec![Vec::new()];
    for element in elements {
        let endings = match element {
            PatternElement::TextElement { value } => vec![vec![Piece::Words(value)]],
            PatternElement::Placeable { expression } => readings_of_placeable(expression),
        };
        let continued = |start: &Vec<Piece>| -> Vec<_> {
            endings.iter().map(|ending| [&start[..], ending].concat()).collect()
        };
        so_far = so_far.iter().flat_map(continued).collect();
    }
    so_far
}

/// Returns every way in which something in braces can read.
fn readings_of_placeable(expression: &'static Expression<&'static str>) -> Vec<Vec<Piece>> {
    use fluent_syntax::ast::VariantKey::{Identifier, NumberLiteral};
    match expression {
        Expression::Inline(InlineExpression::VariableReference { id }) => {
            vec![vec![Piece::Argument(id.name)]]
        }
        Expression::Inline(InlineExpression::StringLiteral { value }) => {
            vec![vec![Piece::Words(value)]]
        }
        Expression::Inline(InlineExpression::MessageReference { id, attribute: None }) => {
            readings_of_message(id.name)
        }
        Expression::Select { selector: InlineExpression::VariableReference { id }, variants } => {
            let mut all = Vec::new();
            for variant in variants {
                let (Identifier { name: choice } | NumberLiteral { value: choice }) = variant.key;
                for pieces in readings(&variant.value.elements) {
                    all.push([vec![Piece::Chosen(id.name, choice)], pieces].concat());
                }
            }
            all
        }
        _ => Vec::new(),
    }
}
