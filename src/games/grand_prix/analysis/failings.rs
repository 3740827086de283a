//! The ways in which a fallible driver falls short of the flawless one.
//!
//! Such a driver leaves more of the grip unused, reads the road late, and strays from the racing
//! line. How late and how far is drawn afresh for each *spell* of a few seconds.

use crate::{
    analysis::Skill,
    engine::{Rng, TICKS_PER_SECOND},
};

/// The number of steps in a spell.
const SPELL_STEPS: u32 = 3 * TICKS_PER_SECOND;
/// The number of values that a draw from 0 to 1 can take.
const DRAW_STEPS: usize = 1000;

/// One driver's habits.
#[derive(Clone, Copy)]
pub(super) struct Failings {
    /// The share of the grip that the driver plans on, which leaves the rest for corrections.
    pub planned_grip: f32,
    /// The worst that a spell can be.
    worst: Lapse,
    seed: u64,
}

/// How a driver errs during one spell.
#[derive(Clone, Copy)]
pub(super) struct Lapse {
    /// The seconds by which the driver brakes late, and gets back on the throttle late.
    pub lateness: f32,
    /// The metres to the right of the racing line at which the driver aims.
    pub drift: f32,
}

impl Failings {
    /// The habits of a driver who never errs.
    pub const NONE: Self =
        Self { planned_grip: 0.935, worst: Lapse { lateness: 0.0, drift: 0.0 }, seed: 0 };

    /// Returns the habits of a driver with some skill. `seed` decides when the mistakes come.
    pub fn new(skill: Skill, seed: u64) -> Self {
        let (planned_grip, worst) = match skill {
            Skill::Beginner => (0.7, Lapse { lateness: 1.6, drift: 5.0 }),
            Skill::Average => (0.8, Lapse { lateness: 0.85, drift: 3.8 }),
            Skill::Expert => (0.915, Lapse { lateness: 0.3, drift: 1.6 }),
        };
        Self { planned_grip, worst, seed }
    }

    /// Returns how the driver errs at a step. It depends on nothing else, so a race that is rewound
    /// has the same mistakes.
    pub fn lapse_at(self, step: u32) -> Lapse {
        let mut rng = Rng::stream(self.seed, (step / SPELL_STEPS).into());
        let mut draw = || rng.below(DRAW_STEPS) as f32 / DRAW_STEPS as f32;
        // A product of draws is mostly small, and now and then large.
        let lateness = self.worst.lateness * draw() * draw();
        Lapse { lateness, drift: self.worst.drift * (draw() + draw() - 1.0) }
    }
}
