//! The floors that come with the program.
//!
//! A *floor* is a level: one storey of the building. A *source* is a burning light that brings out
//! the infected until foam puts it out.

use std::sync::Arc;

use crate::{
    engine::{Pins, wording::UNTITLED},
    formats::{BuiltInLevels, Renamed},
    games::quarantine::rules::{Breed, Level, Look, Quarantine, Role, Ruleset, Thing},
    grid::{Area, Cell, Layout, Room, Size, Tile},
};

impl BuiltInLevels for Quarantine {
    const SHIPPED: &'static [&'static str] = &[
        include_str!("../../../../levels/quarantine/1-first-floor.ron"),
        include_str!("../../../../levels/quarantine/2-second-floor.ron"),
        include_str!("../../../../levels/quarantine/3-third-floor.ron"),
        include_str!("../../../../levels/quarantine/4-the-roof.ron"),
    ];

    /// The floors were once counted from the ground floor. No former name is in use again, so that
    /// what was stored under one is never in doubt.
    const RENAMED: &'static [Renamed] = &[
        Renamed { former: "Ground floor", present: "The first floor" },
        Renamed { former: "First floor", present: "The second floor" },
        Renamed { former: "Second floor", present: "The third floor" },
    ];

    /// Returns a hall with a source in it, and a student in a classroom behind a door.
    fn starter() -> Level {
        let mut room = Room::walled(Size::new(18, 11));
        room.paint([Area::row(5, 1, 7), Area::row(5, 9, 16)], Tile::Wall);
        let things = vec![
            (Cell::new(2, 7), Thing::Start),
            (Cell::new(1, 8), Thing::Exit),
            (Cell::new(5, 9), Thing::Extinguisher),
            (Cell::new(8, 5), Thing::Door),
            (Cell::new(15, 8), Thing::Source),
            (Cell::new(13, 7), Thing::Infected(Breed::Shambler)),
            // The student has no clue to tell.
            (Cell::new(3, 2), Thing::Survivor(Role::Student, String::new())),
        ];
        Level {
            name: UNTITLED.into(),
            notes: Arc::default(),
            briefing: Arc::default(),
            debriefing: Arc::default(),
            next: Arc::default(),
            quota: 1,
            menace: 1,
            rules: Ruleset::Blackout,
            look: Look::default(),
            layout: Layout::new(room, things),
            pins: Pins::default(),
        }
    }
}
