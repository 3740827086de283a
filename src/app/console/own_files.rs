//! Finding out which of the user's own levels and packs are for a game.

use std::path::{Path, PathBuf};

use crate::{
    engine::{Job, wording::UNTITLED},
    formats::file_text::RawFields,
    games::file_table,
    storage::{
        self, LEVEL_EXTENSION,
        packs::{self, PackFile},
    },
};

/// A level or a pack of the user's, as the console lists it.
pub(super) struct OwnFile {
    pub path: PathBuf,
    /// The name that it gives itself, or else its file's.
    pub name: String,
    /// For a pack, its number of levels and the file of the first that is for the game. It is
    /// `None` for a level.
    pub pack: Option<(usize, PathBuf)>,
}

/// Returns those of some files that are levels of a game, or packs with such a level: the packs
/// first, and each kind by name. `game` is the game's id.
pub(super) fn find_own_files(paths: &[PathBuf], game: &str, job: &Job) -> Vec<OwnFile> {
    let wanted = paths.iter().take_while(|_| !job.is_cancelled()).filter(|path| path.is_file());
    let mut found: Vec<OwnFile> = wanted.filter_map(|path| read(path, game, job)).collect();
    found.sort_by_cached_key(|file| (file.pack.is_none(), file.name.to_lowercase()));
    found
}

/// Reads a level or a pack, if it is for a game.
fn read(path: &Path, game: &str, job: &Job) -> Option<OwnFile> {
    let (name, pack) = if packs::names_pack(path) {
        let PackFile { pack, folder, .. } = PackFile::open(path, file_table()).ok()?;
        let files = pack.levels().map(|level| level.in_folder(&folder));
        let first = files.take_while(|_| !job.is_cancelled()).find(|file| is_for(file, game))?;
        (pack.name.clone(), Some((pack.levels().count(), first)))
    } else {
        (name_of_level(path, game)?, None)
    };
    let is_nameless = matches!(name.trim(), "" | UNTITLED);
    let name = if is_nameless { path.file_name()?.to_string_lossy().into() } else { name };
    Some(OwnFile { path: path.to_owned(), name, pack })
}

/// Returns whether a file that a pack lists is a level of a game, in any format.
fn is_for(file: &Path, game: &str) -> bool {
    if storage::has_extension(file, LEVEL_EXTENSION) {
        return file.is_file() && name_of_level(file, game).is_some();
    }
    let level = packs::open_level(file, file_table());
    level.is_ok_and(|level| level.opened.contents().is_ok_and(|contents| contents.game() == game))
}

/// Returns the name in one of our own level files, if it is for a game. The rest is not parsed.
fn name_of_level(path: &Path, game: &str) -> Option<String> {
    let text = storage::read_text(path).ok()?;
    let fields = RawFields::of(&text);
    let is_level = fields.is_level() && fields.string("game")? == game;
    is_level.then(|| fields.string("name").unwrap_or_default())
}
