//! The paths by which a pack names its levels.

use std::{
    fmt,
    path::{Component, MAIN_SEPARATOR_STR, Path, PathBuf},
};

use crate::engine::{Place, Problem, wording::excerpt};

/// The most characters of a path that a message quotes.
const MAX_QUOTED_CHARS: usize = 120;

/// The relative path from a pack's folder to a level's file, with `/` between its parts on every
/// platform.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct LevelPath(String);

impl LevelPath {
    /// Returns the path that is written this way in a pack's file.
    pub fn new(text: impl Into<String>) -> Self {
        Self(text.into())
    }

    /// Returns the relative path from a folder to a file, which are both absolute. Where there is
    /// none, as between two drives, it is the file's absolute path.
    pub fn between(folder: &Path, file: &Path) -> Self {
        let shared = folder.components().zip(file.components()).take_while(|(a, b)| a == b).count();
        if shared == 0 && file.is_absolute() {
            return Self::new(file.to_string_lossy());
        }
        let up = folder.components().skip(shared).map(|_| Component::ParentDir);
        let parts = up.chain(file.components().skip(shared));
        let names: Vec<_> = parts.map(|part| part.as_os_str().to_string_lossy()).collect();
        Self(names.join("/"))
    }

    /// Returns whether a pack can name a file. It cannot if the name is not Unicode, or has what
    /// would be read as a backslash.
    pub fn can_name(file: &Path) -> bool {
        let name = file.file_name().and_then(|name| name.to_str());
        name.is_some_and(|name| !name.contains(is_backslash))
    }

    /// Returns it as a pack's file has it.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Returns where the level's file is, for a pack in this folder. A backslash counts as `/`.
    ///
    /// Each `..` at the start takes a name off the folder, which must therefore have no links in
    /// it.
    pub fn in_folder(&self, folder: &Path) -> PathBuf {
        let native = self.0.replace(['/', '\\'], MAIN_SEPARATOR_STR);
        let mut file = folder.to_owned();
        let mut is_at_start = true;
        for part in Path::new(&native).components() {
            match part {
                Component::CurDir => {}
                Component::ParentDir if is_at_start && file.file_name().is_some() => _ = file.pop(),
                _ => {
                    file.push(part);
                    is_at_start = false;
                }
            }
        }
        file
    }

    /// Returns a warning if it is not written as a pack's paths should be.
    pub(super) fn warning(&self) -> Option<Problem> {
        if self.is_absolute() {
            let message = message!("files-pack-absolute-path", path = self.to_string());
            Some(Problem::failing_warning("absolute-path", message, Place::Level))
        } else if self.0.contains(is_backslash) {
            let message = message!("files-pack-backslash", path = self.to_string());
            Some(Problem::warning("backslash", message, Place::Level))
        } else {
            None
        }
    }

    /// Returns whether a problem is only about how a path is spelt, which saving mends with no
    /// loss.
    pub fn is_mendable(problem: &Problem) -> bool {
        ["absolute-path", "backslash"].contains(&problem.code)
    }

    /// Returns whether it is absolute on any platform.
    fn is_absolute(&self) -> bool {
        matches!(self.0.as_bytes(), [b'/' | b'\\', ..] | [_, b':', b'/' | b'\\', ..])
    }
}

/// Returns whether a letter of a path is a backslash, or a control character, which is what RON
/// makes of the `\t` or `\n` in a Windows path.
fn is_backslash(letter: char) -> bool {
    letter == '\\' || letter.is_control()
}

impl fmt::Display for LevelPath {
    /// Writes it for a message. A control character is shown as the escape that it was read from,
    /// such as the `\t` in `crypt\tomb.ron`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut shown = String::new();
        for letter in self.0.chars().take(MAX_QUOTED_CHARS + 1) {
            if letter.is_control() {
                shown.extend(letter.escape_debug());
            } else {
                shown.push(letter);
            }
        }
        f.write_str(&excerpt(&shown, MAX_QUOTED_CHARS))
    }
}
