//! Everything that is worked out from the level, redone only as far as an edit reaches.

use super::trail::Trail;
use crate::{
    engine::Problem,
    games::exorcism::rules::{
        Level, check,
        script::{Script, ScriptError},
    },
    grid::{Mask, Regions},
};

pub(super) struct Analysis {
    pub level: Level,
    pub regions: Regions,
    pub cut_off: Mask,
    /// The last script that parsed, so that the path does not flicker while a word is typed.
    pub script: Script,
    pub script_error: Option<ScriptError>,
    /// None unless the ghost is inside the room.
    pub trail: Option<Trail>,
    pub problems: Vec<Problem>,
}

impl Analysis {
    pub fn new(level: &Level) -> Self {
        let regions = Regions::of(level.room.floor());
        let mut analysis = Self {
            level: level.clone(),
            cut_off: regions.cut_off(),
            regions,
            script: Script::default(),
            script_error: None,
            trail: None,
            problems: Vec::new(),
        };
        analysis.parse();
        analysis.conclude();
        analysis
    }

    pub fn refresh(&mut self, level: &Level) {
        if self.level == *level {
            return;
        }
        let before = std::mem::replace(&mut self.level, level.clone());
        if before.room != level.room {
            self.regions.update(level.room.floor());
            self.cut_off = self.regions.cut_off();
            self.trail.take_if(|trail| trail.is_changed_by(&before.room, &level.room));
        }
        if before.script != level.script {
            self.parse();
        }
        self.trail.take_if(|_| before.ghost != level.ghost);
        self.conclude();
    }

    fn parse(&mut self) {
        match Script::parse(&self.level.script) {
            Ok(script) => (self.script, self.script_error, self.trail) = (script, None, None),
            Err(error) => self.script_error = Some(error),
        }
    }

    fn conclude(&mut self) {
        let Level { room, ghost, .. } = &self.level;
        if self.trail.is_none() {
            let start = ghost.filter(|ghost| room.size().contains(ghost.at));
            self.trail = start.map(|start| Trail::new(room, start, &self.script));
        }
        self.problems = check::problems(&self.level, &self.regions, self.script_error.as_ref());
    }

    pub fn has_errors(&self) -> bool {
        self.problems.iter().any(Problem::is_error)
    }

    /// The script and its trail, if views other than the text may change it.
    pub fn editable(&self) -> Option<(&Script, &Trail)> {
        Some((&self.script, self.trail.as_ref().filter(|_| self.script_error.is_none())?))
    }
}
