//! The seven pieces, and how each set of rules turns them.

use super::{Rules, VISIBLE, well::Well};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Kind {
    I,
    O,
    T,
    S,
    Z,
    J,
    L,
}

/// A column from the left, and a row from the bottom.
pub(crate) type Spot = (i32, i32);

impl Kind {
    pub const ALL: [Self; 7] = [Self::I, Self::O, Self::T, Self::S, Self::Z, Self::J, Self::L];

    pub fn letter(self) -> char {
        ['I', 'O', 'T', 'S', 'Z', 'J', 'L'][self as usize]
    }

    pub fn of_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.letter() == letter.to_ascii_uppercase())
    }

    /// Lying flat, in the square that it turns in, and that square's side.
    fn shape(self) -> ([Spot; 4], i32) {
        match self {
            Self::I => ([(0, 2), (1, 2), (2, 2), (3, 2)], 4),
            Self::O => ([(1, 1), (2, 1), (1, 2), (2, 2)], 4),
            Self::T => ([(0, 1), (1, 1), (2, 1), (1, 2)], 3),
            Self::S => ([(0, 1), (1, 1), (1, 2), (2, 2)], 3),
            Self::Z => ([(0, 2), (1, 2), (1, 1), (2, 1)], 3),
            Self::J => ([(0, 2), (0, 1), (1, 1), (2, 1)], 3),
            Self::L => ([(2, 2), (0, 1), (1, 1), (2, 1)], 3),
        }
    }
}

/// The shifts to try for a clockwise turn from each facing. The turn back tries their opposites.
const KICKS: [[Spot; 5]; 4] = [
    [(0, 0), (-1, 0), (-1, 1), (0, -2), (-1, -2)],
    [(0, 0), (1, 0), (1, -1), (0, 2), (1, 2)],
    [(0, 0), (1, 0), (1, 1), (0, -2), (1, -2)],
    [(0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)],
];
const LONG_KICKS: [[Spot; 5]; 4] = [
    [(0, 0), (-2, 0), (1, 0), (-2, -1), (1, 2)],
    [(0, 0), (-1, 0), (2, 0), (-1, 2), (2, -1)],
    [(0, 0), (2, 0), (-1, 0), (2, 1), (-1, -2)],
    [(0, 0), (1, 0), (-2, 0), (1, -2), (-2, 1)],
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Piece {
    pub kind: Kind,
    /// Quarter turns clockwise from lying flat.
    pub facing: u8,
    /// The bottom left of its square.
    pub at: Spot,
    /// Which kick its last move used, if that was a turn.
    pub kick: Option<u8>,
}

impl Piece {
    /// Above the well by the modern rules, and in its top row by the classic ones.
    pub fn entering(kind: Kind, rules: Rules) -> Self {
        let (facing, at) = match (rules, kind) {
            (Rules::Modern, Kind::I) => (0, (3, VISIBLE - 2)),
            (Rules::Modern, _) => (0, (3, VISIBLE - 1)),
            (Rules::Classic, Kind::I) => (2, (3, VISIBLE - 2)),
            (Rules::Classic, Kind::O) => (2, (3, VISIBLE - 3)),
            (Rules::Classic, _) => (2, (4, VISIBLE - 2)),
        };
        Self { kind, facing, at, kick: None }
    }

    pub fn cells(self) -> [Spot; 4] {
        let ([a, b, c, d], side) = self.kind.shape();
        let place = |(x, y): Spot| {
            let (x, y) = match self.facing {
                0 => (x, y),
                1 => (y, side - 1 - x),
                2 => (side - 1 - x, side - 1 - y),
                _ => (side - 1 - y, x),
            };
            (self.at.0 + x, self.at.1 + y)
        };
        [place(a), place(b), place(c), place(d)]
    }

    pub(crate) fn shifted(self, (x, y): Spot, well: &Well) -> Option<Self> {
        Some(Self { at: (self.at.0 + x, self.at.1 + y), kick: None, ..self })
            .filter(|&moved| well.fits(moved))
    }

    pub(crate) fn dropped(mut self, well: &Well) -> Self {
        while let Some(lower) = self.shifted((0, -1), well) {
            self = lower;
        }
        self
    }

    pub(crate) fn kicks(self, clockwise: bool) -> [Spot; 5] {
        let table = if self.kind == Kind::I { LONG_KICKS } else { KICKS };
        if clockwise {
            table[usize::from(self.facing)]
        } else {
            table[usize::from(self.facing + 3) % 4].map(|(x, y)| (-x, -y))
        }
    }

    pub(crate) fn turned(self, clockwise: bool, rules: Rules, well: &Well) -> Option<Self> {
        let (facing, tries) = match (rules, self.kind) {
            (_, Kind::O) => return None,
            // These have only two facings, and stand to the right of the middle.
            (Rules::Classic, Kind::I | Kind::S | Kind::Z) => (3 - self.facing, 1),
            _ => (
                (self.facing + if clockwise { 1 } else { 3 }) % 4,
                if rules == Rules::Modern { 5 } else { 1 },
            ),
        };
        let kicked = |(shift, kick)| {
            Some(Self { kick: Some(kick), ..Self { facing, ..self }.shifted(shift, well)? })
        };
        self.kicks(clockwise).into_iter().zip(0..tries).find_map(kicked)
    }
}
