//! The players, and the games that they have played.

mod csv;
mod games;
mod players;
mod ranking;
mod store;

pub(crate) use csv::as_csv;
pub(crate) use games::{GameRow, LevelKey, Played, Seat, Ticket};
pub(crate) use players::{DocumentNumber, Player, PlayerId, SAMPLE_PLAYERS, tidy_name};
pub(crate) use ranking::{high_scores, standings};
pub(crate) use store::Records;

/// Why the records cannot do what was asked.
#[derive(Debug, thiserror::Error)]
pub(crate) enum RecordsError {
    /// What was asked for is not allowed, and the text says why.
    #[error("{0}")]
    Refused(String),
    #[error("another window has stored a move in this game")]
    MovedOn,
    /// The place where they are kept has failed, and the text says how.
    #[error("{0}")]
    Unavailable(String),
}

/// The answer to a request to the records.
pub(crate) type Result<T> = std::result::Result<T, RecordsError>;
