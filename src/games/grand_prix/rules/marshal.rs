//! Yellow flags, and the offences that are penalised.
//!
//! A *yellow flag* is shown for a while in the *sector*, one of the three parts of a lap, where a
//! car has crashed or left the track. It limits the speed there, and forbids overtaking.

use super::{
    car::Car,
    rule_set::RuleSet,
    track::{SECTORS, Track},
    units::KMH,
};
use crate::{engine::TICKS_PER_SECOND, language::Phrase};

/// The speed limit under a yellow flag, in m/s.
pub(crate) const YELLOW_LIMIT: f32 = 160.0 / KMH;
/// The steps for which a yellow flag stays out.
const YELLOW_STEPS: u32 = 8 * TICKS_PER_SECOND;
/// The steps that a car may spend over the speed limit under one flag before it is penalised,
/// under the classic rules.
const STEPS_TO_SLOW: u32 = 2 * TICKS_PER_SECOND;
/// The speed in m/s up to which a car counts as in trouble, and may be passed under a flag.
const STRICKEN_SPEED: f32 = 80.0 / KMH;

/// Something that earns a time penalty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Offence {
    LeftTrack,
    Collision,
    /// The car stayed over the limit under a yellow flag.
    Speeding,
    /// The car overtook under a yellow flag.
    Overtaking,
    /// The car dropped out of the view of a camera that both cars share, and was moved up to just
    /// behind the leader. `saved_milliseconds` is an estimate of the time that this saved it.
    DroppedBack {
        saved_milliseconds: u32,
    },
}

impl Offence {
    /// Returns the time that is added to the offender's race.
    pub fn milliseconds(self) -> u32 {
        match self {
            Self::LeftTrack => 1000,
            Self::Collision | Self::Speeding => 5000,
            Self::Overtaking => 10_000,
            Self::DroppedBack { saved_milliseconds } => saved_milliseconds + 2000,
        }
    }

    /// Returns the words that tell a driver what the penalty is for.
    pub fn name(self) -> Phrase {
        match self {
            Self::LeftTrack => phrase!("grand-prix-offence-off"),
            Self::Collision => phrase!("grand-prix-offence-collision"),
            Self::Speeding => phrase!("grand-prix-offence-speeding"),
            Self::Overtaking => phrase!("grand-prix-offence-overtaking"),
            Self::DroppedBack { .. } => phrase!("grand-prix-offence-dropped"),
        }
    }
}

/// What a car has done since it came under a yellow flag.
#[derive(Clone, Copy, Debug, Default)]
struct Conduct {
    steps_over_limit: u32,
    has_overtaken: bool,
}

/// The official who shows the yellow flags, and watches the cars under them.
#[derive(Clone, Debug, Default)]
pub(crate) struct Marshal {
    /// The steps that are left of each sector's flag.
    flags: [u32; SECTORS],
    /// The conduct of each car, by its index.
    conduct: [Conduct; 2],
}

impl Marshal {
    /// Returns whether a yellow flag is out in the sector with an index.
    pub fn is_yellow(&self, sector: usize) -> bool {
        self.flags[sector] > 0
    }

    /// Returns the speed in m/s that a car at a station is held to, if any. Only the modern rules
    /// hold a car back.
    pub(super) fn enforced_limit(&self, station: i32, track: &Track) -> Option<f32> {
        let is_held = track.rules == RuleSet::Modern && self.is_yellow(track.sector(station));
        is_held.then_some(YELLOW_LIMIT)
    }

    /// Shows a yellow flag in a sector, for the full time from now.
    pub(super) fn show_yellow(&mut self, sector: usize) {
        self.flags[sector] = YELLOW_STEPS;
    }

    /// Counts the flags down by one step.
    pub(super) fn tick(&mut self) {
        self.flags = self.flags.map(|steps| steps.saturating_sub(1));
    }

    /// Watches a car for one step, and returns the offence that it commits under a yellow flag, if
    /// any. Each kind counts once under one flag.
    ///
    /// `index` is the index of `car`. `passed` is the car that it has just got ahead of, if any.
    pub(super) fn watch(
        &mut self,
        index: usize,
        car: &Car,
        passed: Option<&Car>,
        track: &Track,
    ) -> Option<Offence> {
        if !self.is_yellow(track.sector(car.station)) {
            self.conduct[index] = Conduct::default();
            return None;
        }
        let conduct = &mut self.conduct[index];
        let is_overtaking = passed.is_some_and(|passed| passed.speed > STRICKEN_SPEED);
        if is_overtaking && !conduct.has_overtaken {
            conduct.has_overtaken = true;
            return Some(Offence::Overtaking);
        }
        if track.rules == RuleSet::Classic && car.speed > YELLOW_LIMIT {
            conduct.steps_over_limit += 1;
            if conduct.steps_over_limit == STEPS_TO_SLOW {
                return Some(Offence::Speeding);
            }
        }
        None
    }
}
