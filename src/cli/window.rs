//! The commands that open the window, in builds with and without one.

use std::path::{Path, PathBuf};

#[cfg(feature = "editor")]
use clap::CommandFactory;

use super::status::{Failure, Status};
#[cfg(feature = "editor")]
use super::{arguments::Arguments, status::print_error};
#[cfg(feature = "editor")]
use crate::{
    app::{
        self, Start,
        playlists::{self, UnsavedLevels},
    },
    engine::{Job, wording::closest_word},
};
use crate::{formats::import::Choices, language::Locale};

/// Opens the window, in the language that the command line gives if it gives one.
#[cfg(feature = "editor")]
fn launch(start: Start, language: Option<Locale>) -> Result<(), Failure> {
    app::launch(start, language).map_err(|error| Failure::Unusable(error.text()))
}

/// Opens the editor on some files. `choices` say how to import any maps.
#[cfg(feature = "editor")]
pub(super) fn open_editor(
    files: Vec<PathBuf>,
    choices: Choices,
    language: Option<Locale>,
) -> Result<Status, Failure> {
    // A misspelt command would otherwise open a window to say that it is not a file.
    if let Some(word) = files.first().filter(|file| !file.exists()).and_then(|file| file.to_str()) {
        let program = Arguments::command();
        let commands = program.get_subcommands().map(clap::Command::get_name);
        if let Some(command) = closest_word(word, commands) {
            return Err(Failure::Unusable(tr!("cli-misspelt-command", word, command)));
        }
    }
    launch(Start::Editor(files, choices), language)?;
    Ok(Status::Yes)
}

/// Opens the games console, with a game selected if its id is given.
#[cfg(feature = "editor")]
pub(super) fn open_console(
    game: Option<&'static str>,
    language: Option<Locale>,
) -> Result<Status, Failure> {
    launch(Start::Console(game), language)?;
    Ok(Status::Yes)
}

/// Plays a pack or a level. It first prints each level that cannot be played, and opens no window
/// if none can be.
#[cfg(feature = "editor")]
pub(super) fn open_game(
    file: &Path,
    choices: &Choices,
    language: Option<Locale>,
) -> Result<Status, Failure> {
    let playlist = playlists::of_file(file, choices, &UnsavedLevels::default(), &Job::default())?;
    for (_, broken) in playlist.broken_levels() {
        print_error(&format!("{}: {}: {}", file.display(), broken.label, broken.cause));
    }
    if playlist.playable_from(0).is_none() {
        return Err(Failure::no(file, tr!("cli-nothing-to-play")));
    }
    launch(Start::Game(file.to_owned(), Box::new(playlist)), language)?;
    Ok(Status::Yes)
}

/// Says that this build has no window.
#[cfg(not(feature = "editor"))]
pub(super) fn open_game(
    _file: &Path,
    _choices: &Choices,
    language: Option<Locale>,
) -> Result<Status, Failure> {
    open_editor(Vec::new(), Choices::default(), language)
}

/// Says that this build has no window.
#[cfg(not(feature = "editor"))]
pub(super) fn open_editor(
    _files: Vec<PathBuf>,
    _choices: Choices,
    _language: Option<Locale>,
) -> Result<Status, Failure> {
    Err(Failure::Unusable(tr!("cli-no-editor").into()))
}

/// Says that this build has no window.
#[cfg(not(feature = "editor"))]
pub(super) fn open_console(
    _game: Option<&'static str>,
    language: Option<Locale>,
) -> Result<Status, Failure> {
    open_editor(Vec::new(), Choices::default(), language)
}
