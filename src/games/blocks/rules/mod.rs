//! The rules of Blocks: its levels, its games in progress, and the checks on a level.
//!
//! Time is counted in steps of a sixtieth of a second.

mod check;
mod dealer;
mod event;
pub(crate) mod figure;
mod game;
mod input;
mod kind;
mod level;
mod piece;
pub(super) mod puzzle;
mod rule_set;
mod scoring;
mod stack;
mod state;
mod step;
mod tally;
#[cfg(test)]
pub(super) mod tests;
mod well;

pub(crate) use event::{Ending, Event};
pub(crate) use game::Blocks;
pub(crate) use input::{Input, SoftDrop};
pub(crate) use kind::Kind;
pub(crate) use level::{Afterwards, Goal, Level};
pub(crate) use piece::Piece;
pub(crate) use puzzle::Solvability;
pub(crate) use rule_set::Rules;
pub(crate) use scoring::{Clear, Spin};
pub(crate) use stack::{Stack, Tile};
pub(crate) use state::{Phase, State};
pub(crate) use well::{Position, VISIBLE_ROWS, WIDTH};
