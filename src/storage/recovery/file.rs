//! The format of a recovery file.

use std::path::PathBuf;

use ron::ser::PrettyConfig;
use serde::{Deserialize, Serialize};

use crate::{
    engine::Fingerprint,
    formats::{FileTable, FormatError},
};

/// The extension of a recovery file.
pub(super) const EXTENSION: &str = "recovery";
/// The version of the format that this release writes, and the newest that it reads.
const VERSION: u32 = 1;

/// A copy of one tab's unsaved level, as a recovery file holds it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename = "Rescue")]
pub(crate) struct RecoveryCopy {
    version: u32,
    /// The name of the tab.
    pub name: String,
    /// The file that the level was opened from, if any.
    pub file: Option<PathBuf>,
    /// The fingerprint of what that file held then.
    #[serde(rename = "stamp")]
    pub fingerprint: Option<Fingerprint>,
    /// The level, as the text that saving it would write.
    pub level: String,
}

/// The reason why a recovery file cannot be used.
pub(super) enum Unusable {
    /// A newer release wrote the file, or the level in it.
    Newer,
    Damaged(FormatError),
}

/// The one field that every version of the format has.
#[derive(Deserialize)]
struct Versioned {
    version: u32,
}

impl RecoveryCopy {
    pub fn new(
        name: String,
        file: Option<PathBuf>,
        fingerprint: Option<Fingerprint>,
        level: String,
    ) -> Self {
        // RON holds only Unicode paths. Without its path, the level comes back untitled.
        let file = file.filter(|file| file.to_str().is_some());
        Self { version: VERSION, name, file, fingerprint, level }
    }

    /// Parses the text of a recovery file. `table` knows each game's newest level format.
    pub(super) fn from_text(text: &str, table: &FileTable) -> Result<Self, Unusable> {
        if ron::from_str(text).is_ok_and(|Versioned { version }| version > VERSION) {
            return Err(Unusable::Newer);
        }
        let Ok(copy) = ron::from_str::<Self>(text) else {
            return Err(Unusable::Damaged(FormatError::new("it is cut short or garbled")));
        };
        if table.newer_version(&copy.level).is_some() {
            return Err(Unusable::Newer);
        }
        Ok(copy)
    }

    /// Returns the text of this copy's recovery file.
    pub(super) fn to_text(&self) -> Result<String, FormatError> {
        let style = PrettyConfig::new().new_line("\n").escape_strings(true);
        match ron::ser::to_string_pretty(self, style) {
            Ok(text) => Ok(text + "\n"),
            Err(error) => Err(FormatError::new(error.to_string())),
        }
    }
}
