//! The players, and the games that they have played.

mod csv;
mod error;
mod games;
mod players;
mod ranking;
mod store;
#[cfg(test)]
mod test_support;

pub(crate) use self::csv::as_csv;
pub(crate) use error::{RecordsError, Result};
pub(crate) use games::{GameRow, LevelKey, Played, Seat, Ticket};
pub(crate) use players::{DocumentNumber, Player, PlayerId, SAMPLE_PLAYERS, tidy_name};
pub(crate) use ranking::{high_scores, standings};
pub(crate) use store::Records;
