//! The seven shapes of piece.

use strum::{Display, VariantArray};

/// A shape of four cells, named for the letter that it looks like.
///
/// The order of the variants must not change: random pieces are drawn from a list in this order,
/// and checksums hold a kind's number.
#[derive(Clone, Copy, Debug, Display, PartialEq, Eq, Hash, VariantArray)]
pub(crate) enum Kind {
    I,
    O,
    T,
    S,
    Z,
    J,
    L,
}

impl Kind {
    /// Returns the capital letter that stands for the kind in files.
    pub fn letter(self) -> char {
        match self {
            Self::I => 'I',
            Self::O => 'O',
            Self::T => 'T',
            Self::S => 'S',
            Self::Z => 'Z',
            Self::J => 'J',
            Self::L => 'L',
        }
    }

    /// Returns the kind that a letter of either case stands for.
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::VARIANTS.iter().copied().find(|kind| kind.letter() == letter.to_ascii_uppercase())
    }
}
