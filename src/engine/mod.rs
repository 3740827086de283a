//! What every game shares: the interface of its rules, undo, rewind and replays.
//!
//! It uses no files or clock.

mod checksum;
mod fingerprint;
mod game;
pub(crate) mod history;
mod input_queue;
mod job;
mod log;
mod medal;
mod outcome;
mod pin;
mod problem;
mod replay;
mod rng;
mod tick;
mod timeline;
mod trace;
mod vector;
pub(crate) mod wording;

pub(crate) use checksum::{Checksum, Digest};
pub(crate) use fingerprint::Fingerprint;
pub(crate) use game::{Game, GameOver, Setup};
pub(crate) use history::{History, StoredWhole, Undoable};
pub(crate) use input_queue::InputQueue;
pub(crate) use job::Job;
pub(crate) use log::Log;
pub(crate) use medal::Medal;
pub(crate) use outcome::{GameResult, Outcome};
pub(crate) use pin::{Pin, Pins};
pub(crate) use problem::Place;
pub use problem::{Problem, Severity, Unplayable};
pub(crate) use replay::{Replay, ReplayError};
pub(crate) use rng::Rng;
pub(crate) use tick::TICKS_PER_SECOND;
pub(crate) use timeline::{Divergence, Timeline};
pub(crate) use trace::{Break, Changes, Trace};
pub(crate) use vector::{Vector, vector};
