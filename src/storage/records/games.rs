//! The queries on the tables of games and their seats. Each `game` argument is a game's id.
//!
//! A *seat* is one side of a played game, with whoever played it. In the `seats` table, the `game`
//! column is the `id` of a row of `games`. *Figures* are an outcome's named numbers, as JSON.

use rusqlite::{
    Connection, OptionalExtension, Params, Row, Statement, TransactionBehavior, named_params,
};

use super::error::{DatabaseError, Result};
use crate::{
    engine::{GameResult, Job, Outcome},
    language::Message,
    profile::records::{
        GameRecord, LevelKey, NewRecord, PlayerId, RecordVersion, RecordsError, Seat,
    },
};

/// What the `name` column holds for [`Seat::bot`]. It is part of the file's format, and never
/// changes.
const BOT_SEAT: &str = "Bot";

/// The statement that adds a game under the next number, or updates the one that has `:number`.
const UPSERT_GAME: &str = "
    INSERT INTO games (
        game, number, revision, level, level_key, played,
        finished, assisted, steps, score, winner, turn, summary, figures, replay
    )
    VALUES (
        :game,
        coalesce(:number, (SELECT max(number) + 1 FROM games WHERE game = :game), 1),
        random(), :level, :level_key, coalesce(datetime(:played, 'unixepoch'), datetime('now')),
        :finished, :assisted, :steps, :score, :winner, :turn, :summary, :figures, :replay
    )
    ON CONFLICT (game, number) DO UPDATE SET
        revision = random(),
        played = excluded.played,
        finished = :finished,
        assisted = :assisted,
        steps = :steps,
        score = :score,
        winner = :winner,
        turn = :turn,
        summary = :summary,
        figures = :figures,
        replay = :replay
    RETURNING id";

/// The start of a query for the columns that [`read_game`] reads.
const SELECT_GAMES: &str = "
    SELECT
        id, number, revision, level, level_key,
        finished, assisted, steps, score, winner, turn, summary, figures,
        coalesce(strftime('%Y-%m-%d %H:%M', played, 'localtime'), '') AS local_time
    FROM games";

/// Adds a game, or updates it if `last_seen` is still its newest version.
pub(super) fn store(
    connection: &mut Connection,
    played: &NewRecord,
    last_seen: Option<RecordVersion>,
) -> Result<GameRecord> {
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let number = number_to_update(&transaction, &played.game, last_seen)?;
    let id = upsert_game(&transaction, played, number)?;
    insert_seats(&transaction, id, &played.seats)?;
    let stored = select(&transaction, "WHERE id = ?", [id])?.pop();
    let stored = stored.ok_or(rusqlite::Error::QueryReturnedNoRows)?;
    transaction.commit()?;
    Ok(stored)
}

/// Returns the number of the stored game that is to be updated, or none if a game is to be added.
/// Fails if the game has been stored since it was last seen.
fn number_to_update(
    connection: &Connection,
    game: &str,
    last_seen: Option<RecordVersion>,
) -> Result<Option<i64>> {
    let Some(RecordVersion { number, revision }) = last_seen else { return Ok(None) };
    let query = "SELECT revision FROM games WHERE game = ? AND number = ?";
    let newest: Option<i64> =
        connection.query_one(query, (game, number), |row| row.get(0)).optional()?;
    match newest {
        Some(newest) if newest == revision => Ok(Some(number)),
        Some(_) => Err(RecordsError::StaleVersion.into()),
        // A game that has gone with a damaged file is stored anew.
        None => Ok(None),
    }
}

