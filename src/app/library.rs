//! Opens files, and built-in levels and packs, as tabs, whatever their game.
//!
//! A tab's *own file* is the one that Save writes to. An imported level or a replay has none.
//!
//! Opening can take many seconds, so the window does it only in the background.

use std::path::Path;

use super::{built_in_packs::BuiltInPack, pack_tab::PackTab};
use crate::{
    engine::{Job, wording::excerpt},
    formats::{
        Contents, FileText, FormatError,
        attempts::Attempts,
        import::Choices,
        pack::{LevelPath, Pack},
    },
    games::{
        self,
        catalogue::{MAX_QUOTED_ID_CHARS, listing_of, open_contents, present_name_of},
    },
    language::Message,
    profile::LevelSource,
    storage::{
        self, FileError, LevelFile,
        packs::{self, PackFile},
    },
    ui::document::Tab,
};

/// Opens a file or a built-in level, in a tab that knows where it came from. `choices` are the
/// answers to an importer's questions, such as which layer holds the walls.
pub(crate) fn open(
    source: &LevelSource,
    choices: &Choices,
    job: &Job,
) -> Result<Box<dyn Tab>, FileError> {
    match source {
        LevelSource::File(path) => open_path(path, choices, job),
        LevelSource::Shipped { game, name } => {
            let present = present_name_of(game, name).into();
            let source = LevelSource::Shipped { game: game.clone(), name: present };
            open_built_in(game, &source).map_err(|error| FileError::new(Path::new(name), error))
        }
    }
}

/// Opens the text of a level in our own RON, or of a pack whose paths are absolute.
pub(crate) fn open_text(text: &str) -> Result<Box<dyn Tab>, FormatError> {
    if Pack::is_in(text) {
        return Ok(Box::new(PackTab::of_whole_paths(&Pack::from_ron(text)?.level)));
    }
    open_contents(&Contents::Text(FileText::new(text)?), &Job::default())
}

/// Opens a file that has been read, in a tab that does not know where it came from.
pub(crate) fn open_file(file: &LevelFile, job: &Job) -> Result<Box<dyn Tab>, FormatError> {
    open_contents(&file.opened.contents()?, job)
}

/// Reads a file of any game, in our own format or in one that is imported.
pub(super) fn read_file(path: &Path, choices: &Choices) -> Result<LevelFile, FileError> {
    LevelFile::open(path, games::file_table(), choices)
}

/// Opens a tab's own file again, in a new tab that has the file's fingerprint. It fails unless the
/// file still holds a pack, or else a level of the game with this id.
pub(super) fn open_again(path: &Path, game: &str, job: &Job) -> Result<Box<dyn Tab>, FileError> {
    if packs::names_pack(path) {
        return open_pack(path);
    }
    let file = read_file(path, &Choices::default())?;
    let in_file = |error| FileError::new(path, error);
    let contents = file.opened.contents().map_err(in_file)?;
    if contents.is_replay() {
        return Err(in_file(FormatError::new(message!("window-is-replay"))));
    }
    if contents.game() != game {
        let found = excerpt(contents.game(), MAX_QUOTED_ID_CHARS);
        let cause = message!("window-is-other-game", found, game);
        return Err(in_file(contents.error_about_game(cause)));
    }
    let mut tab = open_contents(&contents, job).map_err(in_file)?;
    tab.provenance_mut().fingerprint = Some(file.fingerprint);
    Ok(tab)
}

/// Returns the extension of every kind of file that can be opened.
pub(super) fn openable_extensions() -> Vec<&'static str> {
    let mut extensions = vec![storage::LEVEL_EXTENSION, storage::REPLAY_EXTENSION, Pack::EXTENSION];
    extensions.push(Attempts::EXTENSION);
    extensions.extend(games::file_table().import_extensions());
    extensions
}

