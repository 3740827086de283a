//! Reading files of attempts and replays, and playing them again to check them. All of it is slow.

mod batch;
mod checking;

pub(super) use batch::{Batch, Strangers};
