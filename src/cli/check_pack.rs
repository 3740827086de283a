//! Checking a pack, with all of its levels at once.

use std::path::{Path, PathBuf};

use rayon::{ThreadPoolBuilder, prelude::*};
use serde_json::{Value, json};

use super::{
    game_commands::{Review, game_named},
    source::Source,
};
use crate::{
    analysis::{Assessment, OptionValues, Target, Winnability, spikes},
    engine::{Job, Problem},
    formats::{
        FormatError,
        import::Findings,
        pack::{self, LevelPath},
    },
    games::file_table,
    storage::{
        FileError,
        packs::{self, PackFile},
    },
};

/// One place in a pack's list of levels, with what was found there.
struct CheckedLevel<'a> {
    path: &'a LevelPath,
    review: Review,
    /// How far its rating rises, if it is a spike.
    spike: Option<f64>,
}

/// Checks a pack. Returns its findings, and a line about each level for a person.
pub(super) fn check(path: &Path, job: &Job) -> Result<(Findings, Vec<String>), FileError> {
    let PackFile { pack, folder, leftovers, .. } = PackFile::open(path, file_table())?;
    let paths: Vec<&LevelPath> = pack.levels().collect();
    let files: Vec<PathBuf> = paths.iter().map(|path| path.in_folder(&folder)).collect();
    let reviews = review_all(&files, job)
        .ok_or_else(|| FileError::new(path, FormatError::new("it was not checked to its end")))?;
    let ratings: Vec<_> = reviews.iter().map(|review| review.assessment.rating).collect();
    let levels: Vec<CheckedLevel<'_>> = (paths.into_iter().zip(reviews).zip(spikes(&ratings)))
        .map(|((path, review), spike)| CheckedLevel { path, review, spike })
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

/// Reviews files on every core. One that is repeated is read once, and then has only the warning
/// about that. Returns `None` if the job is cancelled.
fn review_all(files: &[PathBuf], job: &Job) -> Option<Vec<Review>> {
    let identity = |file: &PathBuf| file.canonicalize().unwrap_or_else(|_| file.clone());
    let firsts = pack::first_listings(files.iter().map(identity));
    job.add_parts(files.len());
    let review_once = |(file, first): (&PathBuf, &Option<usize>)| {
        let is_wanted = first.is_none() && !job.is_cancelled();
        let review = is_wanted.then(|| review_file(file, job));
        job.advance();
        review
    };
    // Levels differ greatly in the time that they take, so each is a task of its own.
    let work = || files.par_iter().zip(&firsts).with_max_len(1).map(review_once).collect();
    let found: Vec<Option<Review>> =
        match ThreadPoolBuilder::new().stack_size(Assessment::STACK_BYTES).build() {
            Ok(pool) => pool.install(work),
            Err(_) => files.iter().zip(&firsts).map(review_once).collect(),
        };
    if job.is_cancelled() {
        return None;
    }
    let review_at = |index: usize| match firsts[index] {
        None => found[index].clone(),
        Some(first) => {
            Some(Review { problems: vec![pack::repeat_warning(first)], ..found[first].clone()? })
        }
    };
    (0..files.len()).map(review_at).collect()
}

/// Reads, checks and assesses the level in a file.
fn review_file(path: &Path, job: &Job) -> Review {
    let mut review = read_and_review(path, job).unwrap_or_else(|problem| Review {
        game: None,
        name: None,
        target: Target::default(),
        assessment: Assessment::unplayable(),
        problems: vec![problem],
    });
    if review.assessment.winnability == Winnability::Unwinnable {
        review.problems.push(pack::unwinnable_warning());
    }
    review
}

/// Does the work of [`review_file`]. The error says why the file holds no level.
fn read_and_review(path: &Path, job: &Job) -> Result<Review, Problem> {
    let opened = packs::open_level(path, file_table())?.opened;
    let reviewed = opened.contents().and_then(|contents| {
        let game = game_named(contents.game()).map_err(FormatError::new)?;
        let notation = &OptionValues::default();
        (game.review)(&Source { path, contents, notices: &opened.notices, notation }, job)
    });
    reviewed.map_err(|error| pack::unreadable_level_error(&error))
}

impl CheckedLevel<'_> {
    /// Returns its problems, each with the level's path before its message.
    fn named_problems(&self) -> Vec<Problem> {
        let named = |problem: &Problem| Problem {
            message: format!("{}: {problem}", self.path),
            ..problem.clone()
        };
        self.review.problems.iter().map(named).collect()
    }

    /// Returns its path, its verdict and its figures, as one line.
    fn to_text(&self) -> String {
        let Review { target, assessment, .. } = &self.review;
        let mut figures = target.phrases();
        figures.extend(assessment.rating.map(|rating| format!("rating {rating:.1}")));
        figures.extend(self.spike.map(|rise| format!("a spike of {rise:.1}")));
        let line = format!("{}: {}", self.path, assessment.verdict);
        if figures.is_empty() { line } else { format!("{line} ({})", figures.join(", ")) }
    }

    /// Returns its item of `levels`.
    fn to_json(&self) -> Value {
        let Review { game, name, target, assessment, problems } = &self.review;
        json!({
            "file": self.path.as_str(),
            "game": game,
            "name": name,
            "ok": !problems.iter().any(Problem::is_error) && assessment.winnability != Winnability::Unplayable,
            "verdict": <&str>::from(assessment.winnability),
            "message": assessment.verdict,
            "goal": target.goal,
            "par": target.par,
            "rating": assessment.rating,
            "spike": self.spike.is_some(),
            "problems": problems.iter().map(Problem::code).collect::<Vec<_>>(),
        })
    }
}
