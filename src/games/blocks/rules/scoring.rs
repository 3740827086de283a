//! The tables: points, levels and gravity.

use super::{Kind, Piece, Rules, well::Well};

/// Gravity counts in thousandths of a step.
pub(crate) const STEP: u32 = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Spin {
    None,
    Mini,
    Full,
}

impl Spin {
    /// A T that has just turned into a place with three corners filled.
    pub(crate) fn of(piece: Piece, well: &Well) -> Self {
        let (Kind::T, Some(kick)) = (piece.kind, piece.kick) else { return Self::None };
        // Clockwise, so that a facing's number is that of the first corner beside its point.
        let corners = [(0, 2), (2, 2), (2, 0), (0, 0)]
            .map(|(x, y)| !well.is_free((piece.at.0 + x, piece.at.1 + y)));
        let facing = usize::from(piece.facing);
        match corners.iter().filter(|&&is_filled| is_filled).count() {
            0..3 => Self::None,
            _ if corners[facing] && corners[(facing + 1) % 4] || kick == 4 => Self::Full,
            _ => Self::Mini,
        }
    }
}

/// What one piece earned as it came to rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Clear {
    pub lines: u32,
    pub spin: Spin,
    /// The pieces in a row before this one that also cleared lines.
    pub combo: u32,
    pub is_back_to_back: bool,
}

impl Clear {
    /// Two of these in a row are back to back.
    pub(crate) fn is_hard(self) -> bool {
        self.lines == 4 || self.lines > 0 && self.spin != Spin::None
    }

    pub fn points(self, rules: Rules, speed: u32) -> u64 {
        let table = match (rules, self.spin) {
            (Rules::Classic, _) => {
                return [0, 40, 100, 300, 1200][self.lines as usize] * u64::from(speed + 1);
            }
            (_, Spin::None) => [0, 100, 300, 500, 800],
            (_, Spin::Mini) => [100, 200, 400, 1600, 0],
            (_, Spin::Full) => [400, 800, 1200, 1600, 0],
        };
        let points = table[self.lines as usize] * if self.is_back_to_back { 3 } else { 2 } / 2;
        (points + 50 * u64::from(self.combo)) * u64::from(speed.max(1))
    }
}

impl Rules {
    /// The speed that a game has reached from the one that it started at.
    pub(crate) fn speed_after(self, start: u32, lines: u32) -> u32 {
        match self {
            Self::Modern if start == 0 => 0,
            Self::Modern => start.max(lines / 10 + 1),
            Self::Classic => {
                let first_rise = (start * 10 + 10).min((start * 10).saturating_sub(50).max(100));
                start + lines.checked_sub(first_rise).map_or(0, |beyond| beyond / 10 + 1)
            }
        }
    }

    /// The time that a piece takes to fall a row; none if it does not fall.
    pub(crate) fn row_time(self, speed: u32) -> Option<u32> {
        Some(match (self, speed) {
            (Self::Classic, 0..=9) => [48, 43, 38, 33, 28, 23, 18, 13, 8, 6][speed as usize] * STEP,
            (Self::Classic, 10..=12) => 5 * STEP,
            (Self::Classic, 13..=15) => 4 * STEP,
            (Self::Classic, 16..=18) => 3 * STEP,
            (Self::Classic, 19..=28) => 2 * STEP,
            (Self::Classic, _) => STEP,
            (Self::Modern, 0) => return None,
            (Self::Modern, _) => {
                // (0.8 − 0.007 n)ⁿ seconds, in whole numbers so that it is the same everywhere.
                let rises = u64::from(speed.min(20) - 1);
                ((0..rises).fold(60_000 << 20, |time, _| time * (800 - 7 * rises) / 1000) >> 20)
                    as u32
            }
        })
    }
}
