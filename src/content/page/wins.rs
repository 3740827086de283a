//! Searching the levels of an exported web page for wins, to warn of those that may have none.
//!
//! A [`Member`] is one level of the page.

use super::gathering::Member;
use crate::{
    analysis::{Assessment, Winnability},
    content::on_every_core,
    engine::Job,
};

/// The number of levels that are searched at once.
const BATCH: usize = 8;
/// The number of searches that may end without an answer before no more are begun. Each may have
/// used its game's whole budget, so this bounds the work that a large pack takes.
const MAX_UNDECIDED: usize = 8;

/// Returns a warning for each level that is not known to be winnable, or `None` if the job is
/// cancelled. The result is the same for any number of threads.
pub(super) fn warnings(members: &[Member], job: &Job) -> Option<Vec<String>> {
    job.add_parts(members.len());
    let mut warnings = Vec::new();
    let mut undecided = 0;
    for batch in members.chunks(BATCH) {
        if undecided >= MAX_UNDECIDED {
            let words = format!(
                "It was not searched for a win, since {undecided} searches before it found no answer"
            );
            warnings.extend(batch.iter().map(|member| member.message(&words)));
            continue;
        }
        let found = on_every_core(batch, job, |member| {
            let assessment = member.level.look_for_win(job);
            job.advance();
            assessment
        })?;
        for (member, assessment) in batch.iter().zip(found) {
            let Some(assessment) = assessment else { continue };
            undecided += usize::from(assessment.winnability == Winnability::Unknown);
            warnings.extend(warning_of(&assessment).map(|words| member.message(words)));
        }
    }
    Some(warnings)
}

/// Returns the warning that an assessment calls for, if any. An endless level needs none, since it
/// is not meant to be won.
fn warning_of(assessment: &Assessment) -> Option<String> {
    let headline = match assessment.winnability {
        Winnability::Winnable | Winnability::Endless => return None,
        Winnability::Unwinnable | Winnability::Unplayable => "It cannot be won",
        Winnability::Unknown => "It is not known to be winnable",
    };
    Some(format!("{headline}. {}", assessment.verdict))
}
