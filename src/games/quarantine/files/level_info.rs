//! What shared code may ask about a floor.
//!
//! A *floor* is a level: one storey of the building. A survivor's *clue* is a line of story, which
//! has no effect on play.

use std::sync::Arc;

use crate::{
    engine::Pins,
    formats::{LevelInfo, PinField},
    games::quarantine::rules::{Level, Look, Quarantine, Thing},
    grid::Layout,
};

impl LevelInfo for Quarantine {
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

    fn next_level(level: &Level) -> Option<&str> {
        if level.next.is_empty() { None } else { Some(&level.next) }
    }

    /// The name of the next floor may be a path. Play needs to know only that there is one.
    fn for_players(level: &Level) -> Level {
        let next = if level.next.is_empty() { "" } else { "the next floor" };
        Level { next: next.into(), pins: Pins::default(), ..level.clone() }
    }

    /// Clears all that has no effect on play: the name, the notes, the story, the next level, the
    /// look, the clues, the signs and the pins.
    fn without_metadata(level: &Level) -> Level {
        let things =
            level.layout.things().iter().map(|(cell, thing)| (*cell, without_words(thing)));
        Level {
            name: Arc::default(),
            notes: Arc::default(),
            briefing: Arc::default(),
            debriefing: Arc::default(),
            next: Arc::default(),
            quota: level.quota,
            menace: level.menace,
            rules: level.rules,
            look: Look::default(),
            layout: Layout::new(level.layout.room.clone(), things.collect()),
            pins: Pins::default(),
        }
    }
}

/// Returns a copy of a thing, without a survivor's clue or a door's sign.
fn without_words(thing: &Thing) -> Thing {
    match thing {
        Thing::Survivor(role, _) => Thing::Survivor(*role, String::new()),
        Thing::SignedDoor(_) => Thing::Door,
        other => other.clone(),
    }
}
