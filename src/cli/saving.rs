//! Writing the files that commands make.

use std::path::Path;

use super::status::print_error;
use crate::{
    engine::Replay,
    formats::{
        FormatError, GameFiles,
        export::{self, Format},
        replay,
    },
    games::{self, file_table},
    picture::PictureFormat,
    storage::{self, FileError},
};

/// Returns whether a path has a replay's extension.
pub(super) fn names_replay(path: &Path) -> bool {
    storage::has_extension(path, storage::REPLAY_EXTENSION)
}

/// Writes a level in the format that the extension names, or else as a level file. A format that
/// can hold a played game also stores `inputs`, its moves, which may be empty.
pub(super) fn save_level<G: GameFiles>(
    path: &Path,
    level: &G::Level,
    inputs: &[G::Input],
) -> Result<(), FileError> {
    let format = games::file_table().format_of(path);
    let names_picture = format.is_none() && PictureFormat::of(path).is_some();
    if names_picture || names_replay(path) || storage::packs::names_pack(path) {
        let error = FormatError::new(message!("cli-not-a-level-extension"));
        return Err(FileError::new(path, error));
    }
    let format = format.unwrap_or(Format::Ron);
    let export =
        export::game::<G>(level, inputs, format).map_err(|error| FileError::new(path, error))?;
    storage::write_export(path, &export, file_table())?;
    if let Some(warning) = G::export_warning(level, format) {
        print_error(&tr!("cli-warning", path = path.display(), warning));
    }
    Ok(())
}

/// Writes a replay, whatever the extension.
pub(super) fn save_replay<G: GameFiles>(path: &Path, game: &Replay<G>) -> Result<(), FileError> {
    storage::overwrite(path, replay::write(game), file_table())
}
