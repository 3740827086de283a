//! Stored games for the tests of the tables that are made from them.

use super::{GameRecord, LevelKey, RecordVersion, Seat};
use crate::engine::{GameResult, Outcome};

/// Returns a finished game of four steps, played with no help.
pub(crate) fn finished_game(
    number: i64,
    seats: &[Seat],
    score: i64,
    winner: Option<usize>,
) -> GameRecord {
    GameRecord {
        version: RecordVersion { number, revision: 0 },
        level: "Meadow".into(),
        key: LevelKey(1),
        is_finished: true,
        played_at: "2026-05-04 12:30".into(),
        seats: seats.to_vec(),
        outcome: Outcome {
            score,
            result: GameResult::between_rivals(true, winner),
            summary: "Over, at last".into(),
            ..Outcome::default()
        },
        is_assisted: false,
        steps: 4,
    }
}
