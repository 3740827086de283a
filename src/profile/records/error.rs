//! The ways in which a request to the records, the database of players and games, can fail.

use crate::language::Message;

/// Why the records cannot do what was asked.
#[derive(Clone, Debug, thiserror::Error)]
pub(crate) enum RecordsError {
    /// What was asked for is not allowed, and the text says why.
    #[error("{0}")]
    Refused(Message),
    /// An update was based on an old version of a stored game, which has been stored again since.
    #[error("{}", tr!("records-stale"))]
    StaleVersion,
    /// Another program is using them. Nothing was changed, and the request can be made again.
    #[error("{}", tr!("records-busy"))]
    Busy,
    /// The place where they are kept has failed, and the text says how.
    #[error("{0}")]
    Unavailable(Message),
}

/// The answer to a request to the records.
pub(crate) type Result<T> = std::result::Result<T, RecordsError>;
