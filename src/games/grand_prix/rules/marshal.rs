//! Yellow flags, and what is penalised.

use super::{Car, KMH, Track};
use crate::engine::TICKS_PER_SECOND;

pub(crate) const YELLOW_LIMIT: f32 = 160.0 / KMH;
/// In steps: how long a flag is out, and how long a car has to slow down for it.
const YELLOW_TIME: u32 = 8 * TICKS_PER_SECOND;
const TIME_TO_SLOW: u32 = 2 * TICKS_PER_SECOND;
/// A car slower than this is stricken, and may be passed under a flag.
const STRICKEN: f32 = 80.0 / KMH;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Offence {
    LeftTrack,
    Collision,
    Speeding,
    Overtaking,
    /// With the milliseconds that being carried forward saved.
    DroppedBack(u32),
}

impl Offence {
    pub fn milliseconds(self) -> u32 {
        match self {
            Self::LeftTrack => 1000,
            Self::Collision | Self::Speeding => 5000,
            Self::Overtaking => 10_000,
            Self::DroppedBack(saved) => saved + 2000,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::LeftTrack => "Left the track",
            Self::Collision => "Caused a collision",
            Self::Speeding => "Too fast under a yellow flag",
            Self::Overtaking => "Overtook under a yellow flag",
            Self::DroppedBack(_) => "Dropped out of view",
        }
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Marshal {
    /// The steps left of each sector's flag.
    flags: [u32; 3],
    /// Each car's steps over the limit, and whether it has overtaken, since it came under a flag.
    conduct: [(u32, bool); 2],
}

impl Marshal {
    pub fn is_yellow(&self, sector: usize) -> bool {
        self.flags[sector] > 0
    }

    pub(crate) fn wave(&mut self, sector: usize) {
        self.flags[sector] = YELLOW_TIME;
    }

    pub(crate) fn tick(&mut self) {
        self.flags = self.flags.map(|steps| steps.saturating_sub(1));
    }

    /// `passed` is a car that this one has just got ahead of. Each offence counts once under one flag.
    pub(crate) fn watch(
        &mut self,
        index: usize,
        car: &Car,
        passed: Option<&Car>,
        track: &Track,
    ) -> Option<Offence> {
        if !self.is_yellow(track.sector(car.station)) {
            self.conduct[index] = (0, false);
            return None;
        }
        let (speeding, has_overtaken) = &mut self.conduct[index];
        if passed.is_some_and(|passed| passed.speed > STRICKEN)
            && !std::mem::replace(has_overtaken, true)
        {
            return Some(Offence::Overtaking);
        }
        *speeding += u32::from(car.speed > YELLOW_LIMIT);
        (car.speed > YELLOW_LIMIT && *speeding == TIME_TO_SLOW).then_some(Offence::Speeding)
    }
}
