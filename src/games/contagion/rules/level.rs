//! A level: a city, and the things that stand in it.
//!
//! A *form* is one of the five sizes that the dog grows through. She takes the next when food has
//! given her enough *growth*. An *entry* is a cell where enemies come in.

use std::{ops::RangeInclusive, sync::Arc};

use serde::Deserialize;
use strum::{IntoStaticStr, VariantArray};

use crate::{
    engine::{Pins, StoredWhole},
    grid::{Layout, Mask, Tile},
    language::{Message, Phrase},
};

/// A kind of thing that the dog can eat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, IntoStaticStr, VariantArray)]
pub(crate) enum Food {
    Civilian,
    Scooter,
    Hatchback,
    TrafficLight,
    RoadSign,
}

impl Food {
    /// The points that each unit of a food's worth scores.
    const POINTS_PER_WORTH: u32 = 10;

    /// Returns the name that the player sees.
    pub fn name(self) -> Phrase {
        match self {
            Self::Civilian => phrase!("contagion-food-civilian"),
            Self::Scooter => phrase!("contagion-food-scooter"),
            Self::Hatchback => phrase!("contagion-food-hatchback"),
            Self::TrafficLight => phrase!("contagion-food-traffic-light"),
            Self::RoadSign => phrase!("contagion-food-road-sign"),
        }
    }

    /// Returns the growth that it gives, which is also the energy.
    pub fn worth(self) -> u32 {
        match self {
            Self::Civilian => 10,
            Self::Scooter | Self::Hatchback => 6,
            Self::TrafficLight | Self::RoadSign => 3,
        }
    }

    /// Returns the points for eating it, before the multiplier for a quick run of kills and meals.
    pub fn points(self) -> u32 {
        Self::POINTS_PER_WORTH * self.worth()
    }

    /// Returns whether it is a parked vehicle.
    pub fn is_vehicle(self) -> bool {
        matches!(self, Self::Scooter | Self::Hatchback)
    }

    /// Returns the damage that it takes before it is eaten.
    pub(super) fn toughness(self) -> i32 {
        match self {
            Self::Civilian => 1,
            Self::Scooter => 4,
            Self::Hatchback => 8,
            Self::TrafficLight => 3,
            Self::RoadSign => 2,
        }
    }
}

/// A group of the dog's enemies, which has entries of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, IntoStaticStr, VariantArray)]
pub(crate) enum Force {
    Students,
    Police,
    Army,
}

impl Force {
    /// Returns the name that the designer sees.
    pub fn name(self) -> Phrase {
        match self {
            Self::Students => phrase!("contagion-force-students"),
            Self::Police => phrase!("contagion-force-police"),
            Self::Army => phrase!("contagion-force-army"),
        }
    }

    /// Returns the name of a cell where it comes in.
    fn entry_name(self) -> Phrase {
        match self {
            Self::Students => phrase!("contagion-entry-students"),
            Self::Police => phrase!("contagion-entry-police"),
            Self::Army => phrase!("contagion-entry-army"),
        }
    }
}

/// Something that a designer places in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub(crate) enum Thing {
    /// The cell where the dog starts.
    Start,
    Food(Food),
    /// A cell where a force comes into the city.
    Entry(Force),
}

impl Thing {
    /// Returns the name that the player sees.
    pub fn name(&self) -> Message {
        let name = match self {
            Self::Start => phrase!("contagion-start"),
            Self::Food(food) => food.name(),
            Self::Entry(force) => force.entry_name(),
        };
        name.into()
    }

    /// Returns whether this is an entry for any force.
    pub(super) fn is_entry(&self) -> bool {
        matches!(self, Self::Entry(_))
    }
}

/// A city as its designer made it. It may have problems.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Level {
    pub name: Arc<str>,
    pub notes: Arc<str>,
    /// The story cards shown before play, one to a line.
    pub briefing: Arc<str>,
    /// The story cards shown after a win, one to a line.
    pub debriefing: Arc<str>,
    /// The growth that the dog needs to complete each of her first four forms.
    pub growth: [u32; 4],
    /// The seconds before the first enemy comes, unless the dog grows sooner.
    pub head_start: u32,
    /// Whether civilians come to greet the dog until she eats one, and run slowly from her first
    /// form after that.
    pub has_easy_prey: bool,
    /// Whether vehicles push one another aside, and never overlap.
    pub has_solid_vehicles: bool,
    /// The city itself. Its room's floor is street, and its walls are buildings.
    pub layout: Layout<Thing>,
    pub pins: Pins,
}

impl Level {
    /// The values that each form's growth may have.
    pub const GROWTH_RANGE: RangeInclusive<u32> = 1..=9999;
    /// The value of [`Self::growth`] for a city whose file gives none.
    pub const DEFAULT_GROWTH: [u32; 4] = [150, 300, 450, 700];
    /// The longest head start, in seconds.
    pub const MAX_HEAD_START: u32 = 600;

    /// Returns the cells that are street, and not pavement, park or building.
    pub fn streets(&self) -> Mask {
        self.layout.room.cells_of(Tile::Floor)
    }
}

impl StoredWhole for Level {}
