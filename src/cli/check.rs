//! The `check` command.

use std::{
    collections::BTreeMap,
    io::{self, Write},
    path::{Path, PathBuf},
};

use serde::Serialize;

use super::{
    arguments::Check,
    check_collection, check_pack,
    game_commands::with_game,
    import_options::ImportOptions,
    progress,
    status::{Failure, Status, ignore_closed_pipe, print_error},
};
use crate::{
    engine::{Job, Place, Problem},
    formats::{import::Findings, pack::Pack},
    games,
    language::Message,
    storage::{self, FileError, LEVEL_EXTENSION, REPLAY_EXTENSION, packs},
};

/// The extensions whose files often hold no level. In a folder, such a file is checked only if it
/// opens as a level, a replay or a Sokoban collection.
const SELDOM_LEVELS: [&str; 5] = ["json", "txt", "csv", "tsv", "map"];
/// The extensions whose files in a folder are always checked, as are those of the games' own
/// formats.
const ALWAYS_LEVELS: [&str; 8] =
    [LEVEL_EXTENSION, REPLAY_EXTENSION, Pack::EXTENSION, "tmx", "tmj", "ldtk", "xsb", "sok"];

/// A file that could be read, with what was found in it.
struct CheckedFile {
    path: PathBuf,
    findings: Findings,
    /// A line about each level, if the file is a pack.
    verdicts: Vec<String>,
}

/// The line that `--json` prints for a file.
#[derive(Serialize)]
struct FileJson<'a> {
    file: String,
    /// Whether none of the problems is an error.
    ok: bool,
    /// The game's own facts about the level, each printed as a key of its own.
    #[serde(flatten)]
    figures: BTreeMap<&'a str, serde_json::Value>,
    problems: Vec<ProblemJson<'a>>,
}

/// A problem as `--json` prints it, with only the fields that its kind of place has.
#[derive(Default, Serialize)]
struct ProblemJson<'a> {
    severity: String,
    code: &'a str,
    message: String,
    /// The cell, as x and y.
    #[serde(skip_serializing_if = "Option::is_none")]
    at: Option<[i32; 2]>,
    /// The line in a text that the level holds. It and the column count from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    column: Option<usize>,
    /// The step of a game that is recorded in the level.
    #[serde(skip_serializing_if = "Option::is_none")]
    step: Option<usize>,
    /// The entry, counting from 1, in the list that the level is made of.
    #[serde(skip_serializing_if = "Option::is_none")]
    item: Option<usize>,
}

impl<'a> From<&'a Problem> for ProblemJson<'a> {
    fn from(problem: &'a Problem) -> Self {
        let unplaced = Self {
            severity: problem.severity.to_string(),
            code: problem.code,
            message: problem.message.text(),
            ..Self::default()
        };
        match problem.place {
            Place::Level => unplaced,
            Place::Cell(cell) => Self { at: Some(cell), ..unplaced },
            Place::Text { line, column, .. } => {
                Self { line: Some(line), column: Some(column), ..unplaced }
            }
            Place::RecordedGame { step, .. } => Self { step: Some(step), ..unplaced },
            Place::Item(index) => Self { item: Some(index + 1), ..unplaced },
        }
    }
}

/// Prints the problems of each file, and returns the worst status among them.
pub(super) fn check(arguments: &Check, out: &mut dyn Write) -> Result<Status, Failure> {
    let Check { paths, json, import } = arguments;
    let mut checked = Vec::new();
    let watched = progress::watch(tr!("cli-progress-checking"), |job| {
        let files: Vec<_> = paths.iter().flat_map(|path| files_at(path, import)).collect();
        job.add_parts(files.len());
        for file in files.into_iter().take_while(|_| !job.is_cancelled()) {
            checked.push(file.and_then(|path| check_file(path, import, job)));
            job.advance();
        }
        Some(())
    });
    // What was checked before Ctrl+C is still reported.
    let mut worst = Status::Yes;
    let mut lines = Vec::new();
    for file in checked {
        worst = worst.max(report(file, *json, &mut lines)?);
    }
    ignore_closed_pipe(out.write_all(&lines))?;
    watched.map(|()| worst)
}

