//! What a piece earns as it locks.
//!
//! A piece *locks* when it is fixed in place. A *T-spin* is described by [`Spin`]. A *kick* is one
//! of the small shifts that are tried in order to make a turn fit, and a *combo* is a run of pieces
//! that each clear a row. A *speed* is a numbered grade of how fast pieces fall.

use super::{
    kind::Kind,
    piece::{FACINGS, KICKS_PER_TURN, Piece},
    rule_set::Rules,
    well::{Position, Well},
};

/// The number of rows in a quad, which is the most that one piece can clear.
pub(super) const QUAD: u32 = 4;
/// The classic points for 0 to 4 rows, at the lowest speed.
const CLASSIC_POINTS: [u64; 5] = [0, 40, 100, 300, 1200];
/// The modern points for 0 to 4 rows without a T-spin, at the lowest speed.
const PLAIN_POINTS: [u64; 5] = [0, 100, 300, 500, 800];
/// The modern points for 0 to 4 rows with a mini T-spin. A T cannot clear four.
const MINI_SPIN_POINTS: [u64; 5] = [100, 200, 400, 1600, 0];
/// The modern points for 0 to 4 rows with a full T-spin.
const FULL_SPIN_POINTS: [u64; 5] = [400, 800, 1200, 1600, 0];
/// The modern bonus for each earlier piece of a combo.
const COMBO_POINTS: u64 = 50;

/// The kind of *T-spin* that a piece has made, which earns a bonus. A T-spin is a T whose last move
/// was a turn, and that has at least three corners of its 3 × 3 box filled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Spin {
    /// The piece has made no T-spin.
    None,
    /// A T-spin that leaves a corner beside the T's point free.
    Mini,
    /// A T-spin with both corners beside the T's point filled, or one whose turn needed the last of
    /// the kicks that are tried.
    Full,
}

impl Spin {
    /// Returns the spin that a piece would score if it locked where it is.
    pub(super) fn of(piece: Piece, well: &Well) -> Self {
        if piece.kind != Kind::T {
            return Self::None;
        }
        let Some(kick) = piece.kick else { return Self::None };
        // The corners are listed clockwise from the top left. So the T's facing is also the index
        // of the first of the two corners beside its point.
        let is_filled = [(0, 2), (2, 2), (2, 0), (0, 0)]
            .map(|(x, y)| !well.is_free(Position { x: piece.x + x, y: piece.y + y }));
        if is_filled.into_iter().filter(|&is_filled| is_filled).count() < 3 {
            return Self::None;
        }
        let facing = usize::from(piece.facing);
        let is_point_enclosed = is_filled[facing] && is_filled[(facing + 1) % FACINGS];
        let is_last_kick = usize::from(kick) == KICKS_PER_TURN - 1;
        if is_point_enclosed || is_last_kick { Self::Full } else { Self::Mini }
    }
}

/// What one piece achieved as it locked, which may be nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Clear {
    /// The number of rows that it filled, from 0 to 4.
    pub lines: u32,
    pub spin: Spin,
    /// The number of pieces in a row before this one that also cleared rows.
    pub combo: u32,
    /// Whether this clear and the last were both [difficult](Self::is_difficult).
    pub is_back_to_back: bool,
}

impl Clear {
    /// Returns a clear that has no bonus from those before it.
    pub(super) fn new(lines: u32, spin: Spin) -> Self {
        Self { lines, spin, combo: 0, is_back_to_back: false }
    }

    /// Returns whether it is a quad, or a T-spin that cleared a row.
    pub(super) fn is_difficult(self) -> bool {
        self.lines == QUAD || (self.lines > 0 && self.spin != Spin::None)
    }

    /// Returns the points that it is worth at a speed.
    pub(super) fn points(self, rules: Rules, speed: u32) -> u64 {
        match rules {
            Rules::Classic => CLASSIC_POINTS[self.lines as usize] * u64::from(speed + 1),
            Rules::Modern => self.modern_base_points() * u64::from(speed.max(1)),
        }
    }

    /// Returns the modern points, with their bonuses, before they are multiplied by the speed.
    fn modern_base_points(self) -> u64 {
        let table = match self.spin {
            Spin::None => PLAIN_POINTS,
            Spin::Mini => MINI_SPIN_POINTS,
            Spin::Full => FULL_SPIN_POINTS,
        };
        let mut points = table[self.lines as usize];
        if self.is_back_to_back {
            points += points / 2;
        }
        points + COMBO_POINTS * u64::from(self.combo)
    }
}
