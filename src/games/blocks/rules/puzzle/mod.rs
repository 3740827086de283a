//! The check that a puzzle can be won. A puzzle is a level with a goal and only a few pieces.
//!
//! The check searches for a solution, and then has [`Player`] play it key by key at the level's
//! speed. The bot is built on the same two parts.

mod drops;
mod player;
mod rating;
mod reach;
mod search;
mod solvability;

pub(crate) use drops::PlainDrop;
pub(crate) use player::Player;
pub(crate) use search::{Plan, SearchResult, solve};
pub(crate) use solvability::Solvability;
