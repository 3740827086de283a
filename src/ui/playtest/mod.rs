//! A game being played in the editor: its pace, its pauses, and its level changing under it.

mod checkpoints;
mod frames;
mod pace;
mod side_lines;
mod state;
mod steps;
mod transport;

pub(crate) use checkpoints::verified_timeline;
pub(crate) use pace::Pace;
pub(crate) use state::Playtest;
