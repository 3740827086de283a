//! Portable Game Notation: the main line of each game, with its tags.
//!
//! The main line is the moves that were played, without the variations that a commentator adds.

mod play;
mod read;
mod record;
#[cfg(test)]
mod tests;
mod write;

pub(super) use self::{
    play::PlayedGame,
    read::{read_moves, records},
    write::{wrapped, write},
};
