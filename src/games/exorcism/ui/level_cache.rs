//! What the editor works out from a level, kept up to date as the level is edited.
//!
//! The trail is the marks of where the first ghost walks, hits walls and fires.

use super::trail::Trail;
use crate::{
    engine::Problem,
    games::exorcism::rules::{
        GhostId, Level, check,
        script::{Script, ScriptError},
    },
    grid::{Mask, Regions},
};

/// A level with its regions, parsed script, trail and problems.
///
/// An edit redoes only the parts that it affects, so a refresh is cheap enough for every frame.
pub(crate) struct LevelCache {
    /// The level that the other fields describe.
    pub level: Level,
    pub regions: Regions,
    /// The free cells that are cut off from the main region.
    pub cut_off: Mask,
    /// The last script that parsed, so that the path does not flicker while a word is typed.
    pub script: Script,
    /// The error in the level's own script, if it has one.
    pub script_error: Option<ScriptError>,
    /// The first ghost's trail, or `None` if the ghost is missing or outside the room.
    pub trail: Option<Trail>,
    /// The problems that are found without the solver.
    pub problems: Vec<Problem>,
}

impl LevelCache {
    pub fn new(level: &Level) -> Self {
        let regions = Regions::new(level.room.floor());
        let mut cache = Self {
            level: level.clone(),
            cut_off: regions.pocket_cells(),
            regions,
            script: Script::default(),
            script_error: None,
            trail: None,
            problems: Vec::new(),
        };
        cache.parse_script();
        cache.update_trail_and_problems();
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
            self.trail.take_if(|trail| trail.is_changed_by(&before.room, &level.room));
        }
        if before.script != level.script {
            self.parse_script();
        }
        if before.ghost != level.ghost {
            self.trail = None;
        }
        self.update_trail_and_problems();
    }

    pub fn has_errors(&self) -> bool {
        self.problems.iter().any(Problem::is_error)
    }

    /// Returns whether the floor is in more than one region.
    pub fn is_disconnected(&self) -> bool {
        self.regions.count() > 1
    }

    /// Returns the trail if the script is editable.
    pub fn editable_trail(&self) -> Option<&Trail> {
        self.trail.as_ref().filter(|_| self.script_error.is_none())
    }

    /// Returns whether views other than the text may change the script.
    ///
    /// They need a ghost in the room and a script that parses.
    pub fn is_script_editable(&self) -> bool {
        self.editable_trail().is_some()
    }

    fn parse_script(&mut self) {
        match Script::parse(&self.level.script) {
            Ok(script) => {
                self.script = script;
                self.script_error = None;
                self.trail = None;
            }
            Err(error) => self.script_error = Some(error),
        }
    }

    /// Traces the trail if it is missing, and checks the level.
    fn update_trail_and_problems(&mut self) {
        let Level { room, ghost, .. } = &self.level;
        if self.trail.is_none()
            && let Some(start) = *ghost
            && room.size().contains(start.at)
        {
            self.trail = Some(Trail::new(room, start, &self.script));
        }
        let script_errors = self.script_error.as_ref().map(|error| (GhostId::First, error));
        self.problems = check::problems(&self.level, &self.regions, script_errors);
    }
}
