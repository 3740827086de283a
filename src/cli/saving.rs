//! Writing the files that commands make.

use std::path::Path;

use crate::{
    engine::Replay,
    formats::{
        FormatError, GameFiles,
        export::{self, Format},
        replay,
    },
    picture::PictureFormat,
    storage::{self, FileError},
};

/// In the format that the extension names, or else as a level file.
pub(super) fn save_level<G: GameFiles>(
    path: &Path,
    level: &G::Level,
    inputs: &[G::Input],
) -> Result<(), FileError> {
    if PictureFormat::of(path).is_some() && Format::of(path).is_none()
        || storage::has_extension(path, storage::REPLAY_EXTENSION)
    {
        return Err(FileError::new(
            path,
            FormatError::new("that extension is not a level's; use .ron"),
        ));
    }
    let export = export::game::<G>(level, inputs, Format::of(path).unwrap_or(Format::Ron));
    storage::write_export(path, &export.map_err(|error| FileError::new(path, error))?)
}

pub(super) fn save_replay<G: GameFiles>(path: &Path, game: &Replay<G>) -> Result<(), FileError> {
    storage::write_atomically(path, replay::write(game))
}
