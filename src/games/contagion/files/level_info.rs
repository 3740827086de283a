//! What shared code may ask about a level, which this game calls a city.

use std::sync::Arc;

use crate::{
    formats::LevelInfo,
    games::contagion::rules::{Contagion, Level},
};

impl LevelInfo for Contagion {
    fn level_name(level: &Level) -> &str {
        &level.name
    }

    fn set_level_name(level: &mut Level, name: &str) {
        level.name = name.into();
    }

    fn level_notes(level: &Level) -> &str {
        &level.notes
    }

    fn without_metadata(level: &Level) -> Level {
        Level {
            name: Arc::default(),
            notes: Arc::default(),
            briefing: Arc::default(),
            debriefing: Arc::default(),
            ..level.clone()
        }
    }
}
