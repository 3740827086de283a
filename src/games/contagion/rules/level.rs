//! A city. Its room's floor is street, and its walls are buildings.

use std::{ops::RangeInclusive, sync::Arc};

use serde::Deserialize;

use crate::{
    engine::Whole,
    grid::{Layout, Mask, Tile},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub(crate) enum Food {
    Civilian,
    Scooter,
    Hatchback,
    TrafficLight,
    RoadSign,
}

impl Food {
    pub const ALL: [Self; 5] =
        [Self::Civilian, Self::Scooter, Self::Hatchback, Self::TrafficLight, Self::RoadSign];

    pub fn name(self) -> &'static str {
        ["Civilian", "Scooter", "Hatchback", "Traffic light", "Road sign"][self as usize]
    }

    /// In growth and in energy. It scores ten times as much.
    pub fn worth(self) -> u32 {
        [10, 6, 6, 3, 3][self as usize]
    }

    pub(crate) fn toughness(self) -> i32 {
        [1, 4, 8, 3, 2][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub(crate) enum Force {
    Students,
    Police,
    Army,
}

impl Force {
    pub const ALL: [Self; 3] = [Self::Students, Self::Police, Self::Army];

    pub fn name(self) -> &'static str {
        ["students", "police", "army"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub(crate) enum Thing {
    Start,
    Food(Food),
    Entry(Force),
}

impl Thing {
    pub fn name(&self) -> String {
        match self {
            Self::Start => "Start".into(),
            Self::Food(food) => food.name().into(),
            Self::Entry(force) => format!("Entry for the {}", force.name()),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Level {
    pub name: Arc<str>,
    pub notes: Arc<str>,
    /// The story cards before it and after a win, a card to a line.
    pub briefing: Arc<str>,
    pub debriefing: Arc<str>,
    /// What fills each of the first four forms.
    pub growth: [u32; 4],
    pub layout: Layout<Thing>,
}

impl Level {
    pub const GROWTHS: RangeInclusive<u32> = 1..=9999;
    pub const USUAL_GROWTH: [u32; 4] = [150, 300, 450, 700];

    pub fn streets(&self) -> Mask {
        self.layout.room.cells_of(Tile::Floor)
    }
}

impl Whole for Level {}
