//! The file that a command works on, in any format that the editor opens.

use std::path::Path;

use super::{
    import_options::ImportOptions,
    status::{Failure, print_error},
};
use crate::{
    analysis::OptionValues,
    engine::{Problem, Replay, Setup},
    formats::{Contents, FormatError, GameFiles},
    games,
    storage::{FileError, LevelFile, packs},
};

/// A file that has been read, and not yet handed to its game.
pub(super) struct Source<'a> {
    pub path: &'a Path,
    pub contents: Contents<'a>,
    /// What importing it decided or left out.
    pub notices: &'a [Problem],
    /// The values of the options for reading and printing moves.
    pub notation: &'a OptionValues,
}

/// Reads a file, and returns what `work` makes of it.
pub(super) fn with_source<T>(
    path: &Path,
    import: &ImportOptions,
    work: impl FnOnce(&Source<'_>) -> T,
) -> Result<T, FileError> {
    if packs::names_pack(path) {
        let cause = message!("cli-is-a-pack");
        return Err(FileError::new(path, FormatError::new(cause)));
    }
    let choices = import.choices();
    let file = LevelFile::open(path, games::file_table(), &choices)?;
    let contents = file.opened.contents().map_err(|error| FileError::new(path, error))?;
    Ok(work(&Source { path, contents, notices: &file.opened.notices, notation: &choices.notation }))
}

impl Source<'_> {
    /// Returns an error about this file.
    pub fn error(&self, error: FormatError) -> FileError {
        FileError::new(self.path, error)
    }

    /// Prints warnings about this file.
    pub fn warn<'a>(&self, notices: impl IntoIterator<Item = &'a Problem>) {
        for notice in notices {
            print_error(&tr!("cli-warning", path = self.path.display(), warning = &notice.message));
        }
    }

    /// Returns the level, and prints a warning for each part of the file that the level leaves out,
    /// other than comments.
    pub fn level<G: GameFiles>(&self) -> Result<G::Level, FileError> {
        self.level_warning_of::<G>(|leftover| leftover.code != "file-comment")
    }

    /// Returns a level that is to be written again, and prints a warning for each part of the file
    /// that it leaves out, comments included.
    pub fn level_to_rewrite<G: GameFiles>(&self) -> Result<G::Level, FileError> {
        self.level_warning_of::<G>(|_| true)
    }

    /// Returns the level. It prints the import's notices, and those warnings about parts left out
    /// of the level for which `matters` is true.
    fn level_warning_of<G: GameFiles>(
        &self,
        matters: impl Fn(&&Problem) -> bool,
    ) -> Result<G::Level, FileError> {
        let loaded = self.contents.level::<G>().map_err(|error| self.error(error))?;
        self.warn(self.notices);
        self.warn(loaded.leftovers.iter().filter(matters));
        Ok(loaded.level)
    }

    /// Returns the replay, not yet verified.
    pub fn replay<G: GameFiles>(&self) -> Result<Replay<G>, FileError> {
        self.contents.replay::<G>().map_err(|error| self.error(error))
    }

    /// Starts a game on this file's level.
    pub fn start<G: GameFiles>(&self, level: &G::Level, setup: Setup) -> Result<G::State, Failure> {
        G::start(level, setup).map_err(|errors| Failure::no(self.path, errors))
    }
}
