//! A piece in the well, and how each set of rules moves and turns it.
//!
//! The *well* is the pit that pieces fall into. A *kick* is a small shift that lets a piece turn
//! where it would not otherwise fit. A piece's *facing* is the number of quarter turns that it has
//! made.

use super::{
    kind::Kind,
    rule_set::Rules,
    well::{CELLS_PER_PIECE, Position, VISIBLE_ROWS, Well},
};

/// A move as `(columns to the right, rows up)`.
type Offset = (i32, i32);

/// The number of ways that a piece can face.
pub(super) const FACINGS: usize = 4;
/// The number of kicks that the modern rules try for a turn. The first is no shift at all.
pub(super) const KICKS_PER_TURN: usize = 5;

/// The kicks of the Super Rotation System: the shifts to try for a clockwise turn from each facing.
/// The turn back tries their opposites.
const KICKS: [[Offset; KICKS_PER_TURN]; FACINGS] = [
    [(0, 0), (-1, 0), (-1, 1), (0, -2), (-1, -2)],
    [(0, 0), (1, 0), (1, -1), (0, 2), (1, 2)],
    [(0, 0), (1, 0), (1, 1), (0, -2), (1, -2)],
    [(0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)],
];
/// The kicks that the I piece has in place of [`KICKS`].
const I_KICKS: [[Offset; KICKS_PER_TURN]; FACINGS] = [
    [(0, 0), (-2, 0), (1, 0), (-2, -1), (1, 2)],
    [(0, 0), (-1, 0), (2, 0), (-1, 2), (2, -1)],
    [(0, 0), (2, 0), (-1, 0), (2, 1), (-1, -2)],
    [(0, 0), (1, 0), (-2, 0), (1, -2), (-2, 1)],
];

/// The shifts to try for a half turn from each facing. They first move the piece the way that it
/// pointed, which keeps it in the rows or the columns that it had.
const HALF_TURN_KICKS: [[Offset; 6]; FACINGS] = [
    [(0, 0), (0, 1), (1, 1), (-1, 1), (1, 0), (-1, 0)],
    [(0, 0), (1, 0), (1, 2), (1, 1), (0, 2), (0, 1)],
    [(0, 0), (0, -1), (-1, -1), (1, -1), (-1, 0), (1, 0)],
    [(0, 0), (-1, 0), (-1, 2), (-1, 1), (0, 2), (0, 1)],
];

/// The direction of a quarter turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Turn {
    Clockwise,
    Anticlockwise,
}

impl Turn {
    /// Returns the facing, from 0 to 3, that the turn leads to from `facing`.
    pub fn apply(self, facing: u8) -> u8 {
        match self {
            Self::Clockwise => (facing + 1) % 4,
            Self::Anticlockwise => (facing + 3) % 4,
        }
    }
}

/// A piece with a place in the well. It turns within a square, its bounding box.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Piece {
    pub kind: Kind,
    /// The quarter turns clockwise from lying flat, from 0 to 3.
    pub(super) facing: u8,
    /// The column of the box's left edge.
    pub(super) x: i32,
    /// The row of the box's bottom edge.
    pub(super) y: i32,
    /// The index, in [`Piece::kicks`], of the kick that its last move used, or `None` if that move
    /// was not a turn.
    pub(super) kick: Option<u8>,
}

impl Piece {
    /// Returns a new piece: above the well by the modern rules, and in its top row by the classic.
    pub fn entering(kind: Kind, rules: Rules) -> Self {
        let (x, y) = match (rules, kind) {
            (_, Kind::I) => (3, VISIBLE_ROWS - 2),
            (Rules::Modern, _) => (3, VISIBLE_ROWS - 1),
            (Rules::Classic, Kind::O) => (3, VISIBLE_ROWS - 3),
            (Rules::Classic, _) => (4, VISIBLE_ROWS - 2),
        };
        // A classic piece enters upside down, so that a T points at the floor.
        let facing = match rules {
            Rules::Modern => 0,
            Rules::Classic => 2,
        };
        Self { kind, facing, x, y, kick: None }
    }

    /// Returns the cells of the well that the piece covers.
    pub fn cells(self) -> [Position; CELLS_PER_PIECE] {
        let last = box_side(self.kind) - 1;
        let place = |(right, up): Offset| {
            let (right, up) = match self.facing {
                0 => (right, up),
                1 => (up, last - right),
                2 => (last - right, last - up),
                _ => (last - up, right),
            };
            Position { x: self.x + right, y: self.y + up }
        };
        // The search spends much of its time here, and `map` is slow in an unoptimised build.
        let [first, second, third, fourth] = flat_cells(self.kind);
        [place(first), place(second), place(third), place(fourth)]
    }

