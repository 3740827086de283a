//! Sends the window's requests to the records, the database of players and games, on another
//! thread, so that no frame waits for them.

mod queue;
mod reply;

pub(crate) use queue::RecordsQueue;
pub(crate) use reply::{Fetched, Loading, Reply};
