//! The quickest lap of a track, and the car that it is worked out for.
//!
//! The *line* is the racing line. A *plan* is the simulated speed at each point of it. An *entry*
//! is a car's model, tyres and downforce.

use std::sync::Arc;

use super::{Line, MedalTimes, Plan};
use crate::games::grand_prix::rules::{Downforce, Entry, Track, Tyres};

/// The car whose lap is wanted.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum CarChoice {
    /// A car with all of its set-up given.
    Exactly(Entry),
    /// The default car, with whatever is not given chosen to make it quickest.
    Quickest { tyres: Option<Tyres>, downforce: Option<Downforce> },
}

impl CarChoice {
    /// Simulates the car's ideal lap along a track's line.
    pub(super) fn plan(self, track: &Track, line: &Line) -> Plan {
        match self {
            Self::Exactly(entry) => Plan::ideal(track, line, entry),
            Self::Quickest { tyres, downforce } => Plan::best(track, line, tyres, downforce),
        }
    }
}

/// The quickest lap of a track in some car.
pub(crate) struct IdealLap {
    pub track: Arc<Track>,
    /// The racing line, which is slow to find and is the same for every car.
    pub line: Arc<Line>,
    /// The speeds along the line, and the times that they give.
    pub plan: Plan,
    /// The corners that need heavy braking, as indices of the track's stations, which are the
    /// evenly spaced points along it.
    pub corners: Vec<usize>,
    /// The time of the quickest ideal lap in any car, which the medals are measured against.
    quickest_seconds: f32,
}

impl IdealLap {
    /// Finds a track's racing line, and simulates the car's lap along it.
    pub fn new(track: &Arc<Track>, car: CarChoice) -> Self {
        let line = Arc::new(Line::new(track));
        let plan = car.plan(track, &line);
        let quickest_seconds = Plan::best(track, &line, None, None).seconds();
        Self { track: Arc::clone(track), line, corners: plan.corners(), plan, quickest_seconds }
    }

    /// Returns the track's medal times for a race of some laps. They are the same for every car.
    pub fn medals(&self, laps: usize) -> MedalTimes {
        MedalTimes::new(self.quickest_seconds, laps)
    }

    /// Returns about how many laps at this pace some tyres last before they fade.
    pub fn laps_before_fading(&self, tyres: Tyres) -> usize {
        let laps = tyres.metres_before_fading() / self.plan.strain(&self.track, &self.line);
        (laps.round() as usize).max(1)
    }

    /// Plans the speeds again, on the same line, if they are not those of this car.
    pub fn change_car(&mut self, entry: Entry) {
        if self.plan.entry != entry {
            self.plan = Plan::ideal(&self.track, &self.line, entry);
        }
    }
}
