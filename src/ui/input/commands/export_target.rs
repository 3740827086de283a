//! What an export makes.

use crate::picture::PictureFormat;

/// The kind of file that an export makes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ExportTarget {
    /// The level, in the format that has this extension.
    Level(&'static str),
    /// A picture of the level, or of the game that is being played on it.
    Picture(PictureFormat),
}

impl ExportTarget {
    /// Returns the extension of the file, without its dot.
    pub fn extension(self) -> &'static str {
        match self {
            Self::Level(extension) => extension,
            Self::Picture(format) => format.extension(),
        }
    }
}
