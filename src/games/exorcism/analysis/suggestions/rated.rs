//! Suggestions with their ratings, as the window shows them.
//!
//! A suggestion is a level that a few small edits have made harder or easier, whichever is the
//! request's *aim*. A rating says how hard a level is, from 1 to 10.

use super::{Suggester, Suggestion};
use crate::{
    analysis::{Aim, SuggestionRequest},
    engine::Job,
    games::exorcism::{analysis::Rating, rules::Level},
    grid::Mask,
};

/// A suggestion, with its level's rating if that has one.
#[derive(Clone)]
pub(crate) struct RatedSuggestion {
    pub suggestion: Suggestion,
    pub rating: Option<f64>,
}

/// The suggestions that have one particular number of edits, with the figures to compare them to.
pub(crate) struct RatedSuggestions {
    /// The steps that the level takes as it stands, if it is known to have a win.
    pub steps_before: Option<usize>,
    /// The rating of the level as it stands, if it has one.
    pub rating_before: Option<f64>,
    /// The suggestions, the best first. Any whose rating has moved against the aim come last.
    pub suggestions: Vec<RatedSuggestion>,
}

impl RatedSuggestions {
    /// Finds the suggestions that have exactly `request.edits` edits. If `within` is given, only
    /// those cells are edited. Returns `None` if the level has an error.
    pub fn find(
        level: &Level,
        request: SuggestionRequest,
        within: Option<&Mask>,
        job: &Job,
    ) -> Option<Self> {
        let rate = |level: &Level| Some(Rating::of(level, job)?.ok()?.value());
        let mut suggester = Suggester::new(level, request, within, job)?;
        let steps_before = suggester.original().steps;
        let rating_before = rate(level);
        let deepest = suggester.run().iter().filter(|found| found.edits.len() == request.edits);
        let mut suggestions: Vec<RatedSuggestion> = deepest
            .map(|found| RatedSuggestion { suggestion: found.clone(), rating: rate(&found.level) })
            .collect();
        suggestions.sort_by_key(|rated| {
            rating_before.zip(rated.rating).is_some_and(|(before, after)| match request.aim {
                Aim::Harder => after < before,
                Aim::Easier => after > before,
            })
        });
        Some(Self { steps_before, rating_before, suggestions })
    }
}
