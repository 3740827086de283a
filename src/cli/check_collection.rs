//! Checks every level of a Sokoban *collection*: one file that holds many levels.
//!
//! Opening such a file fails with a question about which level to read, so each function here
//! starts from that failure.

use std::path::Path;

use serde_json::{Map, Value};

use super::{game_commands::game_named, source::Source};
use crate::{
    engine::{Job, Place, Problem},
    formats::{
        FormatError,
        import::{Choices, Excerpt, File, Findings, Topic, levels_of_collection},
    },
    games,
    language::Message,
    storage::{self, FileError},
};

/// Returns whether the file that an error is about failed only for being a Sokoban collection of
/// which no level was chosen.
pub(super) fn is_collection(failure: &FileError, choices: &Choices) -> bool {
    with_levels(failure, choices, |_| ()).is_some()
}

/// Checks every level of the file that an error is about, if it [`is_collection`].
pub(super) fn check(failure: &FileError, choices: &Choices, job: &Job) -> Option<Findings> {
    with_levels(failure, choices, |levels| {
        let mut summaries = Vec::new();
        let mut problems = Vec::new();
        for level in levels.iter().take_while(|_| !job.is_cancelled()) {
            let findings =
                check_level(&failure.path, level, choices, job).unwrap_or_else(|mut error| {
                    error.position =
                        error.position.map(|(line, at)| (line + level.lines_above, at));
                    let problem = Problem::error("unreadable", Message::of(error), Place::Level);
                    Findings { figures: Vec::new(), problems: vec![problem] }
                });
            let mut summary = Map::from_iter([("name".to_owned(), level.name.as_str().into())]);
            summary.extend(findings.figures.into_iter().map(|(key, value)| (key.into(), value)));
            summaries.push(Value::Object(summary));
            for problem in findings.problems {
                let message = format!("{}: {}", level.name, problem.message);
                problems.push(Problem { message: Message::verbatim(message), ..problem });
            }
        }
        Findings { figures: vec![("levels", summaries.into())], problems }
    })
}

/// Returns what `work` makes of the levels of the file that an error is about, if it
/// [`is_collection`].
fn with_levels<T>(
    failure: &FileError,
    choices: &Choices,
    work: impl FnOnce(&[Excerpt<'_>]) -> T,
) -> Option<T> {
    let topic = failure.error.question.as_ref()?.topic;
    // A pipe cannot be read a second time.
    if topic != Topic::Level || choices.level.is_some() || !failure.path.is_file() {
        return None;
    }
    let text = storage::read_text(&failure.path).ok()?;
    let extension = failure.path.extension().unwrap_or_default().to_string_lossy();
    levels_of_collection(&file_of(&text, "", &extension), &text).map(|levels| work(&levels))
}

/// Checks one level of the collection at `path`.
fn check_level(
    path: &Path,
    level: &Excerpt<'_>,
    choices: &Choices,
    job: &Job,
) -> Result<Findings, FormatError> {
    let opened = games::file_table().open(&file_of(level.board, &level.name, "xsb"), choices)?;
    let contents = opened.contents()?;
    let game = game_named(contents.game()).map_err(FormatError::new)?;
    let source = Source { path, contents, notices: &opened.notices, notation: &choices.notation };
    (game.check)(&source, job)
}

/// Returns a text as a file that names no others.
fn file_of<'a>(text: &'a str, stem: &'a str, extension: &'a str) -> File<'a> {
    File { bytes: text.as_bytes(), stem, extension, neighbours: &|_| Err(Message::default()) }
}
