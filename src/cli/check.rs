//! The `check` command.

use std::{
    collections::BTreeMap,
    io::{self, Write},
    path::{Path, PathBuf},
};

use serde::Serialize;

use super::{Failure, Status, complain, game_commands::Findings, progress, source::ImportOptions};
use crate::{
    engine::{Job, Place, Problem},
    formats::import::is_pgn,
    storage::{self, FileError, LEVEL_EXTENSION, REPLAY_EXTENSION},
};

#[derive(Serialize)]
struct FileJson<'a> {
    file: String,
    ok: bool,
    #[serde(flatten)]
    figures: BTreeMap<&'a str, serde_json::Value>,
    problems: Vec<ProblemJson<'a>>,
}

#[derive(Serialize)]
struct ProblemJson<'a> {
    severity: String,
    code: &'a str,
    message: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    at: Option<[i32; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    column: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    step: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    item: Option<usize>,
}

impl<'a> From<&'a Problem> for ProblemJson<'a> {
    fn from(problem: &'a Problem) -> Self {
        let (at, line, column) = match problem.place {
            Place::Level | Place::RecordedGame { .. } | Place::Item(_) => (None, None, None),
            Place::Cell(cell) => (Some(cell), None, None),
            Place::Text { line, column, .. } => (None, Some(line), Some(column)),
        };
        Self {
            severity: problem.severity.to_string(),
            code: problem.code,
            message: &problem.message,
            at,
            line,
            column,
            item: if let Place::Item(index) = problem.place { Some(index + 1) } else { None },
            step: if let Place::RecordedGame { step, .. } = problem.place {
                Some(step)
            } else {
                None
            },
        }
    }
}

pub(super) fn check(
    paths: &[PathBuf],
    json: bool,
    import: &ImportOptions,
    out: &mut dyn Write,
) -> Result<Status, Failure> {
    let mut checked = Vec::new();
    let watched = progress::watch("Checking", |job| {
        let files: Vec<_> = paths.iter().flat_map(|path| files_at(path, import)).collect();
        job.expect(files.len());
        for file in files.into_iter().take_while(|_| !job.is_cancelled()) {
            checked.push(file.and_then(|path| examine(path, import, job)));
            job.advance();
        }
        Some(())
    });
    // What was checked before Ctrl+C is still reported.
    let (mut worst, mut lines) = (Status::Yes, Vec::new());
    for file in checked {
        worst = worst.max(report(file, json, &mut lines)?);
    }
    super::unless_closed(out.write_all(&lines))?;
    watched.map(|()| worst)
}

/// Most files with these extensions are not levels, so in a folder one counts only if it reads as one.
const SELDOM_LEVELS: [&str; 4] = ["json", "txt", "csv", "tsv"];
const ALWAYS_LEVELS: [&str; 7] =
    ["pgn", "fen", LEVEL_EXTENSION, REPLAY_EXTENSION, "tmx", "tmj", "ldtk"];

fn files_at(path: &Path, import: &ImportOptions) -> Vec<Result<PathBuf, FileError>> {
    if !path.is_dir() {
        return vec![Ok(path.to_owned())];
    }
    let is_level = |file: &PathBuf| {
        ALWAYS_LEVELS.iter().any(|extension| storage::has_extension(file, extension))
            || import.open(file, |_, _| ()).is_ok()
    };
    let extensions = [&ALWAYS_LEVELS[..], &SELDOM_LEVELS].concat();
    let files: Vec<_> = storage::files_below(path, &extensions)
        .filter(|file| file.as_ref().map_or(true, is_level))
        .collect();
    if files.is_empty() {
        complain(&format!("{}: no levels or replays in this folder", path.display()));
    }
    files
}

fn examine(
    path: PathBuf,
    import: &ImportOptions,
    job: &Job,
) -> Result<(Findings, PathBuf), FileError> {
    // A pipe can be read only once.
    let text = path.is_file().then(|| storage::read_text(&path)).transpose()?;
    let extension = path.extension().unwrap_or_default().to_string_lossy();
    if let Some(text) = text.filter(|text| is_pgn(&extension, text)) {
        return Ok((super::pgn::check(&text, import.letters, job), path));
    }
    let findings = import.open(&path, |game, source| game.check(source))?;
    Ok((findings.map_err(|error| FileError::new(&path, error))?, path))
}

fn report(
    checked: Result<(Findings, PathBuf), FileError>,
    json: bool,
    out: &mut dyn Write,
) -> io::Result<Status> {
    match checked {
        Ok((findings, path)) => {
            if json {
                print_json(&path, &findings, out)
            } else {
                print_text(&path, &findings, out)
            }?;
            let fails = |problem: &Problem| problem.fails_check;
            Ok(if findings.problems.iter().any(fails) { Status::No } else { Status::Yes })
        }
        Err(error) => {
            out.flush()?;
            complain(&error.to_string());
            if json {
                let problems = vec![Problem::error("unreadable", error.to_string(), Place::Level)];
                print_json(&error.path, &Findings { problems, ..Findings::default() }, out)?;
            }
            Ok(Status::Unusable)
        }
    }
}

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

fn print_text(path: &Path, findings: &Findings, out: &mut dyn Write) -> io::Result<()> {
    let file = path.display();
    if findings.problems.is_empty() {
        return writeln!(out, "{file}: ok");
    }
    findings
        .problems
        .iter()
        .try_for_each(|problem| writeln!(out, "{file}: {}: {problem}", problem.severity))
}
