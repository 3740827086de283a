//! Rewords the errors of ron, the parser of our own files, and finds their lines and columns.

use ron::{Error, error::SpannedError};

use super::syntax;
use crate::{
    engine::wording::{closest_word, line_and_column},
    formats::{FormatError, error::Slip},
    language::Message,
};

/// The most keys that are searched for a misspelling of a missing field's name.
const MAX_SEARCHED_KEYS: usize = 10_000;
/// The length in bytes of the shortest key that is taken for a misspelling.
const MIN_MISSPELLING_BYTES: usize = 4;

/// Returns an error at the first place where `field` is a key, if there is one.
pub(super) fn at_field(text: &str, field: &str, cause: Message) -> FormatError {
    for (offset, _) in text.match_indices(field) {
        let after = &text[offset + field.len()..];
        if after.trim_start_matches(['"', ' ']).starts_with(':') {
            return FormatError::at(line_and_column(text, offset), cause);
        }
    }
    FormatError::new(cause)
}

/// Converts an error of ron's, and rewords those that users commonly meet.
pub(super) fn from_ron(error: SpannedError) -> FormatError {
    let slip = match error.code {
        Error::ExpectedNamedStructLike(_) | Error::ExpectedDifferentStructName { .. } => {
            Some(Slip::WrongOpening)
        }
        Error::InvalidEscape(_) => Some(Slip::BadEscape),
        Error::ExpectedStringEnd => Some(Slip::OpenString),
        _ => None,
    };
    let cause = match error.code {
        Error::MissingStructField { field, .. } => message!("files-missing-field", field),
        Error::DuplicateStructField { field, .. } => message!("files-repeated-field", field),
        Error::Eof => message!("files-ends-too-soon"),
        _ if slip == Some(Slip::WrongOpening) => message!("files-wrong-opening"),
        ref other => syntax::describe(other),
    };
    let position = match error.code {
        // The span of these starts at the token before.
        Error::ExpectedComma
        | Error::ExpectedMapColon
        | Error::Eof
        | Error::MissingStructField { .. } => error.span.end,
        _ => error.span.start,
    };
    FormatError { slip, ..FormatError::at((position.line, position.col), cause) }
}

/// Converts an error of ron's, and moves it to the place in `text` that needs mending.
///
/// `known_fields` are all the fields that the file may have.
pub(super) fn locate(error: SpannedError, text: &str, known_fields: &[&str]) -> FormatError {
    if let Error::MissingStructField { field, .. } = error.code
        && let Some(key) = find_misspelling(text, field, known_fields)
    {
        let cause = message!("files-missing-field-misspelt", field, key);
        return at_field(text, key, cause);
    }
    let is_our_message = matches!(error.code, Error::Message(_));
    let mut error = from_ron(error);
    // ron places our own errors about a string after that string and its comma.
    if is_our_message
        && let Some((line, column)) = error.position
        && let Some(start) = column_of_string_before(text, line, column)
    {
        error.position = Some((line, start));
    }
    error
}

/// Returns an unknown key in `text` that is spelt nearly like the `missing` field.
fn find_misspelling<'a>(text: &'a str, missing: &str, known_fields: &[&str]) -> Option<&'a str> {
    let keys = text.split(':').filter_map(|before_colon| {
        before_colon.trim_end().rsplit(|letter: char| !letter.is_alphabetic()).next()
    });
    keys.take(MAX_SEARCHED_KEYS).find(|&key| {
        let is_known = key == missing || key == "game" || known_fields.contains(&key);
        !is_known && key.len() >= MIN_MISSPELLING_BYTES && closest_word(key, [missing]).is_some()
    })
}

/// Returns the column of the opening quote of a string that ends just before a position. Lines and
/// columns count from 1.
fn column_of_string_before(text: &str, line: usize, column: usize) -> Option<usize> {
    let before: String = text.lines().nth(line - 1)?.chars().take(column - 1).collect();
    let unclosed = before.trim_end_matches([',', ' ']).strip_suffix('"')?;
    let opening_quote = unclosed.rfind('"')?;
    Some(before[..opening_quote].chars().count() + 1)
}