/// Returns the name of a built-in level, or of a file without its folder.
pub(crate) fn name_of(source: &LevelSource) -> String {
    match source {
        LevelSource::Shipped { name, .. } => name.clone(),
        LevelSource::File(path) => last_component(path),
    }
}

/// Returns [`name_of`] as people read it: a built-in level's is in their language.
pub(crate) fn shown_name_of(source: &LevelSource) -> Message {
    match source {
        LevelSource::Shipped { name, .. } => Message::of_level_words(name),
        LevelSource::File(path) => Message::verbatim(last_component(path)),
    }
}

/// Returns the name of a source's folder, which is empty for a built-in level.
pub(crate) fn folder_of(source: &LevelSource) -> String {
    match source {
        LevelSource::Shipped { .. } => String::new(),
        LevelSource::File(path) => path.parent().map(last_component).unwrap_or_default(),
    }
}

/// Returns the name at the end of a path, which is empty if it has none.
fn last_component(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// Reads a file and opens it. It becomes the tab's own file only if it is a level in our own
/// format.
fn open_path(path: &Path, choices: &Choices, job: &Job) -> Result<Box<dyn Tab>, FileError> {
    // Reading a pipe could wait for ever.
    if path.exists() && !path.is_file() {
        return Err(FileError::new(path, FormatError::new(message!("window-not-plain-file"))));
    } else if packs::names_pack(path) {
        storage::remove_abandoned_draft(path);
        return open_pack(path);
    }
    let file = read_file(path, choices)?;
    let mut tab = open_file(&file, job).map_err(|error| FileError::new(path, error))?;
    let is_replay = tab.is_playing();
    let provenance = tab.provenance_mut();
    if is_replay || file.opened.is_imported() {
        // Such a level has no file of its own, so saving it never overwrites where it came from.
        provenance.imported_from = Some(path.to_owned());
        provenance.leftovers.extend(file.opened.notices);
    } else {
        storage::remove_abandoned_draft(path);
        provenance.source = Some(LevelSource::File(path.to_owned()));
        provenance.fingerprint = Some(file.fingerprint);
    }
    Ok(tab)
}

/// Reads a pack's file, and none of its levels.
fn open_pack(path: &Path) -> Result<Box<dyn Tab>, FileError> {
    let mut tab = PackTab::of_file(PackFile::open(path, games::file_table())?);
    tab.provenance_mut().source = Some(LevelSource::File(path.to_owned()));
    Ok(Box::new(tab))
}

/// Returns the [`LevelSource`] that stands for a level of a built-in pack, in a tab and in the
/// settings.
pub(super) fn source_in_pack(built_in: &BuiltInPack, level: &LevelPath) -> LevelSource {
    let name = format!("{}/{level}", built_in.pack.name);
    LevelSource::Shipped { game: built_in.game.into(), name }
}

/// Returns the text of the level of a built-in pack that a source names, if it names one.
fn text_in_pack(source: &LevelSource) -> Option<&'static str> {
    BuiltInPack::all().iter().find_map(|built_in| {
        let mut levels = built_in.pack.levels();
        built_in.level_text(levels.find(|level| source_in_pack(built_in, level) == *source)?)
    })
}

/// Opens a built-in level or pack of the game with this id.
fn open_built_in(game: &str, source: &LevelSource) -> Result<Box<dyn Tab>, FormatError> {
    if let Some(built_in) = BuiltInPack::find(source) {
        let mut tab = PackTab::of_built_in(&built_in.pack, |level| built_in.level_text(level));
        tab.provenance_mut().source = Some(source.clone());
        return Ok(Box::new(tab));
    }
    let text = listing_of(game)
        .and_then(|listing| listing.levels().find(|(known, _)| known == source))
        .map(|(_, text)| text)
        .or_else(|| text_in_pack(source))
        .ok_or_else(|| FormatError::new(message!("window-no-built-in-level")))?;
    let mut tab = open_text(text)?;
    tab.provenance_mut().source = Some(source.clone());
    Ok(tab)
}
