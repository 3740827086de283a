//! The records: the registered players, and the games that they have played.

mod csv;
mod error;
mod games;
mod outbox;
mod players;
mod ranking;
mod store;
#[cfg(test)]
pub(crate) mod test_support;

pub(crate) use self::csv::to_csv;
pub(crate) use error::{RecordsError, Result};
pub(crate) use games::{GameRecord, LevelKey, NewRecord, RecordVersion, Seat, UnstoredGame};
pub(crate) use outbox::{Delivery, Outbox, Receipt, RecordsNotice};
pub(crate) use players::{DocumentNumber, Player, PlayerId, SAMPLE_PLAYERS, tidy_name};
pub(crate) use ranking::{NewBest, high_scores, standings};
pub(crate) use store::Records;