/// Returns the path itself, or for a folder the levels, packs and replays below it.
fn files_at(path: &Path, import: &ImportOptions) -> Vec<Result<PathBuf, FileError>> {
    if !path.is_dir() {
        return vec![Ok(path.to_owned())];
    }
    let always: Vec<&str> = games::file_table().own_extensions().chain(ALWAYS_LEVELS).collect();
    let is_level = |file: &PathBuf| {
        always.iter().any(|extension| storage::has_extension(file, extension))
            || with_game(file, import, |_, _| ())
                .err()
                .is_none_or(|failure| check_collection::is_collection(&failure, &import.choices()))
    };
    let extensions = [&always[..], &SELDOM_LEVELS].concat();
    let files: Vec<_> = storage::files_below(path, &extensions)
        .filter(|file| file.as_ref().map_or(true, is_level))
        .collect();
    if files.is_empty() {
        print_error(&tr!("cli-empty-folder", path = path.display()));
    }
    files
}

/// Checks one file. In a pack, or a collection of many levels or games, it checks them all.
fn check_file(path: PathBuf, import: &ImportOptions, job: &Job) -> Result<CheckedFile, FileError> {
    if packs::names_pack(&path) {
        let (findings, verdicts) = check_pack::check(&path, job)?;
        return Ok(CheckedFile { path, findings, verdicts });
    }
    // A pipe can be read only once, so it is not looked at for a collection.
    if path.is_file() {
        let text = storage::read_text(&path)?;
        let extension = path.extension().unwrap_or_default().to_string_lossy();
        let choices = import.choices();
        let mut collections = games::file_table().collections_for(&choices.game);
        if let Some(collection) = collections.find(|kind| (kind.recognises)(&extension, &text)) {
            let findings = (collection.check)(&text, &choices, job);
            return Ok(CheckedFile { path, findings, verdicts: Vec::new() });
        }
    }
    let findings = match with_game(&path, import, |game, source| (game.check)(source, job)) {
        Ok(checked) => checked.map_err(|error| FileError::new(&path, error))?,
        Err(failure) => check_collection::check(&failure, &import.choices(), job).ok_or(failure)?,
    };
    Ok(CheckedFile { path, findings, verdicts: Vec::new() })
}

/// Prints what was found in a file, or why it could not be read, and returns its status.
fn report(
    checked: Result<CheckedFile, FileError>,
    json: bool,
    out: &mut dyn Write,
) -> io::Result<Status> {
    match checked {
        Ok(CheckedFile { path, findings, verdicts }) => {
            if json {
                print_json(&path, &findings, out)?;
            } else {
                print_text(&path, &findings, &verdicts, out)?;
            }
            let fails = findings.problems.iter().any(|problem| problem.fails_check);
            Ok(if fails { Status::No } else { Status::Yes })
        }
        Err(error) => {
            print_error(&error.to_string());
            if json {
                let problems = vec![Problem::error(
                    "unreadable",
                    Message::verbatim(error.to_string()),
                    Place::Level,
                )];
                print_json(&error.path, &Findings { problems, figures: Vec::new() }, out)?;
            }
            Ok(Status::Unusable)
        }
    }
}

/// Prints a file's findings as one line of JSON.
fn print_json(path: &Path, findings: &Findings, out: &mut dyn Write) -> io::Result<()> {
    let line = FileJson {
        file: path.display().to_string(),
        ok: !findings.problems.iter().any(Problem::is_error),
        figures: findings.figures.iter().cloned().collect(),
        problems: findings.problems.iter().map(Into::into).collect(),
    };
    serde_json::to_writer(&mut *out, &line)?;
    writeln!(out)
}

/// Prints the verdicts on a pack's levels, and then a line for each of a file's problems, or `ok`.
fn print_text(
    path: &Path,
    findings: &Findings,
    verdicts: &[String],
    out: &mut dyn Write,
) -> io::Result<()> {
    let file = path.display();
    for verdict in verdicts {
        writeln!(out, "{file}: {verdict}")?;
    }
    if findings.problems.is_empty() {
        writeln!(out, "{file}: {}", tr!("cli-no-problems"))?;
    }
    for problem in &findings.problems {
        writeln!(out, "{file}: {}: {problem}", problem.severity.label())?;
    }
    Ok(())
}
