//! What every game shares: the rules' interface, undo, rewind and replays. Pure.

mod checksum;
mod game;
mod history;
mod input_queue;
mod job;
mod log;
mod problem;
mod replay;
mod rng;
mod stamp;
mod timeline;
mod vector;
pub(crate) mod wording;

pub(crate) use checksum::{Checksum, Digest};
pub(crate) use game::{Game, GameOver, GameResult, Outcome, Setup, TICKS_PER_SECOND};
pub(crate) use history::{History, Pack, Whole};
pub(crate) use input_queue::InputQueue;
pub(crate) use job::Job;
pub(crate) use log::Log;
pub(crate) use problem::Place;
pub use problem::{Problem, Severity, Unplayable};
pub(crate) use replay::Replay;
pub(crate) use rng::Rng;
pub(crate) use stamp::Stamp;
pub(crate) use timeline::{Difference, Timeline};
pub(crate) use vector::{Vector, vector};
