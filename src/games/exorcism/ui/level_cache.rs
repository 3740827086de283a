//! What the editor works out from a level, kept up to date as the level is edited.
//!
//! A *trail* is the marks of where a ghost walks, hits walls and fires. To *trace* it is to work it
//! out, by playing the script in the room. The *selected* ghost is the one whose script the
//! editor's views show.

use std::sync::Arc;

use super::{ghost_cache::GhostCache, trail::Trail};
use crate::{
    engine::Problem,
    games::exorcism::rules::{
        GhostId, Level, check,
        script::{Script, ScriptError},
    },
    grid::{Cell, Mask, Regions},
};

/// The most tracing that one edit may do for the ghosts that are not selected. It is counted in
/// actions, as [`GhostCache::cost_of_tracing`] estimates them.
const TRACING_BUDGET: usize = 20_000;

/// A level with its regions, parsed scripts, trails and problems, and the ghost that is selected.
///
/// An edit redoes only the parts that it affects, so a refresh is cheap enough for every frame.
/// The long trails of ghosts that are not selected wait for [`LevelCache::catch_up`].
pub(crate) struct LevelCache {
    /// The level that the other fields describe.
    pub level: Level,
    /// The connected areas of the floor.
    pub regions: Regions,
    /// The free cells that are cut off from the main region.
    pub cut_off: Mask,
    /// The selected ghost's last script that parsed.
    pub script: Arc<Script>,
    /// The error in the selected ghost's present script, if it has one.
    pub script_error: Option<ScriptError>,
    /// The selected ghost's trail, or `None` if the ghost is missing or outside the room.
    pub trail: Option<Arc<Trail>>,
    /// The problems that are found without the solver.
    pub problems: Vec<Problem>,
    /// Every scripted ghost, by [`GhostId::text_number`].
    ghosts: Vec<GhostCache>,
    selected: GhostId,
}

impl LevelCache {
    pub fn new(level: &Level) -> Self {
        let regions = Regions::new(level.room.floor());
        let mut cache = Self {
            level: level.clone(),
            cut_off: regions.pocket_cells(),
            regions,
            script: Arc::default(),
            script_error: None,
            trail: None,
            problems: Vec::new(),
            ghosts: vec![GhostCache::default()],
            selected: GhostId::First,
        };
        cache.update_ghosts_and_problems();
        cache
    }

    /// Brings the cache up to date with the level.
    pub fn refresh(&mut self, level: &Level) {
        if self.level == *level {
            return;
        }
        let before = std::mem::replace(&mut self.level, level.clone());
        if before.room != level.room {
            self.regions.update(level.room.floor());
            self.cut_off = self.regions.pocket_cells();
            let painted = (before.room.size() == level.room.size())
                .then(|| before.room.floor().symmetric_difference(level.room.floor()));
            for ghost in &mut self.ghosts {
                match &painted {
                    Some(painted) => ghost.note_painted(painted),
                    None => ghost.trail = None,
                }
            }
        }
        self.selected = selection_after_edit(self.selected, &before, level);
        self.update_ghosts_and_problems();
    }

    /// Traces the next of the trails that edits have left for later, and returns whether there was
    /// one.
    pub fn catch_up(&mut self) -> bool {
        let room = &self.level.room;
        let Some(due) = self.ghosts.iter_mut().find(|ghost| ghost.cost_of_tracing(room).is_some())
        else {
            return false;
        };
        due.trace(room);
        true
    }

    pub fn selected(&self) -> GhostId {
        self.selected
    }

    /// Selects a ghost, unless the level has no such guard.
    pub fn select(&mut self, ghost: GhostId) {
        let Some(cached) = self.ghosts.get_mut(ghost.text_number()) else { return };
        cached.trace(&self.level.room);
        self.selected = ghost;
        self.script = Arc::clone(&cached.script);
        self.script_error = cached.error.clone();
        self.trail = cached.trail.clone();
    }

    pub fn selected_ghost(&self) -> &GhostCache {
        &self.ghosts[self.selected.text_number()]
    }

    /// Returns the first ghost, even if it has been deleted, and then the guards.
    pub fn ghosts(&self) -> impl DoubleEndedIterator<Item = (GhostId, &GhostCache)> {
        self.ghosts.iter().enumerate().map(|(number, ghost)| (GhostId::of_text(number), ghost))
    }

    /// Returns the ghosts that are not selected.
    pub fn other_ghosts(&self) -> impl DoubleEndedIterator<Item = (GhostId, &GhostCache)> {
        self.ghosts().filter(|&(ghost, _)| ghost != self.selected)
    }

    /// Returns the cell that each ghost with a trail is on at a step of a round.
    pub fn ghost_cells(&self, step: usize) -> impl Iterator<Item = Cell> {
        let trails = self.ghosts.iter().filter_map(|ghost| ghost.trail.as_ref());
        trails.map(move |trail| trail.tape.at(step).pose.at)
    }

    pub fn has_errors(&self) -> bool {
        self.problems.iter().any(Problem::is_error)
    }

    /// Returns whether the floor is in more than one region.
    pub fn is_disconnected(&self) -> bool {
        self.regions.count() > 1
    }

    /// Returns the selected ghost's trail if its script is editable.
    pub fn editable_trail(&self) -> Option<&Arc<Trail>> {
        self.trail.as_ref().filter(|_| self.script_error.is_none())
    }

