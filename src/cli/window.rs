//! The commands that open the window, in builds with and without one.

use std::path::PathBuf;

#[cfg(feature = "editor")]
use clap::CommandFactory;

#[cfg(feature = "editor")]
use super::arguments::Arguments;
use super::status::{Failure, Status};
#[cfg(feature = "editor")]
use crate::{
    app::{self, Start},
    engine::wording::closest_word,
};

/// Opens the editor on some files.
#[cfg(feature = "editor")]
pub(super) fn open_editor(files: Vec<PathBuf>) -> Result<Status, Failure> {
    // A misspelt command would otherwise open a window to say that it is not a file.
    if let Some(word) = files.first().filter(|file| !file.exists()).and_then(|file| file.to_str()) {
        let program = Arguments::command();
        let commands = program.get_subcommands().map(clap::Command::get_name);
        if let Some(command) = closest_word(word, commands) {
            return Err(Failure::Unusable(format!(
                "`{word}` is no file or command; did you mean `{command}`?"
            )));
        }
    }
    app::launch(Start::Editor(files)).map_err(Failure::Unusable)?;
    Ok(Status::Yes)
}

/// Opens the games console, with a game selected if its id is given.
#[cfg(feature = "editor")]
pub(super) fn open_console(game: Option<&'static str>) -> Result<Status, Failure> {
    app::launch(Start::Console(game)).map_err(Failure::Unusable)?;
    Ok(Status::Yes)
}

/// Says that this build has no window.
#[cfg(not(feature = "editor"))]
pub(super) fn open_editor(_files: Vec<PathBuf>) -> Result<Status, Failure> {
    Err(Failure::Unusable(
        "this build has no editor; see `ghostwright --help` for its commands".into(),
    ))
}

/// Says that this build has no window.
#[cfg(not(feature = "editor"))]
pub(super) fn open_console(_game: Option<&'static str>) -> Result<Status, Failure> {
    open_editor(Vec::new())
}
