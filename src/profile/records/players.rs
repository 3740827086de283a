//! Registered players, and the rules for their names and document numbers.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{RecordsError, Result};
use crate::engine::wording::excerpt;

/// The most characters in a player's name.
const LONGEST_NAME: usize = 40;
/// The most digits and letters in a document number.
const LONGEST_DOCUMENT: usize = 24;

/// The name and document number of each player that new records start with.
pub(crate) const SAMPLE_PLAYERS: [(&str, &str); 4] = [
    ("Ana Sample", "1001"),
    ("Bruno Sample", "1002"),
    ("Carla Sample", "1003"),
    ("Diego Sample", "1004"),
];

/// The number of a player in the records. It is never given to another, even after a removal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct PlayerId(pub i64);

/// The number of a player's identity document, by which they sign in.
///
/// It is kept without dots, spaces and dashes, and with any letters in capitals.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct DocumentNumber(String);

impl DocumentNumber {
    /// Wraps a number that was checked before it was stored.
    pub fn from_stored(number: String) -> Self {
        Self(number)
    }
}

impl FromStr for DocumentNumber {
    type Err = RecordsError;

    fn from_str(text: &str) -> Result<Self> {
        let refuse = |fault| Err(RecordsError::Refused(fault));
        let number = text.replace(is_separator, "").to_ascii_uppercase();
        if let Some(stray) = number.chars().find(|symbol| !symbol.is_ascii_alphanumeric()) {
            return refuse(message!(
                "records-document-stray",
                symbol = excerpt(&stray.to_string(), 1)
            ));
        }
        if !number.contains(|symbol: char| symbol.is_ascii_digit()) {
            return refuse(message!("records-document-no-digit"));
        }
        if number.len() > LONGEST_DOCUMENT {
            return refuse(message!("records-document-long", most = LONGEST_DOCUMENT));
        }
        Ok(Self(number))
    }
}

/// Returns whether a character is a space, a dot or any kind of dash.
fn is_separator(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, '.' | '·' | '-' | '\u{2010}'..='\u{2015}' | '−')
}

impl fmt::Display for DocumentNumber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// A registered player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Player {
    pub id: PlayerId,
    pub name: String,
    pub document: DocumentNumber,
}

/// Returns a name with single spaces between its words, or says why it cannot be a name.
pub(crate) fn tidy_name(name: &str) -> Result<String> {
    let words = name.split(|letter: char| letter.is_whitespace() || letter.is_control());
    let name = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    match name.chars().count() {
        0 => Err(RecordsError::Refused(message!("records-name-empty"))),
        1..=LONGEST_NAME => Ok(name),
        _ => Err(RecordsError::Refused(message!("records-name-long", most = LONGEST_NAME))),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_document_number_is_read_alike_whatever_its_case_and_dashes() {
        let parse = |text: &str| text.parse::<DocumentNumber>().unwrap();
        assert_eq!(parse("12345678-z"), parse("12345678Z"));
    }

    #[test]
    fn a_malformed_document_number_is_refused() {
        for bad in ["", ". -", "abc", "12/3", &"1".repeat(25)] {
            assert!(bad.parse::<DocumentNumber>().is_err(), "{bad}");
        }
    }
}
