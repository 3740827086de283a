//! Grand Prix's tracks, moves and states as text and pictures.

mod art;
mod built_in;
pub(crate) mod centre_line;
mod level_file;
mod limits;
mod moves;
mod notation;

pub(crate) use art::{GRASS, LIVERIES, TARMAC};
use limits::{knot_fault, too_many_points};

/// The version of the level file that is written, and the newest that can be read.
pub(crate) const VERSION: u64 = 1;
