//! The trails of the ghosts that are not selected, gathered so that they are cheap to draw.
//!
//! A *trail* is what is drawn to show where a ghost walks, hits walls and fires.

use std::sync::Arc;

use super::{drawing::MAX_MARKS, level_cache::LevelCache, trail::Trail};
use crate::{
    games::exorcism::rules::Beam,
    grid::{Area, Mask, Size},
};

/// Several trails, merged.
pub(super) struct OtherTrails {
    /// The trails that it was gathered from.
    sources: Vec<Arc<Trail>>,
    /// The straight stretches of the trails that are drawn as lines.
    pub stretches: Vec<Area>,
    /// The shots of the trails that are drawn as lines.
    pub shots: Vec<Beam>,
    /// The cells walked by the remaining trails, which are too long to be drawn as lines.
    pub walked: Mask,
    /// The cells that a beam of any of the trails covers.
    pub danger: Mask,
}

impl OtherTrails {
    /// Returns the trails of the ghosts that are not selected, or `None` if there are none.
    ///
    /// `kept` holds them between frames, and they are gathered again only if one has changed.
    pub fn cached<'a>(kept: &'a mut Option<Self>, cache: &LevelCache) -> Option<&'a Self> {
        let trails: Vec<Arc<Trail>> =
            cache.other_ghosts().filter_map(|(_, ghost)| ghost.trail.clone()).collect();
        kept.take_if(|kept| {
            !kept.sources.iter().map(Arc::as_ptr).eq(trails.iter().map(Arc::as_ptr))
        });
        if trails.is_empty() {
            return None;
        }
        Some(kept.get_or_insert_with(|| Self::gather(trails, cache.level.room.size())))
    }

    /// Combines some trails, in a room of `size`. Each is drawn as lines as long as the total stays
    /// within [`MAX_MARKS`].
    fn gather(sources: Vec<Arc<Trail>>, size: Size) -> Self {
        let mut stretches = Vec::new();
        let mut shots = Vec::new();
        let mut walked = Mask::empty(size);
        let mut danger = Mask::empty(size);
        for trail in &sources {
            if stretches.len() + trail.stretches.len() <= MAX_MARKS
                && shots.len() + trail.shots.len() <= MAX_MARKS
            {
                stretches.extend_from_slice(&trail.stretches);
                shots.extend_from_slice(&trail.shots);
            } else {
                walked = walked.union(&trail.walked);
            }
            danger = danger.union(&trail.danger);
        }
        Self { sources, stretches, shots, walked, danger }
    }
}
