//! Searching the levels of an exported web page for wins, to warn of those that may have none.
//!
//! A [`Member`] is one level of the page.

use super::gathering::Member;
use crate::{
    analysis::{Assessment, Winnability},
    content::on_every_core,
    engine::Job,
    language::Message,
};

/// The number of levels that are searched at once.
const BATCH: usize = 8;
/// The number of searches that may end without an answer before no more are begun. Each may have
/// used its game's whole budget, so this bounds the work that a large pack takes.
const MAX_UNDECIDED: usize = 8;

/// Returns a warning for each level that is not known to be winnable, or `None` if the job is
/// cancelled. The result is the same for any number of threads.
pub(super) fn warnings(members: &[Member], job: &Job) -> Option<Vec<Message>> {
    job.add_parts(members.len());
    let mut warnings = Vec::new();
    let mut undecided = 0_usize;
    for batch in members.chunks(BATCH) {
        if undecided >= MAX_UNDECIDED {
            let words = message!("storage-page-not-searched", undecided);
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
            warnings.extend(warning_of(&assessment).map(|words| member.message(&words)));
        }
    }
    Some(warnings)
}

/// Returns the warning that an assessment calls for, if any. An endless level needs none, since it
/// is not meant to be won.
fn warning_of(assessment: &Assessment) -> Option<Message> {
    let headline = match assessment.winnability {
        Winnability::Winnable | Winnability::Endless => return None,
        Winnability::Unwinnable | Winnability::Unplayable => message!("storage-page-unwinnable"),
        Winnability::Unknown => message!("storage-page-undecided"),
    };
    Some(Message::joined([headline, assessment.verdict.clone()], ". "))
}
