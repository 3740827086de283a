//! Reading a batch of attempt files and replays, such as those dropped on the window together. Each
//! file is taken or refused by itself.
//!
//! The levels *on show* are the active tab's level, or all the levels of its pack.

use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
    sync::Arc,
};

use super::checking::{self, Checker, EndingSource};
use crate::{
    app::library,
    engine::{Job, wording::excerpt},
    formats::{FormatError, attempts::Attempts, import::Choices},
    language::Message,
    profile::attempts::{AttemptFile, AttemptLibrary, CheckedAttempt, KnownLevel, PlayedVersion},
    storage::{self, FileError, REPLAY_EXTENSION},
};

/// The most characters of a level's name that an error quotes.
const MAX_NAME_CHARS: usize = 40;

/// What becomes of a file none of whose attempts is on the levels on show.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Strangers {
    /// It is refused, with an error that names the level it is on.
    Refused,
    /// It is loaded, and the window then shows one of its levels.
    Loaded,
}

/// What came of reading some files.
pub(crate) struct Batch {
    /// The attempts that were loaded before, with the new ones.
    pub library: AttemptLibrary,
    /// The number of attempts in the files that were taken, repeats included.
    pub attempts: usize,
    /// The levels that those attempts are on, each once, if none of them is on show.
    pub other_levels: Vec<Arc<PlayedVersion>>,
    /// The replays that are no attempts on the levels on show, and so are to open by themselves.
    pub other_replays: Vec<PathBuf>,
    /// Why each of the refused files was refused.
    pub refusals: Vec<FileError>,
}

impl Batch {
    /// Reads and checks files of attempts and replays, and adds them to those that are `loaded`.
    /// The result means nothing if the job is cancelled.
    pub fn read(
        paths: Vec<PathBuf>,
        on_show: &[KnownLevel],
        strangers: Strangers,
        loaded: &AttemptLibrary,
        job: &Job,
    ) -> Self {
        let is_on_show = |level: &KnownLevel| on_show.iter().any(|it| it.is_version_of(level));
        let mut files = Vec::new();
        let mut other_replays = Vec::new();
        let mut refusals = Vec::new();
        let mut attempts = 0;
        for path in paths.into_iter().take_while(|_| !job.is_cancelled()) {
            let read = if path.exists() && !path.is_file() {
                // Reading a pipe could wait for ever.
                Err(FileError::new(&path, FormatError::new(message!("pack-editor-not-plain-file"))))
            } else if storage::has_extension(&path, REPLAY_EXTENSION) {
                read_replay(&path, is_on_show, job)
            } else {
                let is_wanted =
                    |level: &KnownLevel| strangers == Strangers::Loaded || is_on_show(level);
                read_attempts(&path, is_wanted, job).map(Some)
            };
            match read {
                Ok(Some(file))
                    if loaded.len() + attempts + file.attempts.len()
                        > AttemptLibrary::MAX_ATTEMPTS =>
                {
                    let cause = message!(
                        "pack-editor-too-many-attempts",
                        most = AttemptLibrary::MAX_ATTEMPTS
                    );
                    refusals.push(FileError::new(&path, FormatError::new(cause)));
                }
                Ok(Some(file)) => {
                    attempts += file.attempts.len();
                    files.push(file);
                }
                Ok(None) => other_replays.push(path),
                Err(refusal) => refusals.push(refusal),
            }
        }
        let mut other_levels = levels_of(&files);
        if other_levels.iter().any(|level| is_on_show(&level.known)) {
            other_levels.clear();
        }
        Self { library: loaded.with(files), attempts, other_levels, other_replays, refusals }
    }
}

/// Returns each version of a level that has an attempt in some files, in the order of play.
fn levels_of(files: &[AttemptFile]) -> Vec<Arc<PlayedVersion>> {
    let mut seen = BTreeSet::new();
    let levels = files.iter().flat_map(|file| &file.attempts).map(|attempt| &attempt.level);
    levels.filter(|level| seen.insert(level.known.key)).cloned().collect()
}

/// Returns checked attempts under the name of the file that they came from.
fn named_after(path: &Path, attempts: Vec<Arc<CheckedAttempt>>) -> AttemptFile {
    let name = path.file_stem().unwrap_or_default().to_string_lossy().into();
    AttemptFile { name, is_replay: false, dropped: 0, attempts }
}

/// Reads and checks a replay as a file of one attempt. Returns `Ok(None)` if the replay cannot be
/// read as an attempt, or is not on a wanted level.
fn read_replay(
    path: &Path,
    is_wanted: impl Fn(&KnownLevel) -> bool,
    job: &Job,
) -> Result<Option<AttemptFile>, FileError> {
    // The error is dropped, since the window then opens the file by itself and reports it.
    let file = library::read_file(path, &Choices::default()).ok();
    let found = file.and_then(|file| checking::read_replay(&file.opened.contents().ok()?));
    let Some((level, attempt)) = found.filter(|(level, _)| is_wanted(level.known())) else {
        return Ok(None);
    };
    job.add_parts(attempt.steps + 1);
    let checked = level.check(&attempt, EndingSource::Play, job);
    let checked = checked.map_err(|error| FileError::new(path, error))?;
    Ok(Some(AttemptFile { is_replay: true, ..named_after(path, vec![Arc::new(checked)]) }))
}

/// Reads and checks a file of attempts, which must have one on a wanted level.
fn read_attempts(
    path: &Path,
    is_wanted: impl Fn(&KnownLevel) -> bool,
    job: &Job,
) -> Result<AttemptFile, FileError> {
    let in_file = |error| FileError::new(path, error);
    let refusal = |cause: Message| in_file(FormatError::new(cause));
    // A file that is saved as UTF-16 has two bytes for each that the limit counts.
    Attempts::check_size(path.metadata().map_or(0, |file| file.len() / 2)).map_err(in_file)?;
    let file = Attempts::from_ron(&storage::read_text(path)?).map_err(in_file)?;
    if file.is_empty() {
        return Err(refusal(message!("pack-editor-file-without-attempts")));
    }
    let mut levels = Vec::new();
    for (number, level) in (1..).zip(file.levels()) {
        let read = checking::read_level(level);
        levels.push(read.map_err(|error| {
            refusal(message!("pack-editor-fault-in-level", number, cause = Message::of(error)))
        })?);
    }
    if !file.all().iter().any(|(level, _)| is_wanted(levels[*level].known())) {
        return Err(refusal(describe_strangers(&levels)));
    }
    job.add_parts(file.steps() + file.len());
    let mut attempts = Vec::new();
    for (number, (level, attempt)) in (1..).zip(file.all()).take_while(|_| !job.is_cancelled()) {
        let checked = levels[*level].check(attempt, EndingSource::File, job);
        let checked = checked.map_err(|error| {
            refusal(message!("pack-editor-fault-in-attempt", number, cause = Message::of(error)))
        })?;
        attempts.push(Arc::new(checked));
    }
    Ok(AttemptFile { dropped: file.dropped(), ..named_after(path, attempts) })
}

/// Returns why a file is refused whose levels are none of those on show.
fn describe_strangers(levels: &[Box<dyn Checker>]) -> Message {
    let first = levels.first().map_or("", |level| &level.known().name);
    let level = Message::of_level_words(excerpt(first, MAX_NAME_CHARS));
    message!("pack-editor-other-levels", level, others = levels.len().saturating_sub(1))
}
