//! Opens the records' SQLite database, and creates its tables or brings them up to date.

use std::{path::Path, time::Duration};

use rusqlite::{Connection, Transaction, TransactionBehavior};

use super::{
    error::{DatabaseError, Result},
    players,
};

/// The letters `GHST`, which mark the file's header as ours.
const APPLICATION_ID: i32 = 0x4748_5354;
/// How long a request waits for another running copy of the program to release the file. It is
/// short, since whoever asked can ask again, and cannot cancel or quit meanwhile.
const BUSY_TIMEOUT: Duration = Duration::from_millis(250);

/// A change that takes the database from one version to the next.
pub(super) type Migration = fn(&Transaction<'_>) -> rusqlite::Result<()>;

/// Every migration, in order. A file's `user_version` counts those that it has had, so a released
/// one never changes.
pub(super) const MIGRATIONS: &[Migration] = &[create_version_1];

/// Creates the first tables, with the sample players.
fn create_version_1(transaction: &Transaction<'_>) -> rusqlite::Result<()> {
    transaction.execute_batch(include_str!("schema-1.sql"))?;
    players::add_samples(transaction)
}

/// Opens or creates a database, and applies the migrations that it lacks.
pub(super) fn open(path: &Path, migrations: &[Migration]) -> Result<Connection> {
    let mut connection = Connection::open(path)?;
    connection.busy_timeout(BUSY_TIMEOUT)?;
    // A removed player's document number must not linger in the file's free space.
    connection.execute_batch("PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;")?;
    if version(&connection, migrations.len())? < migrations.len() {
        migrate(&mut connection, migrations)?;
    }
    Ok(connection)
}

/// Applies all the migrations that a database lacks, or none if one fails.
fn migrate(connection: &mut Connection, migrations: &[Migration]) -> Result<()> {
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    // Another program may have applied them while this one waited for the lock.
    let applied = version(&transaction, migrations.len())?;
    for migration in &migrations[applied..] {
        migration(&transaction)?;
    }
    transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
    transaction.pragma_update(None, "user_version", migrations.len() as i64)?;
    Ok(transaction.commit()?)
}

/// Returns a database's version, which is 0 for an empty one.
/// Fails if it is another program's, or later than `newest`.
fn version(connection: &Connection, newest: usize) -> Result<usize> {
    refuse_if_newer(connection, newest)?;
    let query = "
        SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
        FROM pragma_application_id, pragma_user_version";
    let (application_id, version, objects): (i32, i32, i32) =
        connection.query_row(query, [], |row| row.try_into())?;
    if application_id == 0 && version == 0 && objects == 0 {
        return Ok(0);
    }
    if application_id != APPLICATION_ID || version < 1 {
        return Err(DatabaseError::Foreign);
    }
    // Another program may have migrated the file since its header was read.
    if version as usize > newest {
        return Err(newer_error(version));
    }
    Ok(version as usize)
}

/// Fails if a database is ours and later than `newest`. Only its header is read, since a newer
/// SQLite may write tables that this one takes for damage.
fn refuse_if_newer(connection: &Connection, newest: usize) -> Result<()> {
    let header = |name| connection.pragma_query_value(None, name, |row| row.get::<_, i32>(0));
    let version = header("user_version")?;
    if i64::from(version) > newest as i64 && header("application_id")? == APPLICATION_ID {
        return Err(newer_error(version));
    }
    Ok(())
}

/// Returns the refusal of a database in a later version.
fn newer_error(version: i32) -> DatabaseError {
    DatabaseError::refused(message!("storage-records-newer", version = version.to_string()))
}
