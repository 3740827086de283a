//! Stored games, finished or not.

use rusqlite::{Connection, OptionalExtension, Params, Row, TransactionBehavior};

use super::{Player, PlayerId, Records, RecordsError, Result};
use crate::{
    engine::{GameResult, Outcome, Stamp, Timeline},
    formats::{GameFiles, replay},
};

/// Two levels have the same if they play the same, whatever they are called.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct LevelKey(i64);

impl LevelKey {
    pub fn of<G: GameFiles>(level: &G::Level) -> Self {
        Self(Stamp::of(G::write_level(&G::without_metadata(level)).as_bytes()).0.cast_signed())
    }
}

/// Who played one side: a registered player, or else a guest or a bot.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Seat {
    pub player: Option<PlayerId>,
    pub name: String,
}

impl Seat {
    pub fn unregistered(name: &str) -> Self {
        Self { player: None, name: name.into() }
    }

    pub fn guest() -> Self {
        Self::unregistered("Guest")
    }
}

impl From<&Player> for Seat {
    fn from(player: &Player) -> Self {
        Self { player: Some(player.id), name: player.name.clone() }
    }
}

/// A stored game as it was last seen. Storing more of it needs the newest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ticket {
    /// From 1, without gaps, in each of the games.
    pub number: i64,
    revision: i64,
}

/// A game to store.
pub(crate) struct Played {
    pub game: &'static str,
    pub level: String,
    pub key: LevelKey,
    pub seats: Vec<Seat>,
    pub outcome: Outcome,
    pub is_finished: bool,
    pub is_assisted: bool,
    pub steps: usize,
    pub replay: String,
}

impl Played {
    pub fn of<G: GameFiles>(timeline: &Timeline<G>, seats: Vec<Seat>, is_assisted: bool) -> Self {
        let last = timeline.state_at(timeline.len());
        Self {
            game: G::ID,
            level: G::level_name(timeline.level()).into(),
            key: LevelKey::of::<G>(timeline.level()),
            seats,
            outcome: G::outcome(&last),
            is_finished: G::is_over(&last),
            is_assisted,
            steps: timeline.len(),
            replay: replay::write(&timeline.to_replay()),
        }
    }
}

/// A stored game, without its replay.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct GameRow {
    pub ticket: Ticket,
    pub level: String,
    pub key: LevelKey,
    pub is_finished: bool,
    /// In local time, to the minute.
    pub played: String,
    pub seats: Vec<Seat>,
    pub outcome: Outcome,
    /// It had rewinds or hints, and does not rank.
    pub is_assisted: bool,
    pub steps: usize,
}

fn rows(database: &Connection, filter: &'static str, values: impl Params) -> Result<Vec<GameRow>> {
    let mut seats =
        database.prepare("SELECT player, name FROM seats WHERE game = ? ORDER BY seat")?;
    let seat = |row: &Row<'_>| {
        Ok(Seat { player: row.get::<_, Option<i64>>(0)?.map(PlayerId), name: row.get(1)? })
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

impl Records {
    /// Adds a game, or with a ticket brings one up to date.
    pub fn store(&mut self, played: &Played, ticket: Option<Ticket>) -> Result<GameRow> {
        let Played { game, level, key, seats, outcome, is_finished, is_assisted, steps, replay } =
            played;
        self.with(|database| {
            let change = database.transaction_with_behavior(TransactionBehavior::Immediate)?;
            let find = "SELECT revision FROM games WHERE game = ? AND number = ?";
            let number = ticket.map(|ticket| ticket.number);
            let stored: Option<i64> = change.query_one(find, (game, number), |row| row.get(0)).optional()?;
            if stored.is_some() && stored != ticket.map(|ticket| ticket.revision) {
                return Err(RecordsError::MovedOn);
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
            for (Seat { player, name }, seat) in seats.iter().zip(0..) {
                change.execute(
                    "INSERT OR IGNORE INTO seats VALUES (?, ?, (SELECT id FROM players WHERE id = ?), ?)",
                    (id, seat, player.map(|player| player.0), name),
                )?;
            }
            let row = rows(&change, "id = ?", [id])?.pop().ok_or(rusqlite::Error::QueryReturnedNoRows)?;
change.commit()?; Ok(row)
        })
    }

    /// A game and its replay, as of one moment.
    pub fn game(&mut self, game: &str, number: i64) -> Result<(GameRow, String)> {
        self.with(|database| {
            let moment = database.transaction()?;
            let row = rows(&moment, "game = ? AND number = ?", (game, number))?.pop();
            let row =
                row.ok_or_else(|| RecordsError::Refused(format!("there is no game {number}")))?;
            let query = "SELECT replay FROM games WHERE game = ? AND number = ?";
            Ok((row, moment.query_one(query, (game, number), |row| row.get(0))?))
        })
    }

    /// The one played last comes first.
    pub fn unfinished(&mut self, game: &str, player: PlayerId) -> Result<Vec<GameRow>> {
        let filter = "game = ? AND NOT finished AND id IN (SELECT game FROM seats WHERE player = ?)
                      ORDER BY played DESC, number DESC";
        self.with(|database| rows(database, filter, (game, player.0)))
    }

    /// Finished or not, and the latest first.
    pub fn attempts(&mut self, game: &str) -> Result<Vec<GameRow>> {
        self.with(|database| rows(database, "game = ? ORDER BY number DESC", [game]))
    }

    /// On one level or on all, in the order of their numbers. One that has set a time counts, even if it was left.
    pub fn finished(&mut self, game: &str, level: Option<LevelKey>) -> Result<Vec<GameRow>> {
        let filter = "game = ?1 AND (finished OR figures ->> 'time') AND (?2 IS NULL OR level_key = ?2) ORDER BY number";
        self.with(|database| rows(database, filter, (game, level.map(|key| key.0))))
    }

    /// Those with finished games, each under the name that it had last, and the latest first.
    pub fn levels(&mut self, game: &str) -> Result<Vec<(LevelKey, String)>> {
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
