//! The computer's two parts in a game: the opponent, and the analyst.
//!
//! Each is played by our own search or by an outside UCI engine. A web page has only our opponent.

mod analyst;
mod bot;
mod controls;
mod engine;
mod marks;
mod opinion;
mod opponent;
mod play;
mod trouble;

pub(super) use bot::{BotMove, DrawOffer};
pub(super) use play::ComputerPlay;