    /// Returns whether the selected ghost's script can be changed by the timeline and the path
    /// tool, and not only by typing.
    ///
    /// They need the ghost to be in the room and its script to parse.
    pub fn is_script_editable(&self) -> bool {
        self.editable_trail().is_some()
    }

    /// Parses the scripts that have changed, traces what the budget allows, and checks the level.
    fn update_ghosts_and_problems(&mut self) {
        self.match_guards();
        self.ghosts[0].update(self.level.ghost, &self.level.script);
        for (cached, guard) in self.ghosts[1..].iter_mut().zip(&self.level.guards) {
            cached.update(Some(guard.pose), &guard.script);
        }
        self.select(self.selected);
        let mut budget = TRACING_BUDGET;
        for ghost in &mut self.ghosts {
            if let Some(cost) = ghost.cost_of_tracing(&self.level.room)
                && cost <= budget
            {
                budget -= cost;
                ghost.trace(&self.level.room);
            }
        }
        let errors = self.ghosts().filter_map(|(id, ghost)| Some((id, ghost.error.as_ref()?)));
        self.problems = check::problems(&self.level, &self.regions, errors);
    }

    /// Makes `ghosts` have one entry for each guard again, after some have been added or removed. A
    /// guard that is unchanged keeps its entry, and so its trail.
    fn match_guards(&mut self) {
        if self.ghosts.len() == self.level.guards.len() + 1 {
            return;
        }
        let mut old = self.ghosts.split_off(1);
        for guard in &self.level.guards {
            let is_same = |cached: &GhostCache| {
                cached.start == Some(guard.pose) && cached.has_text(&guard.script)
            };
            let found = old.iter().position(is_same).map(|index| old.remove(index));
            self.ghosts.push(found.unwrap_or_default());
        }
    }
}

/// Returns the ghost to select once a level has been edited, or an edit undone.
///
/// If just one ghost is new or changed, that is the one, so that the change can be seen. Otherwise
/// the selection keeps to its ghost, and goes to the first if that guard is gone.
fn selection_after_edit(selected: GhostId, before: &Level, after: &Level) -> GhostId {
    let (old, new) = (&before.guards, &after.guards);
    let same_start = old.iter().zip(new).take_while(|(a, b)| a == b).count();
    let ends = old[same_start..].iter().rev().zip(new[same_start..].iter().rev());
    let same = same_start + ends.take_while(|(a, b)| a == b).count();
    let has_first_changed =
        (after.ghost.is_some() && before.ghost != after.ghost) || before.script != after.script;
    match (old.len() - same, new.len() - same, has_first_changed, selected) {
        (0, 0, true, _) => GhostId::First,
        (0 | 1, 1, false, _) => GhostId::Guard(same_start),
        (.., GhostId::Guard(index)) if old.len() != new.len() => {
            let place = new.iter().position(|guard| Some(guard) == old.get(index));
            place.map_or(GhostId::First, GhostId::Guard)
        }
        _ => selected,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        games::exorcism::rules::Guard,
        grid::{Cell, Direction, Pose},
    };

    /// The cell on the way of every guard of [`guarded`].
    const ON_THE_WAY: Cell = Cell::new(4, 8);

    /// Returns a level with as many guards as it can have, which all walk one way with one script.
    fn guarded(script: &str) -> Level {
        let guard = Guard { pose: Pose::new(2, 8, Direction::Up), script: script.into() };
        Level { guards: vec![guard; Guard::MAX_COUNT], ..Level::starter() }
    }

    fn caught_up(level: &Level) -> LevelCache {
        let mut cache = LevelCache::new(level);
        while cache.catch_up() {}
        cache
    }

    /// Returns the number of guards whose trails cross [`ON_THE_WAY`].
    fn crossing(cache: &LevelCache) -> usize {
        let trails = cache.ghosts().filter_map(|(_, ghost)| ghost.trail.as_ref());
        trails.filter(|trail| trail.walked.contains(ON_THE_WAY)).count()
    }

    #[test]
    fn short_trails_follow_a_stroke_at_once() {
        let level = guarded("right 5");
        let mut cache = LevelCache::new(&level);
        assert_eq!(crossing(&cache), 32);
        cache.refresh(&level.with_cell_changed(ON_THE_WAY));
        assert_eq!(crossing(&cache), 0);
    }

    #[test]
    fn of_long_trails_only_the_selected_is_traced_in_a_stroke_and_the_rest_catch_up() {
        let level = guarded("right 5, wait 25000");
        let mut cache = caught_up(&level);
        cache.select(GhostId::Guard(7));
        cache.refresh(&level.with_cell_changed(ON_THE_WAY));
        assert_eq!(cache.trail.as_ref().unwrap().tape.end().at, Cell::new(3, 8));
        assert_eq!(crossing(&cache), 31);
        while cache.catch_up() {}
        assert_eq!(crossing(&cache), 0);
    }

    #[test]
    fn neither_a_stroke_elsewhere_nor_deleting_a_guard_leaves_anything_to_trace() {
        let level = guarded("right 5, wait 25000");
        let mut cache = caught_up(&level);
        let mut edited = level.with_cell_changed(Cell::new(10, 10));
        edited.guards.remove(0);
        cache.refresh(&edited);
        assert!(!cache.catch_up());
    }
}
