//! Checks the records' SQLite file, and *sets aside* a damaged one: renames it, so that a new one
//! can be started.

use std::{
    fs,
    path::{Path, PathBuf},
};

use rusqlite::Connection;

use super::{
    error::{DatabaseError, Result},
    schema::{self, MIGRATIONS},
};
use crate::storage::private;

/// The extension of the journal that SQLite keeps beside the file during a write.
const JOURNAL_EXTENSION: &str = "sqlite-journal";

/// Opens the database, and checks that it is sound and has every column that a new one has.
pub(super) fn open_checked(path: &Path) -> Result<Connection> {
    let connection = schema::open(path, MIGRATIONS)?;
    let verdict: String =
        connection.query_row("PRAGMA integrity_check(1)", [], |row| row.get(0))?;
    if verdict != "ok" {
        return Err(DatabaseError::Corrupt(message!("storage-records-fail-check")));
    }
    let found = columns(&connection)?;
    let wanted = columns(&schema::open(Path::new(":memory:"), MIGRATIONS)?)?;
    match wanted.iter().find(|column| !found.contains(column)) {
        Some((table, column)) => {
            Err(DatabaseError::Corrupt(message!("storage-records-lack-column", table, column)))
        }
        None => Ok(connection),
    }
}

/// Returns every column in a database, as its table's name and its own name.
fn columns(connection: &Connection) -> rusqlite::Result<Vec<(String, String)>> {
    let query = "
        SELECT tables.name, columns.name
        FROM sqlite_schema AS tables, pragma_table_info(tables.name) AS columns
        WHERE tables.type = 'table'";
    connection.prepare(query)?.query_map([], |row| row.try_into())?.collect()
}

/// Renames a damaged file. Returns its new path, or `None` if another running program has already
/// dealt with it.
pub(super) fn set_aside(path: &Path) -> Result<Option<PathBuf>> {
    let lock_path = path.with_extension("lock");
    private::ensure_file(&lock_path);
    let lock = fs::File::create(lock_path)?;
    lock.lock()?;
    let is_still_damaged = open_checked(path).is_err_and(|error| error.damage().is_some());
    if !is_still_damaged {
        return Ok(None);
    }
    let aside = unused_name_beside(path);
    fs::rename(path, &aside)?;
    // There is seldom a journal. One left behind would be played back into the new file.
    _ = fs::rename(path.with_extension(JOURNAL_EXTENSION), aside.with_extension(JOURNAL_EXTENSION));
    Ok(Some(aside))
}

/// Returns the first of the numbered names for damaged files that nothing in the folder has.
fn unused_name_beside(path: &Path) -> PathBuf {
    (1..)
        .map(|number| path.with_file_name(format!("records-damaged-{number}.sqlite")))
        .find(|name| name.symlink_metadata().is_err())
        .unwrap_or_default()
}
