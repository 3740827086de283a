//! The names of the looks that a level can be drawn in.

use strum::{IntoStaticStr, VariantArray};

/// A style in which a level's room is drawn. It changes neither the game nor its records.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
pub(crate) enum Look {
    Crypt,
    Chapel,
    Garden,
    Library,
}

impl Look {
    /// The name for having no look, in files and on the screen.
    pub const PLAIN: &str = "Plain";

    /// Returns its name, in files and on the screen.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Returns the look that has a name, in any letter case.
    pub fn named(name: &str) -> Option<Self> {
        Self::VARIANTS.iter().copied().find(|look| look.name().eq_ignore_ascii_case(name))
    }
}
