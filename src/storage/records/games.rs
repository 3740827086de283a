//! Stored games, finished or not.

use rusqlite::{Connection, OptionalExtension, Params, Row, TransactionBehavior};

use super::{Database, DatabaseError, Result};
use crate::{
    engine::{GameResult, Outcome},
    profile::records::{GameRow, LevelKey, Played, PlayerId, RecordsError, Seat, Ticket},
};

/// What the `name` column holds for [`Seat::bot`]. It is part of the file's format, and never changes.
const BOT_SEAT: &str = "Bot";

fn rows(database: &Connection, filter: &'static str, values: impl Params) -> Result<Vec<GameRow>> {
    let mut seats =
        database.prepare("SELECT player, name FROM seats WHERE game = ? ORDER BY seat")?;
    let seat = |row: &Row<'_>| {
        let player = row.get::<_, Option<i64>>(0)?.map(PlayerId);
        let name: String = row.get(1)?;
        if player.is_none() && name == BOT_SEAT {
            return Ok(Seat::bot());
        }
        Ok(Seat { player, name, is_bot: false })
    };
    let read = |row: &Row<'_>| {
        let count = |name| row.get::<_, u32>(name).map(|count| count as usize);
        Ok(GameRow {
            ticket: Ticket { number: row.get("number")?, revision: row.get("revision")? },
            level: row.get("level")?,
            key: LevelKey(row.get("level_key")?),
            is_finished: row.get("finished")?,
            played: row.get("local")?,
            seats: seats
                .query_map([row.get::<_, i64>("id")?], seat)?
                .collect::<rusqlite::Result<_>>()?,
            outcome: Outcome {
                score: row.get("score")?,
                result: match row.get::<_, Option<u32>>("winner")? {
                    Some(seat) => GameResult::Won { seat: seat as usize },
                    None if row.get("finished")? => GameResult::NoWinner,
                    None => GameResult::Undecided,
                },
                turn: count("turn")?,
                summary: row.get("summary")?,
                figures: serde_json::from_str(&row.get::<_, String>("figures")?)
                    .unwrap_or_default(),
            },
            is_assisted: row.get("assisted")?,
            steps: count("steps")?,
        })
    };
    let query = format!(
        "SELECT id, number, revision, level, level_key, finished, assisted, steps, score, winner, turn, summary, figures,
                coalesce(strftime('%Y-%m-%d %H:%M', played, 'localtime'), '') AS local
         FROM games WHERE {filter}"
    );
    Ok(database.prepare(&query)?.query_map(values, read)?.collect::<rusqlite::Result<_>>()?)
}

impl Database {
    pub(super) fn sql_store(&mut self, played: &Played, ticket: Option<Ticket>) -> Result<GameRow> {
        let Played { game, level, key, seats, outcome, is_finished, is_assisted, steps, replay } =
            played;
        self.with(|database| {
            let change = database.transaction_with_behavior(TransactionBehavior::Immediate)?;
            let find = "SELECT revision FROM games WHERE game = ? AND number = ?";
            let number = ticket.map(|ticket| ticket.number);
            let stored: Option<i64> = change.query_one(find, (game, number), |row| row.get(0)).optional()?;
            if stored.is_some() && stored != ticket.map(|ticket| ticket.revision) {
                return Err(DatabaseError::Request(RecordsError::MovedOn));
            }
            // A game that has gone with a damaged file is stored anew.
            let id: i64 = change.query_one(
                "INSERT INTO games VALUES (NULL, ?1,
                     coalesce(?2, (SELECT max(number) + 1 FROM games WHERE game = ?1), 1),
                     random(), ?3, ?4, datetime('now'), ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13)
                 ON CONFLICT (game, number) DO UPDATE SET
                     (revision, played, finished, assisted, steps, score, winner, turn, summary, figures, replay) =
                     (random(), datetime('now'), ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13)
                 RETURNING id",
                (
                    game, stored.and(number), level, key.0, is_finished, is_assisted, *steps as i64,
                    outcome.score, outcome.result.winner().map(|seat| seat as i64), outcome.turn as i64, &outcome.summary, serde_json::json!(outcome.figures).to_string(), replay,
                ),
                |row| row.get(0),
            )?;
            for (Seat { player, name, is_bot }, seat) in seats.iter().zip(0..) {
                let name = if *is_bot { BOT_SEAT } else { name };
                change.execute(
                    "INSERT OR IGNORE INTO seats VALUES (?, ?, (SELECT id FROM players WHERE id = ?), ?)",
                    (id, seat, player.map(|player| player.0), name),
                )?;
            }
            let row = rows(&change, "id = ?", [id])?.pop().ok_or(rusqlite::Error::QueryReturnedNoRows)?;
change.commit()?; Ok(row)
        })
    }

    pub(super) fn sql_game(&mut self, game: &str, number: i64) -> Result<(GameRow, String)> {
        self.with(|database| {
            let moment = database.transaction()?;
            let row = rows(&moment, "game = ? AND number = ?", (game, number))?.pop();
            let row = row.ok_or_else(|| {
                DatabaseError::Request(RecordsError::Refused(format!("there is no game {number}")))
            })?;
            let query = "SELECT replay FROM games WHERE game = ? AND number = ?";
            Ok((row, moment.query_one(query, (game, number), |row| row.get(0))?))
        })
    }

    pub(super) fn sql_unfinished(&mut self, game: &str, player: PlayerId) -> Result<Vec<GameRow>> {
        let filter = "game = ? AND NOT finished AND id IN (SELECT game FROM seats WHERE player = ?)
                      ORDER BY played DESC, number DESC";
        self.with(|database| rows(database, filter, (game, player.0)))
    }

    pub(super) fn sql_attempts(&mut self, game: &str) -> Result<Vec<GameRow>> {
        self.with(|database| rows(database, "game = ? ORDER BY number DESC", [game]))
    }

    pub(super) fn sql_finished(
        &mut self,
        game: &str,
        level: Option<LevelKey>,
    ) -> Result<Vec<GameRow>> {
        let filter = "game = ?1 AND (finished OR figures ->> 'time') AND (?2 IS NULL OR level_key = ?2) ORDER BY number";
        self.with(|database| rows(database, filter, (game, level.map(|key| key.0))))
    }

    pub(super) fn sql_levels(&mut self, game: &str) -> Result<Vec<(LevelKey, String)>> {
        let query = "SELECT level_key, level, max(number) AS last FROM games
                     WHERE game = ? AND (finished OR figures ->> 'time') GROUP BY level_key ORDER BY last DESC";
        self.with(|database| {
            let level = |row: &Row<'_>| Ok((LevelKey(row.get(0)?), row.get(1)?));
            Ok(database
                .prepare(query)?
                .query_map([game], level)?
                .collect::<rusqlite::Result<_>>()?)
        })
    }
}
