//! The two sets of rules, and how fast pieces fall by each.
//!
//! A *speed* is a numbered grade of how fast pieces fall. The *NES game* is the one for Nintendo's
//! console of that name.

use std::ops::RangeInclusive;

use serde::Deserialize;
use strum::Display;

/// The length of one step in the unit that falling is timed in, which is a thousandth of a step.
pub(super) const STEP: u32 = 1000;
/// The rows that must be cleared for each rise in speed.
const LINES_PER_SPEED: u32 = 10;
/// The speed beyond which pieces fall no faster by the modern rules.
const TOP_MODERN_SPEED: u32 = 20;
/// The speed beyond which pieces fall no faster by the classic rules.
const TOP_CLASSIC_SPEED: u32 = 29;
/// The steps that a piece takes to fall a row at the classic speeds from 0 to 9.
const SLOW_CLASSIC_ROW_STEPS: [u32; 10] = [48, 43, 38, 33, 28, 23, 18, 13, 8, 6];

/// The set of rules that a level is played by. It is displayed as a level file spells it.
#[derive(Clone, Copy, Debug, Default, Display, PartialEq, Eq, Deserialize)]
pub(crate) enum Rules {
    /// The rules with turns that nudge a piece to fit, a piece put aside for later, an instant
    /// drop, a delay before a landed piece is fixed, and bonuses.
    #[default]
    Modern,
    /// The rules of the NES game, which have none of those.
    Classic,
}

impl Rules {
    /// Returns the speeds that a level may start at. By the modern rules nothing falls at 0, which
    /// suits a puzzle.
    pub fn speeds(self) -> RangeInclusive<u32> {
        match self {
            Self::Modern => 0..=TOP_MODERN_SPEED,
            Self::Classic => 0..=TOP_CLASSIC_SPEED,
        }
    }

    /// Returns the speed of a game that began at `start` and has cleared this many rows.
    pub(super) fn speed_after(self, start: u32, lines: u32) -> u32 {
        match self {
            Self::Modern if start == 0 => 0,
            Self::Modern => start.max(lines / LINES_PER_SPEED + 1),
            Self::Classic => match lines.checked_sub(first_classic_rise(start)) {
                Some(lines_since) => start + lines_since / LINES_PER_SPEED + 1,
                None => start,
            },
        }
    }

    /// Returns the time that a piece takes to fall a row, in thousandths of a step, or `None` if
    /// it does not fall.
    pub(super) fn row_time(self, speed: u32) -> Option<u32> {
        match self {
            Self::Modern if speed == 0 => None,
            Self::Modern => Some(modern_row_time(speed)),
            Self::Classic => Some(classic_row_steps(speed) * STEP),
        }
    }
}

/// Returns the number of cleared rows at which the NES game first speeds up from the speed `start`:
/// 10 from speed 0, 100 from speeds 9 to 15, and 10 more for each speed above those.
fn first_classic_rise(start: u32) -> u32 {
    let lines_skipped = start * LINES_PER_SPEED;
    let cap = lines_skipped.saturating_sub(50).max(100);
    (lines_skipped + LINES_PER_SPEED).min(cap)
}

/// Returns the steps that a piece takes to fall a row in the NES game.
fn classic_row_steps(speed: u32) -> u32 {
    match speed {
        0..=9 => SLOW_CLASSIC_ROW_STEPS[speed as usize],
        10..=12 => 5,
        13..=15 => 4,
        16..=18 => 3,
        19..TOP_CLASSIC_SPEED => 2,
        _ => 1,
    }
}

/// Returns the time that a piece takes to fall a row by the modern rules, in thousandths of a step.
/// It is (0.8 − 0.007 n)ⁿ seconds, where n is `speed - 1`.
///
/// It is worked out in fixed point, so that it is the same on every platform.
fn modern_row_time(speed: u32) -> u32 {
    const SECOND: u64 = 60 * STEP as u64;
    const FRACTION_BITS: u32 = 20;

    let rises = u64::from(speed.min(TOP_MODERN_SPEED) - 1);
    let mut time = SECOND << FRACTION_BITS;
    for _ in 0..rises {
        time = time * (800 - 7 * rises) / 1000;
    }
    (time >> FRACTION_BITS) as u32
}
