//! Opening a pack, a level or a chain of levels to be played.
//!
//! A *chain* is levels that each name the next. It is played as a pack that has no file. Opening
//! reads every level, so the window does it only in the background.

use std::path::{Path, PathBuf};

use rayon::prelude::{IntoParallelIterator, ParallelIterator};

use super::{built_in_packs::BuiltInPack, catalogue, library};
use crate::{
    engine::{Job, wording::excerpt},
    formats::{
        FormatError,
        import::Choices,
        pack::{LevelPath, Pack, unreadable_level_error},
    },
    games::file_table,
    profile::{LevelFinder, LevelSource},
    storage::{
        FileError,
        level_finder::DiskFinder,
        packs::{self, PackFile},
    },
    ui::{
        document::{Tab, TabMaker},
        pack_game::{BrokenLevel, Opening, PlayableLevel, Playlist},
    },
};

/// The most characters of a level's name that a message quotes.
const MAX_QUOTED_CHARS: usize = 80;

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
    fn open(&self, file: &Path, job: &Job) -> Result<Box<dyn Tab>, String> {
        let file = file.canonicalize().unwrap_or_else(|_| file.to_owned());
        let opened = match self.0.iter().find(|(path, _)| *path == file) {
            Some((_, make_tab)) => make_tab(),
            None => {
                let read = packs::open_level(&file, file_table());
                library::open_file(&read.map_err(|problem| problem.to_string())?, job)
            }
        };
        let mut tab = opened.map_err(|error| unreadable_level_error(&error).to_string())?;
        tab.provenance_mut().source = Some(LevelSource::File(file));
        Ok(tab)
    }
}

/// Opens a pack's file, or a level's with any chain that it begins.
pub(crate) fn of_file(
    path: &Path,
    unsaved: &UnsavedLevels,
    job: &Job,
) -> Result<Playlist, FileError> {
    let refuse = |cause: &str| Err(FileError::new(path, FormatError::new(cause)));
    // Reading a pipe could wait for ever.
    if path.exists() && !path.is_file() {
        return refuse("it is not a plain file; name a pack or a level");
    }
    let full_path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    if packs::names_pack(path) {
        let file = PackFile::open(path, file_table())?;
        return Ok(of_pack(&file.pack, &file.folder, &full_path.to_string_lossy(), unsaved, job));
    }
    let mut tab = library::open(&LevelSource::File(path.to_owned()), &Choices::default(), job)?;
    if tab.is_playing() {
        return refuse("this is a replay, not a level; the editor shows it, and `run` verifies it");
    }
    tab.provenance_mut().source = Some(LevelSource::File(full_path));
    Ok(of_chain(tab, unsaved, job))
}

/// Opens the levels of a pack whose paths start from a folder. `place` is its file's path.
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
        let text = built_in.level_text(level).ok_or("It is not built in")?;
        library::open_text(text).map_err(|error| error.to_string())
    });
    Playlist::of_pack(&built_in.pack, &format!("built in: {}", built_in.pack.name), levels)
}

/// Follows the chain that a tab's level begins, until it ends, breaks or comes round again.
pub(crate) fn of_chain(first: Box<dyn Tab>, unsaved: &UnsavedLevels, job: &Job) -> Playlist {
    let folder = first.provenance().file().and_then(Path::parent).map(Path::to_owned);
    let mut visited = Vec::from_iter(first.provenance().source.clone());
    let mut levels = vec![PlayableLevel::of(&*first, first.level_name())];
    let mut tab = first;
    while let Some(name) = tab.terms().next
        && levels.len() < Pack::MAX_LEVELS
        && !job.is_cancelled()
    {
        let label = excerpt(&name, MAX_QUOTED_CHARS);
        let opened = match find_next_level(&*tab, &name) {
            Some(source) if visited.contains(&source) => break,
            Some(LevelSource::File(file)) => unsaved.open(&file, job),
            Some(source) => {
                library::open(&source, &Choices::default(), job).map_err(|error| error.to_string())
            }
            None => Err(format!(
                "There is no built-in level and no file beside this one called `{label}`."
            )),
        };
        levels.push(playable(opened.as_deref().map_err(String::clone), &label));
        let Ok(next) = opened else { break };
        visited.extend(next.provenance().source.clone());
        tab = next;
    }
    // A level by itself has no neighbours to be known by.
    let place = folder.filter(|_| levels.len() > 1).unwrap_or_default();
    Playlist::of_levels(&place.to_string_lossy(), levels)
}

/// Returns the level with this name: a file beside a tab's, or else one that its game has built in.
fn find_next_level(tab: &dyn Tab, name: &str) -> Option<LevelSource> {
    if let Some(file) = tab.provenance().file().and_then(|own| DiskFinder.file_beside(own, name)) {
        return Some(LevelSource::File(file));
    }
    let built_in = catalogue::built_in_sources(tab.info().id);
    built_in.into_iter().find(|source| library::name_of(source) == name)
}

/// Opens each of a pack's levels, several at once.
fn open_each(
    pack: &Pack,
    job: &Job,
    open: impl Fn(&LevelPath) -> Result<Box<dyn Tab>, String> + Sync,
) -> Vec<Opening> {
    let levels: Vec<&LevelPath> = pack.levels().collect();
    job.add_parts(levels.len());
    let open_one = |level: &LevelPath| {
        let opened = if job.is_cancelled() { Err("It was not opened".into()) } else { open(level) };
        job.advance();
        playable(opened.as_deref().map_err(String::clone), &level.to_string())
    };
    levels.into_par_iter().map(open_one).collect()
}

/// Returns the level in a tab, or why it cannot be played. `label` is what to call it then.
fn playable(opened: Result<&dyn Tab, String>, label: &str) -> Opening {
    PlayableLevel::of(opened.map_err(|cause| BrokenLevel { label: label.into(), cause })?, label)
}
