//! The records, in one SQLite file.

mod database;
mod games;
mod players;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};

use crate::profile::records::{
    self, DocumentNumber, GameRow, LevelKey, Played, Player, PlayerId, Records, RecordsError,
    Ticket,
};

const FILE_NAME: &str = "records.sqlite";

/// Why a request to the database failed, in enough detail to tell whether the file is damaged.
#[derive(Debug, thiserror::Error)]
enum DatabaseError {
    /// The file is sound, and the request cannot be met.
    #[error(transparent)]
    Request(#[from] RecordsError),
    #[error("it is not a database of Ghostwright's")]
    Foreign,
    #[error("{0}")]
    Corrupt(String),
    #[error("the records cannot be used: {0}")]
    Sqlite(#[from] rusqlite::Error),
    #[error("the records cannot be used: {0}")]
    Io(#[from] std::io::Error),
}

impl From<DatabaseError> for RecordsError {
    fn from(error: DatabaseError) -> Self {
        match error {
            DatabaseError::Request(error) => error,
            failure => Self::Unavailable(failure.to_string()),
        }
    }
}

type Result<T> = std::result::Result<T, DatabaseError>;

/// The records file. It is opened for each request and never held, so that any number of running copies can share it.
pub(crate) struct Database {
    path: Option<PathBuf>,
    is_checked: bool,
    /// Says that a damaged file was set aside, until someone takes it to show.
    notice: Option<String>,
}

impl Database {
    /// Names the records in a home folder, and touches no file.
    pub fn new(home: Option<&Path>) -> Self {
        Self { path: home.map(|home| home.join(FILE_NAME)), is_checked: false, notice: None }
    }
}

impl Records for Database {
    fn store(&mut self, played: &Played, ticket: Option<Ticket>) -> records::Result<GameRow> {
        Ok(self.sql_store(played, ticket)?)
    }

    fn game(&mut self, game: &str, number: i64) -> records::Result<(GameRow, String)> {
        Ok(self.sql_game(game, number)?)
    }

    fn unfinished(&mut self, game: &str, player: PlayerId) -> records::Result<Vec<GameRow>> {
        Ok(self.sql_unfinished(game, player)?)
    }

    fn attempts(&mut self, game: &str) -> records::Result<Vec<GameRow>> {
        Ok(self.sql_attempts(game)?)
    }

    fn finished(&mut self, game: &str, level: Option<LevelKey>) -> records::Result<Vec<GameRow>> {
        Ok(self.sql_finished(game, level)?)
    }

    fn levels(&mut self, game: &str) -> records::Result<Vec<(LevelKey, String)>> {
        Ok(self.sql_levels(game)?)
    }

    fn players(&mut self) -> records::Result<Vec<Player>> {
        Ok(self.sql_players()?)
    }

    fn add_player(&mut self, name: &str, document: &DocumentNumber) -> records::Result<Player> {
        Ok(self.sql_add_player(name, document)?)
    }

    fn rename_player(&mut self, id: PlayerId, name: &str) -> records::Result<()> {
        Ok(self.sql_rename_player(id, name)?)
    }

    fn remove_player(&mut self, id: PlayerId) -> records::Result<()> {
        Ok(self.sql_remove_player(id)?)
    }

    fn take_damage_notice(&mut self) -> Option<String> {
        self.notice.take()
    }
}
