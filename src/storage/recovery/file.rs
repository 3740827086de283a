//! The format of a *recovery file*: a copy of one tab's unsaved level, for after a crash.

use std::path::PathBuf;

use ron::ser::PrettyConfig;
use serde::{Deserialize, Serialize};

use crate::{
    engine::Fingerprint,
    formats::{FileTable, FormatError, file_text::RawFields, versions::RECOVERY_VERSION},
    language::Message,
    storage::files::FileError,
};

/// The extension of a recovery file.
pub(super) const EXTENSION: &str = "recovery";

/// A copy of one tab's unsaved level, as a recovery file holds it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename = "Rescue")]
pub(crate) struct RecoveryCopy {
    /// The version of the file's format.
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
    /// A newer release wrote the file or the level in it, or the level is of an unknown game.
    Newer,
    /// The file cannot be read, though its content may well be sound.
    Unreadable(FileError),
    /// The file cannot be parsed, or its level cannot be opened.
    Damaged(FormatError),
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
        Self { version: RECOVERY_VERSION, name, file, fingerprint, level }
    }

    /// Parses the text of a recovery file. `table` knows each game's newest level format.
    pub(super) fn from_text(text: &str, table: &FileTable) -> Result<Self, Unusable> {
        let fields = RawFields::of(text);
        let level = fields.string("level").unwrap_or_default();
        let game = RawFields::of(&level).string("game");
        if fields.number("version").is_some_and(|version| version > RECOVERY_VERSION.into())
            || table.newer_version(&level).is_some()
            || game.is_some_and(|game| !table.has_game(&game))
        {
            return Err(Unusable::Newer);
        }
        ron::from_str(text)
            .map_err(|_| Unusable::Damaged(FormatError::new(message!("storage-recovery-garbled"))))
    }

    /// Returns the text of this copy's recovery file.
    pub(super) fn to_text(&self) -> Result<String, FormatError> {
        let style = PrettyConfig::new().new_line("\n").escape_strings(true);
        match ron::ser::to_string_pretty(self, style) {
            Ok(text) => Ok(text + "\n"),
            Err(error) => Err(FormatError::new(Message::of(error))),
        }
    }
}
