//! The languages whose initials name the pieces.

/// Whose initials a game's notation uses. In chess, `R` is the rook in one and the king in the other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub(crate) enum Language {
    #[default]
    English,
    Spanish,
}

impl Language {
    pub fn name(self) -> &'static str {
        ["English", "Spanish"][self as usize]
    }

    pub fn other(self) -> Self {
        if self == Self::English { Self::Spanish } else { Self::English }
    }
}
