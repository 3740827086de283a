//! Keeps the records, the players and the games that they have played, in one SQLite file.

mod damage;
mod database;
mod error;
mod games;
mod players;
mod schema;
#[cfg(test)]
mod tests;
mod unstored;

pub(crate) use database::Database;
