//! Registered players, and the rules for their names and document numbers.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{RecordsError, Result};
use crate::engine::wording::excerpt;

const LONGEST_NAME: usize = 40;
const LONGEST_DOCUMENT: usize = 24;

/// Each one's name and document number.
pub(crate) const SAMPLE_PLAYERS: [(&str, &str); 4] = [
    ("Ana Sample", "1001"),
    ("Bruno Sample", "1002"),
    ("Carla Sample", "1003"),
    ("Diego Sample", "1004"),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct PlayerId(pub i64);

/// Without its dots, spaces and dashes, and with any letters in capitals.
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
        let is_separator = |symbol: char| {
            symbol.is_whitespace()
                || matches!(symbol, '.' | '·' | '-' | '\u{2010}'..='\u{2015}' | '−')
        };
        let number = text.replace(is_separator, "").to_ascii_uppercase();
        let fault = match number.chars().find(|symbol| !symbol.is_ascii_alphanumeric()) {
            Some(stray) => format!("cannot hold `{}`", excerpt(&stray.to_string(), 1)),
            None if !number.contains(|symbol: char| symbol.is_ascii_digit()) => {
                "needs a digit".into()
            }
            None if number.len() > LONGEST_DOCUMENT => {
                format!("has at most {LONGEST_DOCUMENT} digits and letters")
            }
            None => return Ok(Self(number)),
        };
        Err(RecordsError::Refused(format!("a document number {fault}")))
    }
}

impl fmt::Display for DocumentNumber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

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
        0 => Err(RecordsError::Refused("a player needs a name".into())),
        1..=LONGEST_NAME => Ok(name),
        _ => Err(RecordsError::Refused(format!("a name has at most {LONGEST_NAME} characters"))),
    }
}
