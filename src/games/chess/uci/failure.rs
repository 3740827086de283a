//! The ways in which an engine fails, and the words for them.

use std::time::Duration;

use crate::{
    engine::wording::{excerpt, group_digits},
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
    pub fn describe(&self, name: &str) -> String {
        let fault = self.fault.describe(name);
        match &self.remark {
            None => fault,
            Some(Remark::Text(text)) => {
                format!("{fault} It last printed “{}”.", excerpt(text, MAX_QUOTED_CHARS))
            }
            Some(Remark::NotText) => format!("{fault} It printed bytes that are not UTF-8 text."),
        }
    }
}

impl Fault {
    fn describe(&self, name: &str) -> String {
        match self {
            Self::Link(LinkError::CannotStart(cause)) => {
                format!("{name} could not be started: {cause}.")
            }
            Self::Link(LinkError::Ended(how)) => format!("{name} stopped running ({how})."),
            Self::Link(LinkError::LineTooLong) => {
                let bytes = group_digits(MAX_LINE_BYTES);
                format!("{name} printed a line of more than {bytes} bytes.")
            }
            Self::NoGreeting(time) => {
                let seconds = time.as_secs_f32();
                format!("{name} did not answer “uci” in {seconds} s. It may not be a UCI engine.")
            }
            Self::NotReady(time) => {
                format!("{name} did not answer “isready” in {} s.", time.as_secs_f32())
            }
            Self::IgnoresStop => format!("{name} gave no move, even when it was told to stop."),
            Self::Flood => {
                let lines = group_digits(MAX_LINES_PER_ANSWER);
                format!("{name} printed more than {lines} lines without giving an answer.")
            }
            Self::IllegalMove(word) => {
                let word = excerpt(word, MAX_QUOTED_CHARS);
                format!("{name} answered “{word}”, which is not a legal move here.")
            }
            Self::NoMove => format!("{name} said that it has no move, though there is one."),
            Self::NoChess960 => {
                format!("{name} does not play Chess960, which this position's castling needs.")
            }
        }
    }
}
