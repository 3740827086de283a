//! Why a text is not the file it should be.

use std::fmt;

use crate::{engine::wording::excerpt, picture::PictureError};

/// A file's text cannot be read. It displays as `line:column: cause`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FormatError {
    /// Line and column, from 1.
    pub(crate) position: Option<(usize, usize)>,
    pub(crate) cause: String,
    /// What the user could answer for the file to be read.
    pub(crate) question: Option<Box<Question>>,
}

impl FormatError {
    pub(crate) fn new(cause: impl Into<String>) -> Self {
        Self { position: None, cause: cause.into(), question: None }
    }

    pub(crate) fn at(position: (usize, usize), cause: impl Into<String>) -> Self {
        Self { position: Some(position), ..Self::new(cause) }
    }
}

impl fmt::Display for FormatError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some((line, column)) = self.position {
            write!(f, "{line}:{column}: ")?;
        }
        f.write_str(&self.cause)
    }
}

impl std::error::Error for FormatError {}

impl From<PictureError> for FormatError {
    fn from(error: PictureError) -> Self {
        Self::new(error.to_string())
    }
}

/// Not a `From`, which would put serde_json in the public API.
pub(crate) fn from_json(error: serde_json::Error) -> FormatError {
    let message = error.to_string();
    let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
    let cause = if error.is_eof() { "the file ends too soon".into() } else { excerpt(cause, 200) };
    let position = (error.line() > 0).then(|| (error.line(), error.column().max(1)));
    FormatError { position, ..FormatError::new(cause) }
}

/// A message lists no more candidates than this.
const MOST_LISTED: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Topic {
    Level,
    Layer,
    Wall,
}

impl Topic {
    /// Also the name of its flag.
    pub fn name(self) -> &'static str {
        ["level", "layer", "wall"][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Question {
    pub topic: Topic,
    pub candidates: Vec<String>,
}

impl Question {
    /// An error that gives the cause, and then the candidates.
    pub fn ask(self, cause: &str) -> FormatError {
        let mut listed: Vec<String> = self
            .candidates
            .iter()
            .take(MOST_LISTED)
            .map(|name| format!("`{}`", excerpt(name, 60)))
            .collect();
        if self.candidates.len() > MOST_LISTED {
            listed.push(format!("and {} more", self.candidates.len() - MOST_LISTED));
        }
        let cause = format!("{cause}; choose with --{}: {}", self.topic.name(), listed.join(", "));
        FormatError { question: Some(Box::new(self)), ..FormatError::new(cause) }
    }
}
