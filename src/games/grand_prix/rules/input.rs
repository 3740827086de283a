//! What the drivers do in one step.

use std::num::NonZeroU8;

use super::entry::Entry;
use crate::engine::{Checksum, Digest};

/// The positions of one car's pedals and wheel, in hundredths.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Controls {
    pub throttle: i8,
    pub brake: i8,
    /// Positive to the right, and negative to the left.
    pub steer: i8,
}

impl Controls {
    /// Both pedals up, and the wheel straight.
    pub const NONE: Self = Self { throttle: 0, brake: 0, steer: 0 };
    /// The value of a pedal that is right down, or of a wheel that is turned as far as it goes.
    pub const FULL: i8 = 100;

    /// Makes controls from shares of full travel, clamping any that is out of range.
    pub fn new(throttle: f32, brake: f32, steer: f32) -> Self {
        let hundredths = |share: f32| (share * f32::from(Self::FULL)).round() as i8;
        Self {
            throttle: hundredths(throttle.clamp(0.0, 1.0)),
            brake: hundredths(brake.clamp(0.0, 1.0)),
            steer: hundredths(steer.clamp(-1.0, 1.0)),
        }
    }
}

/// The starting grid: which cars race, how far, and how they are shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Grid {
    /// The model and set-up of the first car.
    pub first: Entry,
    /// The rival, or `None` if the first car runs alone.
    pub second: Option<Entry>,
    /// Whether one camera shows both cars, so that a straggler has to be brought back into view.
    pub shares_camera: bool,
    /// The number of laps in the race, or `None` to leave it as the level has it.
    pub laps: Option<NonZeroU8>,
}

/// The input of one step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Input {
    /// The controls of the first car and the second.
    pub cars: [Controls; 2],
    /// A new starting grid. It is ignored once the starting lights have gone out.
    pub grid: Option<Grid>,
}

impl Input {
    /// The input in which nobody does anything.
    pub const WAIT: Self = Self { cars: [Controls::NONE; 2], grid: None };
}

impl Digest for Input {
    fn digest(&self, sum: &mut Checksum) {
        for Controls { throttle, brake, steer } in self.cars {
            let bytes = [throttle, brake, steer, 0, 0, 0, 0, 0].map(i8::cast_unsigned);
            sum.add(u64::from_le_bytes(bytes));
        }
        if let Some(grid) = self.grid {
            grid.first.digest(sum);
            if let Some(second) = grid.second {
                second.digest(sum);
            }
            sum.add(grid.shares_camera.into());
            if let Some(laps) = grid.laps {
                sum.add(laps.get().into());
            }
        }
    }
}
