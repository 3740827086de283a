//! The choice of what is drawn behind a level.

use serde::Deserialize;
use strum::{Display, VariantArray};

/// What is drawn behind a level. It does not affect play, and is displayed as a level file spells
/// it.
#[derive(Clone, Copy, Debug, Default, Display, PartialEq, Eq, Deserialize, VariantArray)]
pub(crate) enum Backdrop {
    /// Nothing but stars.
    #[default]
    Stars,
    /// Sunrise over a blue planet, from orbit.
    Dawn,
    /// A giant planet with rings.
    Rings,
    /// The wall of a hive.
    Honeycomb,
    /// Polar lights over mountains.
    Aurora,
}

impl Backdrop {
    /// Returns its name in the current language.
    pub fn name(self) -> &'static str {
        match self {
            Self::Stars => tr!("starfall-backdrop-stars"),
            Self::Dawn => tr!("starfall-backdrop-dawn"),
            Self::Rings => tr!("starfall-backdrop-rings"),
            Self::Honeycomb => tr!("starfall-backdrop-honeycomb"),
            Self::Aurora => tr!("starfall-backdrop-aurora"),
        }
    }
}
