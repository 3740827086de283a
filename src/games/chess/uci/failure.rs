//! The ways in which an engine fails, and the words for them.

use std::time::Duration;

use crate::{
    engine::wording::excerpt,
    language::{Message, Value, decimal},
    profile::programs::{LinkError, MAX_LINE_BYTES},
};

/// The most lines that an engine may print before it gives an answer. A real one prints some
/// hundreds.
pub(super) const MAX_LINES_PER_ANSWER: usize = 20_000;
/// The most characters of an engine's output that a message quotes.
const MAX_QUOTED_CHARS: usize = 80;

/// What an engine did wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Fault {
    Link(LinkError),
    /// It did not answer `uci` within this time.
    NoGreeting(Duration),
    /// It did not answer `isready` within this time.
    NotReady(Duration),
    /// It went on searching after `stop`.
    IgnoresStop,
    /// It printed more than [`MAX_LINES_PER_ANSWER`].
    Flood,
    /// It gave this word as its move, and that is no legal move.
    IllegalMove(String),
    /// It said that there is no move, though there is.
    NoMove,
    NoChess960,
}

/// The last thing that an engine printed which is no part of the protocol. It often says what is
/// wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Remark {
    Text(String),
    /// Bytes that are not UTF-8.
    NotText,
}

/// The end of an engine's use.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Failure {
    pub(super) fault: Fault,
    pub(super) remark: Option<Remark>,
}

impl Failure {
    /// Returns what happened, in whole sentences. `name` is the engine's.
    pub fn describe(&self, name: &str) -> Message {
        let fault = self.fault.describe(name);
        match &self.remark {
            None => fault,
            Some(Remark::Text(text)) => {
                message!("chess-engine-last-words", fault, text = excerpt(text, MAX_QUOTED_CHARS))
            }
            Some(Remark::NotText) => message!("chess-engine-not-text", fault),
        }
    }
}

impl Fault {
    fn describe(&self, name: &str) -> Message {
        match self {
            Self::Link(LinkError::CannotStart(cause)) => {
                message!("chess-engine-cannot-start", name, cause)
            }
            Self::Link(LinkError::Ended(how)) => message!("chess-engine-ended", name, how),
            Self::Link(LinkError::LineTooLong) => {
                let bytes = MAX_LINE_BYTES;
                message!("chess-engine-long-line", name, bytes)
            }
            Self::NoGreeting(time) => {
                message!("chess-engine-no-greeting", name, seconds = seconds(*time))
            }
            Self::NotReady(time) => {
                message!("chess-engine-not-ready", name, seconds = seconds(*time))
            }
            Self::IgnoresStop => message!("chess-engine-ignores-stop", name),
            Self::Flood => {
                let lines = MAX_LINES_PER_ANSWER;
                message!("chess-engine-flood", name, lines)
            }
            Self::IllegalMove(word) => {
                let word = excerpt(word, MAX_QUOTED_CHARS);
                message!("chess-engine-illegal-move", name, word)
            }
            Self::NoMove => message!("chess-engine-no-move", name),
            Self::NoChess960 => {
                message!("chess-engine-no-chess960", name)
            }
        }
    }
}

/// Returns a time in seconds, with no more decimal places than it needs.
fn seconds(time: Duration) -> Value {
    let seconds = time.as_secs_f32();
    let places = seconds.to_string().split_once('.').map_or(0, |(_, fraction)| fraction.len());
    decimal(seconds, places)
}
