//! The file that a command works on, in any format that the editor opens.

use std::{
    num::NonZeroUsize,
    path::{Path, PathBuf},
};

use clap::{Args, ValueEnum, builder::PossibleValue};

use super::{Failure, complain};
use crate::{
    engine::{Problem, Setup},
    formats::{FileText, FormatError, GameFiles, import::Choices},
    games::chess::rules::Language,
    storage::{FileError, LevelFile},
};

#[derive(Args, Clone, Default)]
#[command(next_help_heading = "Importing")]
pub(super) struct ImportOptions {
    /// Which level of an LDtk project or game of a PGN file, by name or number
    #[arg(long = "level", value_name = "NAME")]
    chosen_level: Option<String>,
    /// Which layer holds the walls, by name or number
    #[arg(long, value_name = "NAME")]
    layer: Option<String>,
    /// The characters, numbers or tiles that are walls, with commas between
    #[arg(long, value_name = "VALUES", allow_hyphen_values = true)]
    wall: Vec<String>,
    /// The pixels along one cell of a PNG picture
    #[arg(long, value_name = "PIXELS")]
    cell_size: Option<NonZeroUsize>,
    /// The letters of chess pieces in moves and listings: K Q R B N, or R D T A C
    #[arg(long, ignore_case = true, default_value = "en", help_heading = "Chess")]
    pub letters: Language,
}

impl ValueEnum for Language {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::English, Self::Spanish]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(["en", "es"][*self as usize].into())
    }
}

pub(super) struct Source<'a> {
    pub letters: Language,
    pub path: &'a Path,
    pub text: FileText<'a>,
    /// From importing it.
    pub notices: &'a [Problem],
}

impl ImportOptions {
    pub fn read<T>(
        &self,
        path: &Path,
        work: impl FnOnce(&Source<'_>) -> T,
    ) -> Result<T, FileError> {
        let Self { chosen_level: level, layer, wall: walls, cell_size, letters } = self.clone();
        let file = LevelFile::read(
            path,
            &Choices { level, layer, walls, letters, cell_size: cell_size.map(Into::into) },
        )?;
        let text = file.text().map_err(|error| FileError::new(path, error))?;
        Ok(work(&Source { letters, path, text, notices: &file.opened.notices }))
    }
}

pub(super) fn no(path: &Path, cause: impl std::fmt::Display) -> Failure {
    Failure::No(format!("{}: {cause}", path.display()))
}

impl Source<'_> {
    pub fn unreadable(&self, error: FormatError) -> FileError {
        FileError { path: PathBuf::from(self.path), error }
    }

    pub fn warn<'a>(&self, notices: impl IntoIterator<Item = &'a Problem>) {
        notices
            .into_iter()
            .for_each(|notice| complain(&format!("{}: warning: {notice}", self.path.display())));
    }

    /// Warns of what the level lacks of the file. Its comments matter only if it is to be `rewritten`.
    pub fn level<G: GameFiles>(&self, rewritten: bool) -> Result<G::Level, FileError> {
        let loaded = G::read_level(&self.text).map_err(|error| self.unreadable(error))?;
        let leftovers =
            loaded.leftovers.iter().filter(|leftover| rewritten || leftover.code != "file-comment");
        self.warn(self.notices.iter().chain(leftovers));
        Ok(loaded.level)
    }

    pub fn start<G: GameFiles>(&self, level: &G::Level) -> Result<G::State, Failure> {
        G::start(level, Setup::default()).map_err(|errors| no(self.path, errors))
    }
}
