//! Writing the files of a pack's levels. No file is ever deleted, and a new one replaces no other.

use std::{
    fs,
    path::{Path, PathBuf},
};

use super::levels::level_in;
use crate::{
    app::catalogue,
    engine::{Fingerprint, wording::excerpt},
    formats::{
        FormatError,
        file_text::with_name,
        import::Choices,
        pack::{Entry, LevelPath, Pack},
        text,
    },
    games::file_table,
    language::{Message, level_words},
    storage::{self, FileAction, FileError, LEVEL_EXTENSION, LevelFile, Replace, SaveError, packs},
};

/// The most characters of a level's name that go into its file's.
const MAX_STEM_CHARS: usize = 48;

/// Writes a game's starting level to a new file in a folder, and returns its path. No path in
/// `listed` is used, since a pack may be waiting for that file.
pub(in crate::app) fn make_level(
    folder: &Path,
    game: &str,
    name: &str,
    listed: &[PathBuf],
) -> Result<PathBuf, FileError> {
    let text = named(&catalogue::blank(game).level_text(), name, folder)?;
    write_new(folder, &stem_of(name), &text, listed)
}

/// Writes a copy of a level beside it, whose name ends in "copy", and returns its path. `listed` is
/// as in [`make_level`].
pub(in crate::app) fn duplicate_level(
    file: &Path,
    listed: &[PathBuf],
) -> Result<PathBuf, FileError> {
    let opened = LevelFile::open(file, file_table(), &Choices::default())?.opened;
    let level = level_in(&opened).map_err(|error| FileError::new(file, error))?;
    let name = tr!("pack-editor-copy-name", name = level_words(level.facts().name.trim()));
    // The file's own text keeps its comments.
    let text = if opened.is_imported() { level.to_ron() } else { storage::read_text(file)? };
    let stem = format!("{}-copy", file.file_stem().unwrap_or_default().to_string_lossy());
    let folder = file.parent().unwrap_or(file);
    write_new(folder, &stem, &named(&text, name.trim_start(), file)?, listed)
}

/// Returns an error if `expected` is given and a level's name differs from it.
pub(in crate::app) fn check_name(name: &str, expected: Option<&str>) -> Result<(), FormatError> {
    if expected.is_none_or(|expected| expected.trim() == name.trim()) {
        return Ok(());
    }
    let name = excerpt(name, MAX_STEM_CHARS);
    Err(FormatError::new(message!("pack-editor-renamed-since", name)))
}

/// Changes the name that a level gives itself, and nothing else in its file. If `only_from` is
/// given, it fails unless that is the level's present name.
pub(in crate::app) fn rename_level(
    file: &Path,
    name: &str,
    only_from: Option<&str>,
) -> Result<(), FileError> {
    let refusal = |cause: Message| FileError::new(file, FormatError::new(cause));
    let found = packs::open_level(file, file_table()).map_err(|error| refusal(error.message))?;
    if found.opened.is_imported() {
        return Err(refusal(message!("pack-editor-foreign-file")));
    }
    level_in(&found.opened)
        .and_then(|level| check_name(&level.facts().name, only_from))
        .map_err(|error| FileError::new(file, error))?;
    let bytes = storage::read_bytes(file)?;
    let text = named(&text::decode(&bytes), name, file)?;
    write(file, &text, Some(Fingerprint::of(&bytes)))
}

/// Writes a built-in pack to a path, with its levels in a folder of the same name beside it.
/// `text_of` gives the text of each level.
pub(in crate::app) fn write_copy(
    mut pack: Pack,
    text_of: impl Fn(&LevelPath) -> Option<&'static str>,
    path: &Path,
) -> Result<(), FileError> {
    let home = packs::folder_of(path);
    let folder = home.join(path.file_stem().unwrap_or_default());
    fs::create_dir_all(&folder)
        .map_err(|error| FileError::io(&folder, FileAction::Make, &error))?;
    for entry in &mut pack.entries {
        if let Entry::Level(level) = entry
            && let Some(text) = text_of(level)
        {
            let stem = Path::new(level.as_str()).file_stem().unwrap_or_default().to_string_lossy();
            *level = LevelPath::between(&home, &write_new(&folder, &stem, text, &[])?);
        }
    }
    storage::overwrite(path, pack.to_ron(), file_table())
}

/// Returns a level's text with another name. `path` is only for the error to name.
fn named(text: &str, name: &str, path: &Path) -> Result<String, FileError> {
    let cause = message!("pack-editor-name-fixed");
    with_name(text, name).ok_or_else(|| FileError::new(path, FormatError::new(cause)))
}

/// Returns a name as the stem of a file: "The guard!" gives `the-guard`.
fn stem_of(name: &str) -> String {
    let name: String = name.to_lowercase().chars().take(MAX_STEM_CHARS).collect();
    let words = name.split(|letter: char| !letter.is_alphanumeric());
    let stem = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-");
    if stem.is_empty() { "level".into() } else { stem }
}

/// Writes a level to the first of `stem.ron`, `stem-2.ron` and so on that is neither there nor
/// `listed`, and returns its path.
fn write_new(
    folder: &Path,
    stem: &str,
    text: &str,
    listed: &[PathBuf],
) -> Result<PathBuf, FileError> {
    let mut path = folder.join(format!("{stem}.{LEVEL_EXTENSION}"));
    let mut number = 1_u64;
    while path.symlink_metadata().is_ok() || listed.contains(&path) {
        number += 1;
        path = folder.join(format!("{stem}-{number}.{LEVEL_EXTENSION}"));
    }
    write(&path, text, None)?;
    Ok(path)
}

/// Writes a file, unless another program has written it first. `expected` is the fingerprint of
/// what it should hold now, or `None` if it should not exist yet.
fn write(path: &Path, text: &str, expected: Option<Fingerprint>) -> Result<(), FileError> {
    match storage::save(path, text.as_bytes(), Replace::Only(expected), file_table()) {
        Ok(()) => Ok(()),
        Err(SaveError::Failed(error)) => Err(error),
        Err(SaveError::Changed(_)) => {
            Err(FileError::new(path, FormatError::new(message!("pack-editor-just-written"))))
        }
    }
}
