//! Records with very many games, for the tests and the benchmark of their pages.

use std::path::Path;

use crate::{
    engine::{Game, Setup, Timeline},
    formats::BuiltInLevels,
    games::blocks::rules::Blocks,
    profile::records::{NewRecord, Records, Seat},
    storage::records::Database,
};

/// The statement that copies game 1 until there are `?1` games. Each scores its own number, and
/// every tenth is on a second level.
const COPY_GAMES: &str = "
    WITH RECURSIVE numbers (n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM numbers WHERE n < ?1)
    INSERT INTO games (
        game, number, revision, level, level_key, played,
        finished, assisted, steps, score, winner, turn, summary, figures, replay
    )
    SELECT
        game, n, n, iif(n % 10, 'First', 'Second'), iif(n % 10, level_key, 2), played,
        finished, assisted, steps, n, winner, turn, summary, figures, replay
    FROM numbers, games WHERE games.number = 1";

/// Stores a guest's finished games in the home folder. There must be at least 2, and none yet.
///
/// Game 1 scores nothing, and every other its own number. Every tenth is on the level "Second", and
/// the rest are on the starting level, under the name "First".
pub fn store_many_games(home: &Path, count: u32) {
    let timeline = Timeline::<Blocks>::new(&Blocks::starter(), Setup::default());
    let timeline = timeline.expect("the starting level has no errors");
    let first =
        NewRecord { is_finished: true, ..NewRecord::of(&timeline, vec![Seat::guest()], false) };
    Database::new(Some(home)).store(&first, None).expect("the records can be made");

    let file = rusqlite::Connection::open(home.join("records.sqlite")).expect("they were made");
    file.execute(COPY_GAMES, [count]).expect("the game can be copied");
    let seats = "INSERT OR IGNORE INTO seats SELECT id, 0, NULL, 'Guest' FROM games WHERE game = ?";
    file.execute(seats, [Blocks::ID]).expect("the seat can be copied");
}
