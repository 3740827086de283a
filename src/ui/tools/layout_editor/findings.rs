//! The results of checking a level, which are kept until it changes.

use super::level::LayoutLevel;
use crate::{
    engine::{Game, Problem},
    grid::Mask,
};

/// What is wrong with one version of a level.
pub(super) struct Findings<L> {
    /// The version that was checked.
    level: L,
    pub problems: Vec<Problem>,
    /// The cells that are cut off from the rest of the level.
    pub unreachable: Mask,
}

impl<L: LayoutLevel> Findings<L> {
    /// Returns the findings about a level. It checks the level only if `cache` is about another.
    pub fn cached<'a>(cache: &'a mut Option<Self>, level: &L) -> &'a Self {
        cache.take_if(|findings| findings.level != *level);
        cache.get_or_insert_with(|| Self {
            level: level.clone(),
            problems: L::Game::check(level),
            unreachable: level.unreachable_cells(),
        })
    }
}
