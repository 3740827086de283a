//! The register of players.

use rusqlite::{Connection, OptionalExtension, Row};

use super::{Database, DatabaseError, Result};
use crate::profile::records::{
    DocumentNumber, Player, PlayerId, RecordsError, SAMPLE_PLAYERS, tidy_name,
};

fn player(row: &Row<'_>) -> rusqlite::Result<Player> {
    Ok(Player {
        id: PlayerId(row.get(0)?),
        name: row.get(1)?,
        document: DocumentNumber::from_stored(row.get(2)?),
    })
}

pub(super) fn add_samples(database: &Connection) -> rusqlite::Result<()> {
    let mut insert = database.prepare("INSERT INTO players (name, document) VALUES (?, ?)")?;
    SAMPLE_PLAYERS.into_iter().try_for_each(|sample| insert.execute(sample).map(drop))
}

impl Database {
    pub(super) fn sql_players(&mut self) -> Result<Vec<Player>> {
        self.with(|database| {
            let query = "SELECT id, name, document FROM players ORDER BY name COLLATE NOCASE, id";
            Ok(database.prepare(query)?.query_map([], player)?.collect::<rusqlite::Result<_>>()?)
        })
    }

    pub(super) fn sql_add_player(
        &mut self,
        name: &str,
        document: &DocumentNumber,
    ) -> Result<Player> {
        let name = tidy_name(name)?;
        let insert = "INSERT OR IGNORE INTO players (name, document) VALUES (?, ?) RETURNING id, name, document";
        let added = self.with(|database| {
            Ok(database.query_one(insert, (&name, document.to_string()), player).optional()?)
        })?;
        added.ok_or_else(|| {
            DatabaseError::Request(RecordsError::Refused(
                "another player has that document number".into(),
            ))
        })
    }

    pub(super) fn sql_rename_player(&mut self, id: PlayerId, name: &str) -> Result<()> {
        let name = tidy_name(name)?;
        self.with(|database| {
            let change = database.transaction()?;
            if change.execute("UPDATE players SET name = ? WHERE id = ?", (&name, id.0))? == 0 {
                return Err(DatabaseError::Request(RecordsError::Refused(
                    "that player has been removed".into(),
                )));
            }
            change.execute("UPDATE seats SET name = ? WHERE player = ?", (&name, id.0))?;
            Ok(change.commit()?)
        })
    }

    pub(super) fn sql_remove_player(&mut self, id: PlayerId) -> Result<()> {
        self.with(|database| {
            Ok(database.execute("DELETE FROM players WHERE id = ?", [id.0]).map(drop)?)
        })
    }
}
