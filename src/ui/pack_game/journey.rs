//! Where a player stands in a pack: which levels are open, which are done, and what comes next.
//!
//! A level is *open* if it is not locked. It is *settled* if the pack can be completed without
//! playing it again: it has a result, has been passed by, or is broken. A win may *carry*
//! something, such as a score, into the next level.

use super::playlist::{PlayableLevel, Playlist};
use crate::{
    engine::Medal,
    profile::progress::{Achievement, Mark, Progress},
};

/// Where a player stands with one level.
#[derive(Clone, Default)]
pub(super) struct Standing {
    /// Whether it cannot be played at all.
    pub is_broken: bool,
    /// Whether it can be chosen.
    pub is_open: bool,
    /// Whether the pack can be completed without playing it again. That is so for a broken level
    /// too.
    pub is_settled: bool,
    /// The player's best result, if they have one that counts.
    pub best: Option<Achievement>,
    pub medal: Option<Medal>,
    /// Whether the level has been edited since `best` was achieved.
    pub has_changed: bool,
    /// What the player brings to it from the level before.
    pub carried: Option<String>,
}

impl Standing {
    /// Returns the standing that a player's mark gives a level. `is_open` and `is_settled` are left
    /// false, for the caller to work out.
    fn of(mark: &Mark, level: &PlayableLevel) -> Self {
        // A level that has gained a goal is still to be won.
        let best = mark.best.filter(|best| best.is_won || !level.terms.must_be_won);
        let has_changed = best.is_some_and(|best| Some(best.key) != mark.level.key);
        let par = level.terms.par.filter(|_| !has_changed);
        let medal = best.and_then(|best| best.medal_at(par));
        Self { best, medal, has_changed, carried: mark.carried.clone(), ..Self::default() }
    }
}

/// One player's standing with each level of a playlist.
#[derive(Default)]
pub(super) struct Journey {
    pub standings: Vec<Standing>,
    /// The index of the level to go on with, or none once the pack is complete.
    pub next: Option<usize>,
    /// Whether any of the levels has been finished or reached.
    pub has_begun: bool,
}

impl Journey {
    /// Works out the standings. A level is open once it has been reached, or the playable one
    /// before it is won or need not be.
    pub fn new(playlist: &Playlist, mut progress: Progress) -> Self {
        progress.follow(&playlist.ids);
        let marks = progress.marks_of(&playlist.ids);
        let last_marked = marks.iter().rposition(Option::is_some);
        let is_carried_to = |mark: &Option<&Mark>| mark.is_some_and(|mark| mark.carried.is_some());
        let last_carried = marks.iter().rposition(is_carried_to);
        let mut standings = Vec::new();
        let mut is_way_clear = true;
        for (index, mark) in marks.iter().enumerate() {
            let Some(level) = playlist.level(index) else {
                standings.push(Standing {
                    is_broken: true,
                    is_settled: true,
                    ..Standing::default()
                });
                continue;
            };
            let mut standing = mark.map(|mark| Standing::of(mark, level)).unwrap_or_default();
            // A level in a chain counts as passed if something was carried to a later one.
            let is_passed = if level.terms.must_be_won {
                level.terms.next.is_some() && Some(index) < last_carried
            } else {
                Some(index) < last_marked
            };
            standing.is_settled = standing.best.is_some() || is_passed;
            standing.is_open = is_way_clear || mark.is_some() || is_passed;
            is_way_clear = standing.is_open && (standing.is_settled || !level.terms.must_be_won);
            standings.push(standing);
        }
        let first_unsettled = standings.iter().position(|standing| !standing.is_settled);
        let next = progress.awaited_among(&playlist.ids).or(first_unsettled);
        Self { standings, next, has_begun: last_marked.is_some() }
    }

    /// Returns whether every level is settled, but perhaps for the one at an index.
    pub fn is_complete_but_for(&self, index: usize) -> bool {
        let mut standings = self.standings.iter().enumerate();
        standings.all(|(other, standing)| standing.is_settled || other == index)
    }

    /// Returns whether every level is settled.
    pub fn is_complete(&self) -> bool {
        self.standings.iter().all(|standing| standing.is_settled)
    }

    /// Returns the number of levels whose best result has a medal of one kind.
    pub fn count_of(&self, medal: Medal) -> usize {
        self.standings.iter().filter(|standing| standing.medal == Some(medal)).count()
    }
}

/// Returns how many of some levels are done, such as "3 of 6". Broken ones are left out.
pub(super) fn tally(standings: &[Standing]) -> String {
    let done = standings.iter().filter(|standing| standing.best.is_some()).count();
    let playable = standings.iter().filter(|standing| !standing.is_broken).count();
    tr!("pack-tally", done, playable)
}
