//! The error for a file that cannot be read, and the question that may come with it.

use std::fmt;

use crate::{engine::wording::excerpt, language::Message, picture::PictureError};

/// The most characters of a parser's own message that an error repeats.
pub(super) const MAX_CAUSE_CHARS: usize = 200;
/// The most candidates that a question's message lists.
const MAX_LISTED_CANDIDATES: usize = 40;

/// The reason why a file cannot be read. It displays as `line:column: cause`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FormatError {
    /// The line and the column, both from 1, or `None` if no one place is at fault.
    pub(crate) position: Option<(usize, usize)>,
    pub(crate) cause: Message,
    /// A question whose answer would let the file be read.
    pub(crate) question: Option<Box<Question>>,
    /// The slip in its syntax, if it is one that some kinds of file explain in their own words.
    pub(crate) slip: Option<Slip>,
}

/// A common slip in a file of RON.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Slip {
    /// It does not begin with `(`.
    WrongOpening,
    /// A backslash begins no escape.
    BadEscape,
    /// A string has no closing quote.
    OpenString,
}

impl FormatError {
    /// Returns an error about the file as a whole.
    pub(crate) fn new(cause: impl Into<Message>) -> Self {
        Self { position: None, cause: cause.into(), question: None, slip: None }
    }

    /// Returns an error at a line and a column, both from 1.
    pub(crate) fn at(position: (usize, usize), cause: impl Into<Message>) -> Self {
        Self { position: Some(position), ..Self::new(cause) }
    }
}

impl fmt::Display for FormatError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some((line, column)) = self.position {
            write!(f, "{line}:{column}: ")?;
        }
        self.cause.fmt(f)
    }
}

impl std::error::Error for FormatError {}

impl From<PictureError> for FormatError {
    fn from(error: PictureError) -> Self {
        Self::new(Message::of(error))
    }
}

/// Returns a cause as one of serde's errors. Those hold only text, so it goes in as English, and
/// its key must have `-stored-` in it for [`from_serde`] to find it again.
pub(crate) fn to_serde<E: serde::de::Error>(cause: Message) -> E {
    E::custom(cause.english())
}

/// Returns the text of one of serde's errors as a message. One that is not known stays as it is.
pub(super) fn from_serde(english: &str) -> Message {
    Message::from_stored(excerpt(english, MAX_CAUSE_CHARS))
}

/// Converts an error of serde_json's. A `From` impl would put that crate in the public API.
pub(crate) fn from_json(error: serde_json::Error) -> FormatError {
    let cause = if error.is_eof() {
        message!("files-ends-too-soon")
    } else {
        let message = error.to_string();
        // The position is shown before the cause, so it is cut from the end.
        from_serde(message.rsplit_once(" at line ").map_or(message.as_str(), |(cause, _)| cause))
    };
    match error.line() {
        0 => FormatError::new(cause),
        line => FormatError::at((line, error.column().max(1)), cause),
    }
}

/// The thing that a [`Question`] asks the user to choose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Topic {
    /// The game that a map becomes a level of.
    Game,
    /// One of a project's levels.
    Level,
    /// The layers that hold the walls.
    Layer,
    /// The values that stand for a wall.
    Wall,
    /// The language from which the moves take their letters for the pieces.
    Letters,
}

impl Topic {
    /// Returns the topic's name, which is also that of its command-line flag.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Game => "game",
            Self::Level => "level",
            Self::Layer => "layer",
            Self::Wall => "wall",
            Self::Letters => "letters",
        }
    }
}

/// A choice that the user must make before a file can be imported.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Question {
    pub topic: Topic,
    /// The possible answers.
    pub candidates: Vec<String>,
}

impl Question {
    /// Returns an error that carries this question, and lists the candidates after `cause`.
    pub fn ask(self, cause: impl Into<Message>) -> FormatError {
        let cause = cause.into();
        let shown = self.candidates.iter().take(MAX_LISTED_CANDIDATES);
        let mut listed: Vec<Message> =
            shown.map(|name| Message::verbatim(format!("`{}`", excerpt(name, 60)))).collect();
        let unlisted = self.candidates.len() - listed.len();
        if unlisted > 0 {
            listed.push(message!("files-more-choices", count = unlisted.to_string()));
        }
        let choices = Message::joined(listed, ", ");
        let cause = message!("files-choose", cause, flag = self.topic.name(), choices);
        FormatError { question: Some(Box::new(self)), ..FormatError::new(cause) }
    }
}

/// Returns the cause for refusing a file whose format has a version that this program lacks.
pub(super) fn unknown_version(found: u64, newest: u64) -> Message {
    message!("files-unknown-version", found = found.to_string(), newest = newest.to_string())
}
