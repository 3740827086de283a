//! The RON library's commoner errors, as messages.

use ron::Error;

use crate::{formats::error::from_serde, language::Message};

/// Returns what an error says. In English it is always the library's own words, and so it is in any
/// language for a rare error.
pub(super) fn describe(error: &Error) -> Message {
    let own_words = from_serde(&error.to_string());
    translation(error).filter(|message| *message == own_words).unwrap_or(own_words)
}

/// Returns the message for an error, if it has one.
fn translation(error: &Error) -> Option<Message> {
    let opening = |bracket: char| message!("files-ron-opening", bracket);
    let closing = |bracket: char| message!("files-ron-closing", bracket);
    Some(match error {
        Error::ExpectedArray => opening('['),
        Error::ExpectedMap => opening('{'),
        Error::ExpectedStructLike => opening('('),
        Error::ExpectedArrayEnd => closing(']'),
        Error::ExpectedMapEnd => closing('}'),
        Error::ExpectedOptionEnd | Error::ExpectedStructLikeEnd => closing(')'),
        Error::ExpectedBoolean => message!("files-ron-boolean"),
        Error::ExpectedComma => message!("files-ron-comma"),
        Error::ExpectedMapColon => message!("files-ron-colon"),
        Error::ExpectedChar => message!("files-ron-character"),
        Error::ExpectedFloat => message!("files-ron-float"),
        Error::ExpectedInteger => message!("files-ron-integer"),
        Error::ExpectedOption => message!("files-ron-option"),
        Error::ExpectedString => message!("files-ron-string"),
        Error::ExpectedStringEnd => message!("files-ron-string-end"),
        Error::ExpectedIdentifier => message!("files-ron-identifier"),
        Error::IntegerOutOfBounds => message!("files-ron-out-of-bounds"),
        Error::UnclosedBlockComment => message!("files-ron-open-comment"),
        Error::TrailingCharacters => message!("files-ron-trailing"),
        Error::InvalidEscape(_) => message!("files-ron-bad-escape"),
        Error::UnexpectedChar(found) => {
            message!("files-ron-unexpected", character = format!("'{}'", found.escape_debug()))
        }
        Error::InvalidIntegerDigit { digit, base } => {
            message!("files-ron-bad-digit", digit = format!("'{}'", digit.escape_debug()), base)
        }
        Error::InvalidValueForType { expected, found } => {
            message!(
                "files-ron-wrong-type",
                expected = from_serde(expected),
                found = from_serde(found)
            )
        }
        Error::NoSuchEnumVariant { expected, found, outer: Some(kind) } => {
            let mut names: Vec<String> = expected.iter().map(|name| format!("`{name}`")).collect();
            let last = names.pop()?;
            let rest = names.join(", ");
            message!("files-ron-unknown-variant", found, kind, count = expected.len(), rest, last)
        }
        _ => return None,
    })
}
