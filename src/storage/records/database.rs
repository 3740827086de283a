//! Creating the database, bringing it up to date, and setting a damaged one aside.

use std::{
    fs,
    path::{Path, PathBuf},
    time::Duration,
};

use rusqlite::{Connection, ErrorCode, Transaction, TransactionBehavior};

use super::{Database, DatabaseError, Result, players};
use crate::profile::records::RecordsError;

/// `GHST`, in the file's header.
const APPLICATION_ID: i32 = 0x4748_5354;
const WAIT_FOR_OTHER_COPIES: Duration = Duration::from_secs(5);

pub(super) type Migration = fn(&Transaction<'_>) -> rusqlite::Result<()>;

/// A file's `user_version` counts those that it has had. A released one never changes.
pub(super) const MIGRATIONS: &[Migration] = &[|database| {
    database.execute_batch(include_str!("schema-1.sql"))?;
    players::add_samples(database)
}];

pub(super) fn open(path: &Path, migrations: &[Migration]) -> Result<Connection> {
    let mut database = Connection::open(path)?;
    database.busy_timeout(WAIT_FOR_OTHER_COPIES)?;
    // A removed player's document number must not linger in the file's free space.
    database.execute_batch("PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;")?;
    if version(&database, migrations)? < migrations.len() {
        // Another copy may have done it while this one waited for the lock.
        let upgrade = database.transaction_with_behavior(TransactionBehavior::Immediate)?;
        for migration in &migrations[version(&upgrade, migrations)?..] {
            migration(&upgrade)?;
        }
        upgrade.pragma_update(None, "application_id", APPLICATION_ID)?;
        upgrade.pragma_update(None, "user_version", migrations.len() as i64)?;
        upgrade.commit()?;
    }
    Ok(database)
}

fn version(database: &Connection, migrations: &[Migration]) -> Result<usize> {
    let query = "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
                 FROM pragma_application_id, pragma_user_version";
    let found: (i32, i32, i32) = database.query_row(query, [], |row| row.try_into())?;
    match found {
        (0, 0, 0) => Ok(0),
        (APPLICATION_ID, version @ 1.., _) if version as usize <= migrations.len() => {
            Ok(version as usize)
        }
        (APPLICATION_ID, version @ 1.., _) => {
            Err(DatabaseError::Request(RecordsError::Refused(format!(
                "the records are of version {version}, from a newer Ghostwright, and are left as they are"
            ))))
        }
        _ => Err(DatabaseError::Foreign),
    }
}

/// Every table's columns, to compare a file with a new one.
fn layout(database: &Connection) -> rusqlite::Result<Vec<(String, String)>> {
    let query = "SELECT t.name, c.name FROM sqlite_schema t, pragma_table_info(t.name) c WHERE t.type = 'table'";
    database.prepare(query)?.query_map([], |row| row.try_into())?.collect()
}

fn open_checked(path: &Path) -> Result<Connection> {
    let database = open(path, MIGRATIONS)?;
    let verdict: String = database.query_row("PRAGMA integrity_check(1)", [], |row| row.get(0))?;
    if verdict != "ok" {
        return Err(DatabaseError::Corrupt("it fails SQLite's own check".into()));
    }
    let (found, wanted) = (layout(&database)?, layout(&open(Path::new(":memory:"), MIGRATIONS)?)?);
    match wanted.iter().find(|column| !found.contains(column)) {
        Some((table, column)) => Err(DatabaseError::Corrupt(format!("it lacks {table}.{column}"))),
        None => Ok(database),
    }
}

impl DatabaseError {
    /// The cause, if it lies in the file's content. A full disk or a lock is no damage.
    fn damage(&self) -> Option<String> {
        use rusqlite::Error as E;
        match self {
            Self::Foreign | Self::Corrupt(_) => Some(self.to_string()),
            Self::Sqlite(error @ E::SqliteFailure(failure, _)) => {
                let codes = [ErrorCode::DatabaseCorrupt, ErrorCode::NotADatabase];
                let is_unknown_format = error.to_string() == "unsupported file format";
                (codes.contains(&failure.code) || is_unknown_format).then(|| error.to_string())
            }
            _ => None,
        }
    }
}

/// Gives where it went, or none if another copy has dealt with it.
fn set_aside(path: &Path) -> Result<Option<PathBuf>> {
    let lock = fs::File::create(path.with_extension("lock"))?;
    lock.lock()?;
    if open_checked(path).err().as_ref().and_then(DatabaseError::damage).is_none() {
        return Ok(None);
    }
    let mut names =
        (1..).map(|number| path.with_file_name(format!("records-damaged-{number}.sqlite")));
    let aside = names.find(|name| name.symlink_metadata().is_err()).unwrap_or_default();
    fs::rename(path, &aside)?;
    // There is seldom a journal. One left behind would be played back into the new file.
    _ = fs::rename(path.with_extension("sqlite-journal"), aside.with_extension("sqlite-journal"));
    Ok(Some(aside))
}

impl Database {
    pub(super) fn with<T>(&mut self, work: impl Fn(&mut Connection) -> Result<T>) -> Result<T> {
        let path = self.path.clone().ok_or_else(|| {
            DatabaseError::Request(RecordsError::Refused(
                "there is no folder for the records; set GHOSTWRIGHT_HOME".into(),
            ))
        })?;
        path.parent().map(fs::create_dir_all).transpose()?;
        let opened = if self.is_checked { open(&path, MIGRATIONS) } else { open_checked(&path) };
        self.is_checked |= opened.is_ok();
        let outcome = opened.and_then(|mut database| work(&mut database));
        let Some(cause) = outcome.as_ref().err().and_then(DatabaseError::damage) else {
            return outcome;
        };
        if let Some(aside) = set_aside(&path)? {
            self.notice = Some(format!(
                "The records could not be read ({cause}), so new ones have been started. The old file is kept as {}.",
                aside.display()
            ));
        }
        work(&mut open(&path, MIGRATIONS)?)
    }
}
