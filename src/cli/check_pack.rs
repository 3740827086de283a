//! The `check` command for a pack: it checks, solves and rates all of the pack's levels at once.
//!
//! A level's *verdict* says whether it can be won. A *spike* is a level that is rated well above
//! the levels just before it.

use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use crate::{
    analysis::{Assessment, Target, Winnability, spikes},
    content::{self, Review},
    engine::{Job, Problem},
    formats::{
        FormatError, Loaded,
        import::Findings,
        pack::{self, LevelPath},
    },
    games::file_table,
    language::{Message, decimal},
    storage::{FileError, packs::PackFile},
};

/// What was found in one level's file.
#[derive(Clone)]
struct Report {
    /// The id of its game, if the file can be read.
    game: Option<&'static str>,
    /// The name that the level gives itself, if the file can be read.
    name: Option<String>,
    /// The level's goal and par.
    target: Target,
    assessment: Assessment,
    problems: Vec<Problem>,
}

/// One place in a pack's list of levels, with what was found there.
struct CheckedLevel<'a> {
    path: &'a LevelPath,
    report: Report,
    /// How far its rating rises, if it is a spike.
    spike: Option<f64>,
}

/// Checks a pack. Returns its findings, and a line about each level for a person.
pub(super) fn check(path: &Path, job: &Job) -> Result<(Findings, Vec<String>), FileError> {
    let PackFile { pack, folder, leftovers, .. } = PackFile::open(path, file_table())?;
    let paths: Vec<&LevelPath> = pack.levels().collect();
    let files: Vec<PathBuf> = paths.iter().map(|path| path.in_folder(&folder)).collect();
    let reports = report_on_all(&files, job)
        .ok_or_else(|| FileError::new(path, FormatError::new(message!("cli-check-unfinished"))))?;
    let ratings: Vec<_> = reports.iter().map(|report| report.assessment.rating).collect();
    let levels: Vec<CheckedLevel<'_>> = (paths.into_iter().zip(reports).zip(spikes(&ratings)))
        .map(|((path, report), spike)| CheckedLevel { path, report, spike })
        .collect();

    let mut problems = leftovers;
    if levels.is_empty() {
        problems.push(pack::no_levels_error());
    }
    problems.extend(levels.iter().flat_map(CheckedLevel::named_problems));
    let summaries = levels.iter().map(CheckedLevel::to_json).collect();
    let figures = vec![("name", pack.name.as_str().into()), ("levels", summaries)];
    Ok((Findings { figures, problems }, levels.iter().map(CheckedLevel::to_text).collect()))
}

/// Returns a report for each file, worked out on every core, or `None` if the job is cancelled. A
/// file that is listed again is not read again, and its only problem there is a warning of the
/// repeat.
fn report_on_all(files: &[PathBuf], job: &Job) -> Option<Vec<Report>> {
    let identity = |file: &PathBuf| dunce::canonicalize(file).unwrap_or_else(|_| file.clone());
    let firsts = pack::first_listings(files.iter().map(identity));
    let listings: Vec<_> = files.iter().zip(&firsts).collect();
    job.add_parts(files.len());
    let found = content::on_every_core(&listings, job, |(file, first)| {
        let report = first.is_none().then(|| report_on(file, job));
        job.advance();
        report
    })?;
    let report_at = |index: usize| match firsts[index] {
        None => found[index].clone(),
        Some(first) => {
            Some(Report { problems: vec![pack::repeat_warning(first)], ..found[first].clone()? })
        }
    };
    (0..files.len()).map(report_at).collect()
}

/// Reads, checks and assesses the level in a file.
fn report_on(path: &Path, job: &Job) -> Report {
    read_and_review(path, job).unwrap_or_else(|problem| Report {
        game: None,
        name: None,
        target: Target::default(),
        assessment: Assessment::unplayable(),
        problems: vec![problem],
    })
}

/// Does the work of [`report_on`]. The error says why the file holds no level.
fn read_and_review(path: &Path, job: &Job) -> Result<Report, Problem> {
    let opened = content::read_listed_file(path)?;
    let Loaded { level, leftovers } =
        content::level_in(&opened).map_err(|error| pack::unreadable_level_error(&error))?;
    let Review { assessment, problems } = level.review(job);
    Ok(Report {
        game: Some(level.game()),
        name: Some(level.name().into()),
        target: level.target(),
        assessment,
        problems: [problems, leftovers].concat(),
    })
}

impl CheckedLevel<'_> {
    /// Returns its problems, each with the level's path before its message.
    fn named_problems(&self) -> Vec<Problem> {
        let named = |problem: &Problem| Problem {
            message: Message::verbatim(format!("{}: {problem}", self.path)),
            ..problem.clone()
        };
        self.report.problems.iter().map(named).collect()
    }

    /// Returns its path, its verdict and its figures, as one line.
    fn to_text(&self) -> String {
        let Report { target, assessment, .. } = &self.report;
        let mut figures = target.phrases();
        figures
            .extend(assessment.rating.map(|rating| tr!("cli-rating", rating = decimal(rating, 1))));
        figures.extend(self.spike.map(|rise| tr!("cli-spike", rise = decimal(rise, 1))));
        let line = format!("{}: {}", self.path, assessment.verdict);
        if figures.is_empty() { line } else { format!("{line} ({})", figures.join(", ")) }
    }

    /// Returns its entry in the `levels` array of the JSON output.
    fn to_json(&self) -> Value {
        let Report { game, name, target, assessment, problems } = &self.report;
        json!({
            "file": self.path.as_str(),
            "game": game,
            "name": name,
            "ok": !problems.iter().any(Problem::is_error) && assessment.winnability != Winnability::Unplayable,
            "verdict": <&str>::from(assessment.winnability),
            "message": assessment.verdict.text(),
            "goal": target.goal.as_ref().map(Message::english),
            "par": target.par,
            "rating": assessment.rating,
            "spike": self.spike.is_some(),
            "problems": problems.iter().map(Problem::code).collect::<Vec<_>>(),
        })
    }
}
