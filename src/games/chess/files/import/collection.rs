//! What the importers of many games and of many positions share: choosing one of a file's items,
//! listing its problems, and the limits.

use crate::{
    engine::{Problem, Severity},
    formats::{FormatError, import::Choices},
    language::Message,
};

/// The most games or positions in a file.
pub(super) const MAX_ITEMS: usize = 500_000;
/// The most errors that a check lists, and the most warnings.
const MAX_LISTED: usize = 100;

/// Returns the reason why a file with over [`MAX_ITEMS`] is refused.
pub(super) fn past_limit() -> Message {
    message!("chess-file-limit", limit = MAX_ITEMS)
}

/// Returns the index of the item to open, given the title of each: the one that `choices` names, or
/// the only one. It is 0 if there are none.
pub(super) fn pick(
    titles: impl Iterator<Item = String>,
    choices: &Choices,
) -> Result<usize, FormatError> {
    // `pick_level` would take a `/` for the end of a group's name.
    let titles: Vec<String> =
        titles.take(MAX_ITEMS + 1).map(|title| title.replace('/', " ")).collect();
    match titles.len() {
        0 => Ok(0),
        1..=MAX_ITEMS => choices.pick_level(&titles),
        _ => Err(FormatError::new(past_limit())),
    }
}

/// The first problems that a check finds, up to [`MAX_LISTED`] errors and as many warnings.
#[derive(Default)]
pub(super) struct ProblemList {
    pub problems: Vec<Problem>,
}

impl ProblemList {
    /// Returns whether another problem of a severity would be listed.
    pub fn has_room_for(&self, severity: Severity) -> bool {
        self.problems.iter().filter(|problem| problem.severity == severity).count() < MAX_LISTED
    }

    /// Lists a problem, if there is room for it.
    pub fn add(&mut self, problem: Problem) {
        if self.has_room_for(problem.severity) {
            self.problems.push(problem);
        }
    }
}