    /// Returns whether all of its cells are free.
    pub(super) fn fits(self, well: &Well) -> bool {
        self.cells().into_iter().all(|cell| well.is_free(cell))
    }

    /// Returns the piece after a move, if it fits there.
    pub(super) fn shifted(self, (right, up): Offset, well: &Well) -> Option<Self> {
        let moved = Self { x: self.x + right, y: self.y + up, kick: None, ..self };
        moved.fits(well).then_some(moved)
    }

    /// Returns the piece one row lower, if it fits there.
    pub(super) fn lowered(self, well: &Well) -> Option<Self> {
        self.shifted((0, -1), well)
    }

    /// Returns the piece where it lands if it falls straight down.
    pub(super) fn dropped(mut self, well: &Well) -> Self {
        while let Some(lower) = self.lowered(well) {
            self = lower;
        }
        self
    }

    /// Returns the shifts that the modern rules try for a turn, in order.
    pub(super) fn kicks(self, turn: Turn) -> [Offset; KICKS_PER_TURN] {
        let table = if self.kind == Kind::I { I_KICKS } else { KICKS };
        match turn {
            Turn::Clockwise => table[usize::from(self.facing)],
            Turn::Anticlockwise => {
                table[usize::from(turn.apply(self.facing))].map(|(x, y)| (-x, -y))
            }
        }
    }

    /// Returns the piece after a turn and the first kick that fits, if one does. An O never turns.
    pub(super) fn turned(self, turn: Turn, rules: Rules, well: &Well) -> Option<Self> {
        let facing = match (rules, self.kind) {
            (_, Kind::O) => return None,
            // By the classic rules these alternate between the facings 1 and 2, so when upright
            // they stand to the right of their box's middle.
            (Rules::Classic, Kind::I | Kind::S | Kind::Z) => 3 - self.facing,
            _ => turn.apply(self.facing),
        };
        let kicks_to_try = match rules {
            Rules::Modern => KICKS_PER_TURN as u8,
            Rules::Classic => 1,
        };
        let turned = Self { facing, ..self };
        for (offset, kick) in self.kicks(turn).into_iter().zip(0..kicks_to_try) {
            if let Some(kicked) = turned.shifted(offset, well) {
                return Some(Self { kick: Some(kick), ..kicked });
            }
        }
        None
    }

    /// Returns the piece after a half turn and the first of its kicks that fits, if one does. An O
    /// never turns.
    pub(super) fn half_turned(self, well: &Well) -> Option<Self> {
        if self.kind == Kind::O {
            return None;
        }
        let turned = Self { facing: (self.facing + 2) % 4, ..self };
        let kicks = HALF_TURN_KICKS[usize::from(self.facing)];
        let kicked = kicks.into_iter().find_map(|offset| turned.shifted(offset, well))?;
        // None of these kicks makes a full T-spin of a mini one, as a quarter turn's last does.
        Some(Self { kick: Some(0), ..kicked })
    }

    /// Returns the piece after two quarter turns by the modern rules, clockwise if both of those
    /// fit and otherwise anticlockwise.
    pub(super) fn turned_twice(self, well: &Well) -> Option<Self> {
        [Turn::Clockwise, Turn::Anticlockwise].into_iter().find_map(|turn| {
            self.turned(turn, Rules::Modern, well)?.turned(turn, Rules::Modern, well)
        })
    }
}

/// Returns the cells of a piece that lies flat, from the bottom left of its bounding box.
fn flat_cells(kind: Kind) -> [Offset; CELLS_PER_PIECE] {
    match kind {
        Kind::I => [(0, 2), (1, 2), (2, 2), (3, 2)],
        Kind::O => [(1, 1), (2, 1), (1, 2), (2, 2)],
        Kind::T => [(0, 1), (1, 1), (2, 1), (1, 2)],
        Kind::S => [(0, 1), (1, 1), (1, 2), (2, 2)],
        Kind::Z => [(0, 2), (1, 2), (1, 1), (2, 1)],
        Kind::J => [(0, 2), (0, 1), (1, 1), (2, 1)],
        Kind::L => [(2, 2), (0, 1), (1, 1), (2, 1)],
    }
}

/// Returns the side of a piece's bounding box, in cells.
fn box_side(kind: Kind) -> i32 {
    match kind {
        Kind::I | Kind::O => 4,
        Kind::T | Kind::S | Kind::Z | Kind::J | Kind::L => 3,
    }
}
