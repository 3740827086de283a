//! A level: waves of enemies at set times, and a curve of difficulty.
//!
//! A wave flies in along its *path*. The *sky* is the field of play, which is 320 units wide and
//! 360 high. It is *clear* when no enemy is left.

use std::{ops::RangeInclusive, sync::Arc};

use super::{backdrop::Backdrop, curve::Curve, wave::Wave};
use crate::engine::{Pins, StoredWhole};

/// A level of Starfall, which may have problems.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Level {
    pub name: Arc<str>,
    pub notes: Arc<str>,
    pub backdrop: Backdrop,
    /// The number of lives that the ship starts with.
    pub lives: u32,
    /// Whether the waves begin again after the last.
    pub is_endless: bool,
    /// Whether a star falls on a ship that lingers in one place.
    pub has_falling_stars: bool,
    /// How the difficulty follows the score.
    pub difficulty: Curve,
    /// The waves, or groups of enemies, in the order of their times.
    pub waves: Vec<Wave>,
    /// The games that are kept in the level, and must go on playing as they did.
    pub pins: Pins,
}

impl StoredWhole for Level {}

impl Level {
    /// The numbers of lives that a ship may start with. It never has more than the highest.
    pub const LIVES: RangeInclusive<u32> = 1..=9;
    /// The most waves that a level may have.
    pub const MOST_WAVES: usize = 200;
    /// The most points that a path or the difficulty curve may have.
    pub const MOST_POINTS: usize = 64;
    /// The latest step that a wave may be launched at, which is after an hour.
    pub const LATEST_LAUNCH: u32 = 216_000;
    /// How far outside the sky a wave's path may go, in the sky's units.
    pub const PATH_MARGIN: i32 = 40;

    /// Returns the indices of the waves that may be in the sky once the one at index `wave` is
    /// launched. This *stage* runs from the latest wave that waits for a clear sky, up to that one.
    pub fn stage_of(&self, wave: usize) -> RangeInclusive<usize> {
        let first = self.waves[..=wave].iter().rposition(|wave| wave.waits).unwrap_or(0);
        first..=wave
    }
}
