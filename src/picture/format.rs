//! The kinds of file that a picture can be written as.

use std::path::Path;

use strum::{IntoStaticStr, VariantArray};

/// A kind of picture file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum PictureFormat {
    Png,
    Svg,
    /// An animation of a whole game.
    Gif,
}

impl PictureFormat {
    /// Returns the format's extension, in lower case and without the dot.
    pub fn extension(self) -> &'static str {
        self.into()
    }

    /// Returns the format that a path's extension names, in either case.
    pub fn of(path: &Path) -> Option<Self> {
        let extension = path.extension()?;
        let mut formats = Self::VARIANTS.iter().copied();
        formats.find(|format| extension.eq_ignore_ascii_case(format.extension()))
    }
}
