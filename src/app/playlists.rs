//! Opening a pack, a level or a chain of levels to be played.
//!
//! A *chain* is levels that each name the next. It is played as a pack that has no file. Opening
//! reads every level, so the window does it only in the background. A [`TabMaker`] makes a new tab
//! with a copy of an open tab's level, on any thread.

use std::path::{Path, PathBuf};

use rayon::prelude::{IntoParallelIterator, ParallelIterator};

use super::{built_in_packs::BuiltInPack, library};
use crate::{
    content::{self, Chain, Link},
    engine::{Job, Problem},
    formats::{
        FormatError, Opened, Syntax,
        import::Choices,
        pack::{LevelPath, Pack, unreadable_level_error},
    },
    games::file_table,
    language::Message,
    profile::LevelSource,
    storage::{
        FileError,
        packs::{self, PackFile},
    },
    ui::{
        document::{Tab, TabMaker},
        pack_game::{BrokenLevel, Opening, PlayableLevel, Playlist},
    },
};

/// The levels whose tabs have edits that are not saved, each with its file. They are played as the
/// tabs have them.
#[derive(Default)]
pub(crate) struct UnsavedLevels(Vec<(PathBuf, TabMaker)>);

impl UnsavedLevels {
    /// Takes a copy of each modified level that has a file.
    pub fn of(tabs: &[Box<dyn Tab>]) -> Self {
        let modified = tabs.iter().filter(|tab| tab.is_modified() && !tab.is_pack());
        Self(modified.filter_map(|tab| Some((tab.path()?.to_owned(), tab.copier()))).collect())
    }

    /// Opens a level's file, or its tab's copy of it. The error is the cause, without the path.
    fn open(&self, file: &Path, job: &Job) -> Result<Box<dyn Tab>, Message> {
        let file = dunce::canonicalize(file).unwrap_or_else(|_| file.to_owned());
        let opened = match self.copy_of(&file) {
            Some(make_tab) => make_tab(),
            None => {
                let read = packs::open_level(&file, file_table());
                library::open_file(&read.map_err(Message::of)?, job)
            }
        };
        let mut tab = opened.map_err(|error| Message::of(unreadable_level_error(&error)))?;
        tab.provenance_mut().source = Some(LevelSource::File(file));
        Ok(tab)
    }

    /// Reads a level's file, or its tab's copy of it, without opening a tab for the file.
    pub fn read(&self, file: &Path) -> Result<Opened, Problem> {
        match self.copy_of(&dunce::canonicalize(file).unwrap_or_else(|_| file.to_owned())) {
            Some(make_tab) => contents_of(make_tab).map_err(|error| unreadable_level_error(&error)),
            None => content::read_listed_file(file),
        }
    }

    /// Returns the copy of the level whose file has this full path.
    fn copy_of(&self, file: &Path) -> Option<&TabMaker> {
        self.0.iter().find(|(path, _)| path == file).map(|(_, make_tab)| make_tab)
    }
}

/// Returns a copy of a tab's level as if it had been saved and read again.
pub(super) fn contents_of(make_tab: &TabMaker) -> Result<Opened, FormatError> {
    Ok(Opened::text(make_tab()?.level_text(), Syntax::Ron))
}

/// Returns where a tab's level is kept, for a chain that begins with it.
pub(super) fn link_of(tab: &dyn Tab) -> Option<Link> {
    match &tab.provenance().source {
        Some(LevelSource::Shipped { game, name }) => Link::of_built_in(game, name),
        _ => tab.provenance().file().map(Link::of_file),
    }
}

/// Opens a pack's file, or a level's with any chain that it begins. `choices` say how to import a
/// map.
pub(crate) fn of_file(
    path: &Path,
    choices: &Choices,
    unsaved: &UnsavedLevels,
    job: &Job,
) -> Result<Playlist, FileError> {
    let refuse = |cause: Message| Err(FileError::new(path, FormatError::new(cause)));
    // Reading a pipe could wait for ever.
    if path.exists() && !path.is_file() {
        return refuse(message!("console-not-plain-file"));
    }
    let full_path = dunce::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    if packs::names_pack(path) {
        let file = PackFile::open(path, file_table())?;
        return Ok(of_pack(&file.pack, &file.folder, &full_path.to_string_lossy(), unsaved, job));
    }
    let mut tab = library::open(&LevelSource::File(path.to_owned()), choices, job)?;
    if tab.is_playing() {
        return refuse(message!("console-is-replay"));
    }
    tab.provenance_mut().source = Some(LevelSource::File(full_path));
    Ok(of_chain(tab, unsaved, job))
}

/// Opens the levels of a pack whose paths start from a folder. `place` says where the pack is kept,
/// which is usually its file's path.
pub(crate) fn of_pack(
    pack: &Pack,
    folder: &Path,
    place: &str,
    unsaved: &UnsavedLevels,
    job: &Job,
) -> Playlist {
    let levels = open_each(pack, job, |level| unsaved.open(&level.in_folder(folder), job));
    Playlist::of_pack(pack, place, levels)
}

/// Opens the levels of a built-in pack.
pub(crate) fn of_built_in(built_in: &BuiltInPack, job: &Job) -> Playlist {
    let levels = open_each(&built_in.pack, job, |level| {
        let text = built_in.level_text(level).ok_or(message!("console-not-built-in"))?;
        library::open_text(text).map_err(Message::of)
    });
    Playlist::of_pack(&built_in.pack, &format!("built in: {}", built_in.pack.name), levels)
}

/// Follows the chain that a tab's level begins, until it ends, breaks or comes round again.
pub(crate) fn of_chain(first: Box<dyn Tab>, unsaved: &UnsavedLevels, job: &Job) -> Playlist {
    let folder = first.provenance().file().and_then(Path::parent).map(Path::to_owned);
    let mut chain = Chain::starting_at(link_of(&*first));
    let mut levels = vec![PlayableLevel::of(&*first, first.level_name())];
    let mut tab = first;
    while let Some(name) = tab.terms().next
        && !job.is_cancelled()
        && let Some(link) = chain.follow(tab.info().id, &name)
    {
        let opened = match link {
            Ok(Link::File(file)) => unsaved.open(&file, job),
            Ok(Link::BuiltIn(text)) => library::open_text(text).map_err(Message::of),
            Err(missing) => Err(missing.message),
        };
        levels.push(playable(opened.as_deref().map_err(Message::clone), &Chain::label(&name)));
        let Ok(next) = opened else { break };
        tab = next;
    }
    // A level by itself has no neighbours to be known by.
    let place = folder.filter(|_| levels.len() > 1).unwrap_or_default();
    Playlist::of_levels(&place.to_string_lossy(), levels)
}

/// Opens each of a pack's levels, several at once.
fn open_each(
    pack: &Pack,
    job: &Job,
    open: impl Fn(&LevelPath) -> Result<Box<dyn Tab>, Message> + Sync,
) -> Vec<Opening> {
    let levels: Vec<&LevelPath> = pack.levels().collect();
    job.add_parts(levels.len());
    let open_one = |level: &LevelPath| {
        let opened =
            if job.is_cancelled() { Err(message!("console-not-opened")) } else { open(level) };
        job.advance();
        playable(opened.as_deref().map_err(Message::clone), &level.to_string())
    };
    levels.into_par_iter().map(open_one).collect()
}

/// Returns the level in an opened tab as a playlist holds it, or why it cannot be played. `label`
/// names a level that cannot.
fn playable(opened: Result<&dyn Tab, Message>, label: &str) -> Opening {
    PlayableLevel::of(opened.map_err(|cause| BrokenLevel { label: label.into(), cause })?, label)
}
