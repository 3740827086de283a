//! A cache that saves laying the track out and checking it on every frame.

use crate::games::grand_prix::rules::{Level, Survey};

/// The survey, which is the track and its problems, of the level that was last asked about.
#[derive(Default)]
pub(super) struct SurveyCache {
    /// The level that was last asked about, with its survey.
    latest: Option<(Level, Survey)>,
}

impl SurveyCache {
    /// Returns a level's survey, which is made afresh only if the level has changed.
    pub fn get(&mut self, level: &Level) -> &Survey {
        self.latest.take_if(|(surveyed, _)| surveyed != level);
        let (_, survey) = self.latest.get_or_insert_with(|| (level.clone(), level.survey()));
        survey
    }
}
