//! Suggestions with their ratings, as the window shows them.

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

/// The suggestions that have some exact number of edits.
pub(crate) struct RatedSuggestions {
    /// The steps that the level takes as it stands, if it is known to have a win.
    pub steps_before: Option<usize>,
    /// The rating of the level as it stands, if it has one.
    pub rating_before: Option<f64>,
    /// The best first, but with those last whose rating goes against the aim.
    pub suggestions: Vec<RatedSuggestion>,
}

impl RatedSuggestions {
    /// Finds the suggestions of just as many edits as the request allows, `within` some cells.
    /// Returns `None` if the level has an error.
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
