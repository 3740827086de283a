//! The window's way to the records, which never makes a frame wait for them.

mod queue;
mod reply;

pub(crate) use queue::RecordsQueue;
pub(crate) use reply::{Fetched, Loading, Reply};
