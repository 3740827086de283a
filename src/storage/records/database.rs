//! The records, the players and their games, as an SQLite file that answers [`Records`] requests.

use std::path::{Path, PathBuf};

use rusqlite::Connection;

use super::{
    damage,
    error::{DatabaseError, Result},
    games, players,
    schema::{self, MIGRATIONS},
    unstored::UnstoredFiles,
};
use crate::{
    engine::Job,
    language::Message,
    profile::records::{
        self, DocumentNumber, GameRecord, LevelKey, NewRecord, Player, PlayerId, RecordVersion,
        Records, UnstoredGame, tidy_name,
    },
    storage::private,
};

/// The name of the database's file in the home folder, which is the one that holds the settings.
pub(super) const FILE_NAME: &str = "records.sqlite";

/// The records file. It is opened for each request and never held, so that any number of running
/// copies of the program can share it.
pub(crate) struct Database {
    /// The file, or none if there is no home folder.
    path: Option<PathBuf>,
    /// Whether the file has passed the full check, which is made once in each run.
    is_checked: bool,
    /// The message that a damaged file was set aside, until someone takes it to show.
    damage_notice: Option<Message>,
    /// The job that long requests report to.
    job: Job,
    /// The copies of games that the file could not take, or none if there is no home folder.
    unstored: Option<UnstoredFiles>,
}

impl Database {
    /// Returns the records in the settings folder `home`, and touches no file yet. With `None`,
    /// every request fails.
    pub fn new(home: Option<&Path>) -> Self {
        Self {
            path: home.map(|home| home.join(FILE_NAME)),
            is_checked: false,
            damage_notice: None,
            job: Job::default(),
            unstored: home.map(UnstoredFiles::new),
        }
    }

    /// Runs a request on a new connection.
    /// If the file proves damaged, it is set aside and the request is run again on a new one.
    fn run<T>(&mut self, request: impl Fn(&mut Connection) -> Result<T>) -> records::Result<T> {
        let path = self.prepare_folder()?;
        let answer = self.connect(&path).and_then(|mut connection| request(&mut connection));
        let Some(cause) = answer.as_ref().err().and_then(DatabaseError::damage) else {
            return Ok(answer?);
        };
        let mut connection = self.start_afresh(&path, &cause)?;
        Ok(request(&mut connection)?)
    }

    /// Makes the folder and the file if they are missing, and returns the path of the file.
    fn prepare_folder(&self) -> Result<PathBuf> {
        let Some(path) = &self.path else {
            let reason = message!("storage-records-no-folder");
            return Err(DatabaseError::refused(reason));
        };
        if let Some(folder) = path.parent() {
            private::create_folder(folder)?;
        }
        // SQLite gives a journal the permissions of its database.
        private::ensure_file(path);
        Ok(path.clone())
    }

    /// Opens the file, and checks it for damage unless it has passed that check in this run.
    fn connect(&mut self, path: &Path) -> Result<Connection> {
        if self.is_checked {
            return schema::open(path, MIGRATIONS);
        }
        let connection = damage::open_checked(path)?;
        self.is_checked = true;
        Ok(connection)
    }

    /// Sets the damaged file aside, and opens a new one in its place. `cause` describes the damage,
    /// for the user.
    fn start_afresh(&mut self, path: &Path, cause: &Message) -> Result<Connection> {
        if let Some(aside) = damage::set_aside(path)? {
            self.damage_notice =
                Some(message!("storage-records-restarted", cause, path = aside.display()));
        }
        private::ensure_file(path);
        schema::open(path, MIGRATIONS)
    }
}

impl Records for Database {
    fn report_to(&mut self, job: &Job) {
        self.job = job.clone();
    }

    fn store(
        &mut self,
        played: &NewRecord,
        last_seen: Option<RecordVersion>,
    ) -> records::Result<GameRecord> {
        // Games that wait are tried often, so each try also marks their kept copy as in use.
        if let Some(files) = &self.unstored {
            files.show_life();
        }
        self.run(|connection| games::store(connection, played, last_seen))
    }

    fn game_with_replay(
        &mut self,
        game: &str,
        number: i64,
    ) -> records::Result<(GameRecord, String)> {
        self.run(|connection| games::select_with_replay(connection, game, number))
    }

    fn unfinished_games(
        &mut self,
        game: &str,
        player: PlayerId,
    ) -> records::Result<Vec<GameRecord>> {
        self.run(|connection| games::select_unfinished(connection, game, player))
    }

    fn all_games(&mut self, game: &str) -> records::Result<Vec<GameRecord>> {
        let job = self.job.clone();
        self.run(|connection| games::select_all(connection, game, &job))
    }

    fn finished_games(
        &mut self,
        game: &str,
        level: Option<LevelKey>,
    ) -> records::Result<Vec<GameRecord>> {
        let job = self.job.clone();
        self.run(|connection| games::select_finished(connection, game, level, &job))
    }

    fn levels(&mut self, game: &str) -> records::Result<Vec<(LevelKey, String)>> {
        self.run(|connection| games::select_levels(connection, game))
    }

    fn players(&mut self) -> records::Result<Vec<Player>> {
        self.run(|connection| players::select_all(connection))
    }

    fn add_player(&mut self, name: &str, document: &DocumentNumber) -> records::Result<Player> {
        let name = tidy_name(name)?;
        self.run(|connection| players::add(connection, &name, document))
    }

    fn rename_player(&mut self, id: PlayerId, name: &str) -> records::Result<()> {
        let name = tidy_name(name)?;
        self.run(|connection| players::rename(connection, id, &name))
    }

    fn remove_player(&mut self, id: PlayerId) -> records::Result<()> {
        self.run(|connection| players::remove(connection, id))
    }

    fn take_damage_notice(&mut self) -> Option<Message> {
        self.damage_notice.take()
    }

    fn keep_unstored(&mut self, games: &[UnstoredGame]) -> records::Result<()> {
        self.prepare_folder()?;
        self.unstored.as_mut().map_or(Ok(()), |files| files.keep(games))
    }

    fn adopt_unstored(&mut self) -> (Vec<UnstoredGame>, Vec<Message>) {
        self.unstored.as_mut().map(UnstoredFiles::adopt).unwrap_or_default()
    }
}
