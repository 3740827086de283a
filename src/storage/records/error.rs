//! The failures of the database, and which of them mean that its file is damaged.

use rusqlite::ErrorCode;

use crate::{language::Message, profile::records::RecordsError, storage::system_error::describe};

/// The answer to a request to the database.
pub(super) type Result<T> = std::result::Result<T, DatabaseError>;

/// Why a request to the database failed, in enough detail to tell whether the file is damaged.
#[derive(Debug, thiserror::Error)]
pub(super) enum DatabaseError {
    /// The file is sound, and the request cannot be met.
    #[error(transparent)]
    Request(#[from] RecordsError),
    /// The file is another program's database.
    #[error("{}", tr!("storage-records-foreign"))]
    Foreign,
    /// The file fails a check, and the text says which.
    #[error("{0}")]
    Corrupt(Message),
    #[error("{}", tr!("storage-records-unusable", cause = .0.to_string()))]
    Sqlite(#[from] rusqlite::Error),
    #[error("{}", tr!("storage-records-unusable", cause = describe(.0)))]
    Io(#[from] std::io::Error),
}

impl DatabaseError {
    /// Returns the error for a request that is not allowed.
    pub fn refused(reason: Message) -> Self {
        Self::Request(RecordsError::Refused(reason))
    }

    /// Returns the cause, if it lies in the file's content. A full disk or a lock is not damage.
    pub fn damage(&self) -> Option<Message> {
        match self {
            Self::Foreign => Some(message!("storage-records-foreign")),
            Self::Corrupt(cause) => Some(cause.clone()),
            Self::Sqlite(error) if is_damage(error) => Some(match error.sqlite_error_code() {
                Some(ErrorCode::NotADatabase) => message!("storage-records-not-a-database"),
                _ => Message::verbatim(error.to_string()),
            }),
            Self::Request(_) | Self::Sqlite(_) | Self::Io(_) => None,
        }
    }
}

/// Returns whether SQLite failed because of what the file holds.
fn is_damage(error: &rusqlite::Error) -> bool {
    let rusqlite::Error::SqliteFailure(failure, _) = error else { return false };
    // SQLite has no code of its own for an unknown format.
    matches!(failure.code, ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase)
        || error.to_string() == "unsupported file format"
}

impl From<DatabaseError> for RecordsError {
    fn from(error: DatabaseError) -> Self {
        match error {
            DatabaseError::Request(error) => error,
            DatabaseError::Sqlite(error)
                if error.sqlite_error_code() == Some(ErrorCode::DatabaseBusy) =>
            {
                Self::Busy
            }
            failure => Self::Unavailable(Message::of(failure)),
        }
    }
}