/// Writes a game's row, and returns the row's id. `number` is the game to update, or `None` to add
/// one.
fn upsert_game(connection: &Connection, played: &NewRecord, number: Option<i64>) -> Result<i64> {
    let LevelKey(level_key) = played.key;
    let outcome = &played.outcome;
    let values = named_params! {
        ":game": played.game,
        ":number": number,
        ":level": played.level,
        ":level_key": level_key,
        ":played": played.played_at,
        ":finished": played.is_finished,
        ":assisted": played.is_assisted,
        ":steps": played.steps as i64,
        ":score": outcome.score,
        ":winner": outcome.result.winner().map(|seat| seat as i64),
        ":turn": outcome.turn as i64,
        ":summary": outcome.summary.english(),
        ":figures": serde_json::json!(outcome.figures).to_string(),
        ":replay": played.replay,
    };
    Ok(connection.query_one(UPSERT_GAME, values, |row| row.get("id"))?)
}

/// Adds the seats that a game's row does not have yet. A player who has been removed keeps only a
/// name. A seat with no name gets its player's, or else a guest's. A seat with no player takes the
/// name that it has now, since one bot may take over from another.
fn insert_seats(connection: &Connection, row_id: i64, seats: &[Seat]) -> Result<()> {
    let insert = "
        INSERT INTO seats (game, seat, player, name)
        VALUES (
            :game, :seat, (SELECT id FROM players WHERE id = :player),
            coalesce(nullif(:name, ''), (SELECT name FROM players WHERE id = :player), :guest)
        )
        ON CONFLICT (game, seat) DO UPDATE SET name = excluded.name
        WHERE :player IS NULL AND seats.player IS NULL";
    for (index, seat) in seats.iter().enumerate() {
        let values = named_params! {
            ":game": row_id,
            ":seat": index as i64,
            ":player": seat.player.map(|PlayerId(id)| id),
            ":name": if seat.is_bot { BOT_SEAT } else { &seat.name },
            ":guest": Seat::guest().name,
        };
        connection.execute(insert, values)?;
    }
    Ok(())
}

/// Returns a game and the text of its replay, read in one transaction so that they agree.
pub(super) fn select_with_replay(
    connection: &mut Connection,
    game: &str,
    number: i64,
) -> Result<(GameRecord, String)> {
    let transaction = connection.transaction()?;
    let found = select(&transaction, "WHERE game = ? AND number = ?", (game, number))?.pop();
    let found = found.ok_or_else(|| {
        DatabaseError::refused(message!("storage-records-no-game", number = number.to_string()))
    })?;
    let query = "SELECT replay FROM games WHERE game = ? AND number = ?";
    let replay = transaction.query_one(query, (game, number), |row| row.get(0))?;
    Ok((found, replay))
}

/// Returns a player's unfinished games, the one played last first.
pub(super) fn select_unfinished(
    connection: &Connection,
    game: &str,
    PlayerId(player): PlayerId,
) -> Result<Vec<GameRecord>> {
    let clauses = "
        WHERE game = ? AND NOT finished AND id IN (SELECT game FROM seats WHERE player = ?)
        ORDER BY played DESC, number DESC";
    select(connection, clauses, (game, player))
}

/// Returns every game, the latest first.
pub(super) fn select_all(
    connection: &Connection,
    game: &str,
    job: &Job,
) -> Result<Vec<GameRecord>> {
    select_many(connection, "WHERE game = ? ORDER BY number DESC", [game], job)
}

/// Returns the games that are finished or have a winning time against the clock, on one level, or
/// for `None` on all.
pub(super) fn select_finished(
    connection: &Connection,
    game: &str,
    level: Option<LevelKey>,
    job: &Job,
) -> Result<Vec<GameRecord>> {
    let clauses = "
        WHERE game = :game
            AND (finished OR figures ->> 'time')
            AND (:level_key IS NULL OR level_key = :level_key)
        ORDER BY number";
    let level_key = level.map(|LevelKey(key)| key);
    select_many(connection, clauses, named_params! { ":game": game, ":level_key": level_key }, job)
}

