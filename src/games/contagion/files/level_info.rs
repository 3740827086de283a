//! What shared code may ask about a level, which this game calls a city.

use std::sync::Arc;

use crate::{
    engine::Pins,
    formats::{LevelInfo, PinField},
    games::contagion::rules::{Contagion, Level},
};

impl LevelInfo for Contagion {
    const PINS: Option<PinField<Level>> =
        Some(PinField { get: |level| &level.pins, get_mut: |level| &mut level.pins });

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
            pins: Pins::default(),
            ..level.clone()
        }
    }
}
