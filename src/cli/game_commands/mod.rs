//! The commands' work, written once for any game, and a table of it with the games' types erased.

mod analysing;
mod files;
mod playing;

use std::{io::Write, path::Path, sync::LazyLock};

use super::{
    advice_arguments::{Suggest, WhatIf},
    arguments::{Autoplay, Difficulty, Generate, Render, Run, Solve},
    import_options::ImportOptions,
    source::{Source, with_source},
    status::{Failure, Status},
};
use crate::{
    content::unknown_game,
    engine::Job,
    formats::{FormatError, import::Findings},
    games::{self, CompleteGame, Visitor},
    language::Message,
    picture::PictureFormat,
    storage::FileError,
};

/// A command that takes a file and its arguments `A`, prints to the writer, and returns a `T`.
type Printing<A, T = ()> = fn(&Source<'_>, &A, &mut dyn Write) -> Result<T, Failure>;

/// Each command, for one game.
pub(super) struct GameCommands {
    pub id: &'static str,
    /// The `new` command, which writes the game's starting level to a path.
    pub write_starter: fn(&Path) -> Result<(), FileError>,
    pub check: fn(&Source<'_>, &Job) -> Result<Findings, FormatError>,
    pub run: Printing<Run>,
    pub solve: Printing<Solve, Status>,
    pub what_if: Printing<WhatIf, Status>,
    pub suggest: Printing<Suggest>,
    pub autoplay: Printing<Autoplay>,
    pub measure_difficulty: Printing<Difficulty>,
    pub generate: fn(&Generate) -> Result<(), Failure>,
    pub convert: fn(&Source<'_>, &Path) -> Result<(), FileError>,
    pub render: fn(&Source<'_>, &Render, PictureFormat) -> Result<(), Failure>,
}

impl Visitor for GameCommands {
    type Output = Self;

    fn visit<G: CompleteGame>() -> Self {
        Self {
            id: G::ID,
            write_starter: files::write_starter::<G>,
            check: files::check::<G>,
            run: playing::run::<G>,
            solve: analysing::solve::<G>,
            what_if: analysing::what_if::<G>,
            suggest: analysing::suggest::<G>,
            autoplay: playing::autoplay::<G>,
            measure_difficulty: analysing::measure_difficulty::<G>,
            generate: analysing::generate::<G>,
            convert: files::convert::<G>,
            render: files::render::<G>,
        }
    }
}

/// Returns the commands of the game with this id, or a message that lists the games.
pub(super) fn game_named(id: &str) -> Result<&'static GameCommands, Message> {
    static GAMES: LazyLock<Vec<GameCommands>> = LazyLock::new(games::each::<GameCommands>);
    GAMES.iter().find(|game| game.id == id).ok_or_else(|| unknown_game(id))
}

/// Reads a file, and calls `work` with the commands of the file's game and with the file.
pub(super) fn with_game<T>(
    path: &Path,
    import: &ImportOptions,
    work: impl FnOnce(&GameCommands, &Source<'_>) -> T,
) -> Result<T, FileError> {
    with_source(path, import, |source| match game_named(source.contents.game()) {
        Ok(game) => Ok(work(game, source)),
        Err(cause) => Err(source.error(source.contents.error_about_game(cause))),
    })?
}
