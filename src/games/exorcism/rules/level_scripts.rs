//! All the scripts of a level, parsed.

use super::{
    GhostId, Level,
    script::{Script, ScriptError},
};

/// The result of parsing each of a level's scripts.
pub(crate) struct LevelScripts {
    /// The results, by [`GhostId::text_number`].
    results: Vec<Result<Script, ScriptError>>,
}

impl LevelScripts {
    pub fn parse(level: &Level) -> Self {
        Self { results: level.scripts().map(|(_, text)| Script::parse(text)).collect() }
    }

    /// Returns a ghost's script, if the level has that ghost and its script parses.
    pub fn of(&self, ghost: GhostId) -> Option<&Script> {
        self.results.get(ghost.text_number())?.as_ref().ok()
    }

    /// Returns the first error of each script that has one.
    pub fn errors(&self) -> impl Iterator<Item = (GhostId, &ScriptError)> {
        let results = self.results.iter().enumerate();
        results
            .filter_map(|(number, result)| Some((GhostId::of_text(number), result.as_ref().err()?)))
    }
}
