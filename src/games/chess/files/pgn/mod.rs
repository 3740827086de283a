//! Portable Game Notation: the main line of each game, with its tags.
//!
//! The main line is the moves that were played, without the variations that a commentator adds.

mod play;
mod read;
mod record;
mod score;
mod tag;
#[cfg(test)]
mod tests;
mod words;
mod write;

pub(super) use self::{
    read::{read_moves, records},
    record::{Fault, Record},
    write::{wrapped, write},
};