/// Returns the key and the latest name of each level that has a game that [`select_finished`]
/// returns, the latest first.
pub(super) fn select_levels(
    connection: &Connection,
    game: &str,
) -> Result<Vec<(LevelKey, String)>> {
    // SQLite takes `level` from the row that has the greatest number.
    let query = "
        SELECT level_key, level, max(number) AS last
        FROM games
        WHERE game = ? AND (finished OR figures ->> 'time')
        GROUP BY level_key
        ORDER BY last DESC";
    let read_level = |row: &Row<'_>| Ok((LevelKey(row.get("level_key")?), row.get("level")?));
    connection.prepare(query)?.query_and_then([game], read_level)?.collect()
}

/// Returns the games that the `WHERE` and `ORDER BY` clauses of a query choose.
fn select(
    connection: &Connection,
    clauses: &'static str,
    values: impl Params,
) -> Result<Vec<GameRecord>> {
    select_with_progress(connection, clauses, values, &Job::default())
}

/// Selects games as [`select`] does, for a query that may be long. It reports its progress to a
/// job.
fn select_many(
    connection: &Connection,
    clauses: &'static str,
    values: impl Params + Copy,
    job: &Job,
) -> Result<Vec<GameRecord>> {
    let query = format!("SELECT count(*) FROM games {clauses}");
    let count: u32 = connection.query_one(&query, values, |row| row.get(0))?;
    job.add_parts(count as usize);
    select_with_progress(connection, clauses, values, job)
}

/// Reads the games that some clauses choose, and advances a job by each. Fails if it is cancelled.
fn select_with_progress(
    connection: &Connection,
    clauses: &'static str,
    values: impl Params,
    job: &Job,
) -> Result<Vec<GameRecord>> {
    let mut seats =
        connection.prepare("SELECT player, name FROM seats WHERE game = ? ORDER BY seat")?;
    let mut games = connection.prepare(&format!("{SELECT_GAMES} {clauses}"))?;
    let read = |row: &Row<'_>| {
        if job.is_cancelled() {
            return Err(DatabaseError::refused(message!("storage-records-cancelled")));
        }
        job.advance();
        read_game(row, &mut seats)
    };
    games.query_and_then(values, read)?.collect()
}

/// Reads a game's row, given the query for the seats of a row's id.
fn read_game(row: &Row<'_>, seats: &mut Statement<'_>) -> Result<GameRecord> {
    let id: i64 = row.get("id")?;
    Ok(GameRecord {
        version: RecordVersion { number: row.get("number")?, revision: row.get("revision")? },
        level: row.get("level")?,
        key: LevelKey(row.get("level_key")?),
        is_finished: row.get("finished")?,
        played_at: row.get("local_time")?,
        seats: seats.query_and_then([id], read_seat)?.collect::<Result<_>>()?,
        outcome: read_outcome(row)?,
        is_assisted: row.get("assisted")?,
        steps: row.get::<_, u32>("steps")? as usize,
    })
}

/// Reads the outcome in a game's row. Figures that cannot be read are left out.
fn read_outcome(row: &Row<'_>) -> Result<Outcome> {
    let winner: Option<u32> = row.get("winner")?;
    let result = match winner {
        Some(seat) => GameResult::Won { seat: seat as usize },
        None if row.get("finished")? => GameResult::NoWinner,
        None => GameResult::Undecided,
    };
    let figures: String = row.get("figures")?;
    Ok(Outcome {
        score: row.get("score")?,
        result,
        turn: row.get::<_, u32>("turn")? as usize,
        summary: Message::from_stored(row.get::<_, String>("summary")?),
        figures: serde_json::from_str(&figures).unwrap_or_default(),
    })
}

/// Reads a seat's row.
fn read_seat(row: &Row<'_>) -> Result<Seat> {
    let player: Option<i64> = row.get("player")?;
    let name: String = row.get("name")?;
    if player.is_none() && name == BOT_SEAT {
        return Ok(Seat::bot());
    }
    Ok(Seat { player: player.map(PlayerId), name, is_bot: false })
}
