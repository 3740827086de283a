//! The queries on the table of players.

use rusqlite::{Connection, OptionalExtension, Row};

use super::error::{DatabaseError, Result};
use crate::profile::records::{DocumentNumber, Player, PlayerId, SAMPLE_PLAYERS};

/// Adds the players that new records start with.
pub(super) fn add_samples(connection: &Connection) -> rusqlite::Result<()> {
    let mut insert = connection.prepare("INSERT INTO players (name, document) VALUES (?, ?)")?;
    for (name, document) in SAMPLE_PLAYERS {
        insert.execute((name, document))?;
    }
    Ok(())
}

/// Returns every player, sorted by name.
pub(super) fn select_all(connection: &Connection) -> Result<Vec<Player>> {
    let query = "SELECT id, name, document FROM players ORDER BY name COLLATE NOCASE, id";
    let mut statement = connection.prepare(query)?;
    statement.query_and_then([], |row| Ok(read_player(row)?))?.collect()
}

/// Adds a player, unless another has the same identity document number.
pub(super) fn add(
    connection: &Connection,
    name: &str,
    document: &DocumentNumber,
) -> Result<Player> {
    let insert = "
        INSERT OR IGNORE INTO players (name, document) VALUES (?, ?)
        RETURNING id, name, document";
    let added =
        connection.query_one(insert, (name, document.to_string()), read_player).optional()?;
    added.ok_or_else(|| DatabaseError::refused(message!("storage-records-document-taken")))
}

/// Renames a player, and their seats, which are the rows that say who played a stored game.
pub(super) fn rename(
    connection: &mut Connection,
    PlayerId(id): PlayerId,
    name: &str,
) -> Result<()> {
    let transaction = connection.transaction()?;
    let renamed = transaction.execute("UPDATE players SET name = ? WHERE id = ?", (name, id))?;
    if renamed == 0 {
        return Err(DatabaseError::refused(message!("storage-records-player-removed")));
    }
    transaction.execute("UPDATE seats SET name = ? WHERE player = ?", (name, id))?;
    Ok(transaction.commit()?)
}

/// Removes a player. The schema keeps their seats, with only a name.
pub(super) fn remove(connection: &Connection, PlayerId(id): PlayerId) -> Result<()> {
    connection.execute("DELETE FROM players WHERE id = ?", [id])?;
    Ok(())
}

/// Reads a row of the table.
fn read_player(row: &Row<'_>) -> rusqlite::Result<Player> {
    Ok(Player {
        id: PlayerId(row.get("id")?),
        name: row.get("name")?,
        document: DocumentNumber::from_stored(row.get("document")?),
    })
}
