//! The forces on a car. The race and the lap simulator both use these, and no others.
//!
//! *Full lock* is the steering wheel turned as far as it goes. An *entry* is a car's model, tyres
//! and downforce.

use super::{
    entry::{Chassis, Downforce, Entry, Tyres},
    rule_set::RuleSet,
};

/// The mass of a car with its driver, in kilograms.
const MASS: f32 = 760.0;
/// The acceleration of gravity, in m/s².
pub(super) const GRAVITY: f32 = 9.81;
/// The engine's power at the wheels, in watts.
const POWER: f32 = 667_000.0;
/// The density of the air, in kg/m³.
const AIR_DENSITY: f32 = 1.18;
/// The rolling resistance, as a share of the load on the tyres.
const ROLLING_RESISTANCE: f32 = 0.03;
/// The most force that the brakes can apply, in newtons.
const BRAKE_FORCE: f32 = 32_000.0;
/// The coefficient of friction of fresh soft tyres under the car's own weight.
const FRICTION: f32 = 2.05;
/// How fast the friction falls as downforce loads the tyres. The friction is divided by `1 +
/// LOAD_SENSITIVITY × extra`, where `extra` is the downforce in car's weights.
const LOAD_SENSITIVITY: f32 = 0.055;
/// The share of the grip that the two driven wheels can use.
const DRIVE_SHARE: f32 = 0.575;
/// The share of the grip that braking can use.
const BRAKE_SHARE: f32 = 0.9;
/// The share of its grip that a tyre has lost when it is worn out.
const WORN_LOSS: f32 = 0.14;
/// The wear from which a tyre *fades* under the modern rules: it then loses its grip much faster.
const FADING_WEAR: f32 = 0.3;
/// The further share of its grip that a fading tyre loses, for each unit of wear.
const FADING_LOSS: f32 = 0.4;
/// The radius of a car's tightest turn, in metres.
pub(crate) const TIGHTEST_TURN: f32 = 5.5;
/// What full lock asks of the tyres, as a multiple of what they can bear.
const STEERING_REACH: f32 = 1.04;
/// What full throttle asks of the tyres in the low gears, as a multiple of what they can bear.
const THROTTLE_REACH: f32 = 1.12;
/// The most that full braking asks of the tyres, as a multiple of what they can bear.
const BRAKE_REACH: f32 = 1.05;
/// A floor for a speed that is used as a divisor, in m/s, so that the limits are finite at rest.
const LEAST_SPEED: f32 = 1.0;

impl Tyres {
    /// Returns the metres at the limit of grip that wear a set out.
    ///
    /// Real tyres last several times as long, and so do real races.
    pub(super) fn life(self) -> f32 {
        match self {
            Self::Soft => 16_000.0,
            Self::Medium => 29_000.0,
            Self::Hard => 52_000.0,
        }
    }

    /// Returns the metres at the limit of grip after which a set fades, under the modern rules.
    pub fn metres_before_fading(self) -> f32 {
        FADING_WEAR * self.life()
    }

    /// Returns the grip of a fresh set, as a share of that of fresh soft tyres.
    fn fresh_grip(self, rules: RuleSet) -> f32 {
        match (self, rules) {
            (Self::Soft, _) => 1.0,
            (Self::Medium, RuleSet::Classic) => 0.984,
            (Self::Hard, RuleSet::Classic) => 0.973,
            (Self::Medium, RuleSet::Modern) => 0.95,
            (Self::Hard, RuleSet::Modern) => 0.9,
        }
    }
}

impl RuleSet {
    /// Returns whether tyres with a wear from 0 to 1 are fading.
    pub fn is_fading(self, wear: f32) -> bool {
        self == Self::Modern && wear > FADING_WEAR
    }
}

/// A car's coefficients of drag and of downward lift, each times its frontal area, in m².
struct Aerodynamics {
    drag_area: f32,
    lift_area: f32,
}

impl Downforce {
    fn aerodynamics(self) -> Aerodynamics {
        match self {
            Self::Low => Aerodynamics { drag_area: 1.15, lift_area: 3.6 },
            Self::Medium => Aerodynamics { drag_area: 1.39, lift_area: 4.45 },
            Self::High => Aerodynamics { drag_area: 1.67, lift_area: 5.3 },
        }
    }
}

/// The seconds in which each pedal's effect gets two thirds of the way to what is asked.
pub(crate) struct PedalLag {
    pub throttle: f32,
    pub brake: f32,
}

impl Chassis {
    /// Returns how slowly its pedals take effect.
    pub fn pedal_lag(self) -> PedalLag {
        match self {
            Self::Heron => PedalLag { throttle: 0.2, brake: 0.12 },
            Self::Kestrel => PedalLag { throttle: 0.05, brake: 0.04 },
            Self::Shrike => PedalLag { throttle: 0.3, brake: 0.04 },
        }
    }
}

/// What a car can do at one speed. All but `lock` are accelerations, in m/s².
///
/// `turning`, `driving` and `braking` are each the limit when nothing else is asked of the tyres.
/// Turning leaves less for the other two: see [`Limits::grip_left`].
#[derive(Clone, Copy, Debug)]
pub(crate) struct Limits {
    /// The most that the tyres can bear sideways.
    pub turning: f32,
    /// The most that the tyres can bear forwards.
    pub driving: f32,
    /// The most that the tyres can bear backwards.
    pub braking: f32,
    /// The acceleration that full throttle asks of the tyres.
    pub engine: f32,
    /// The deceleration that full braking asks of the tyres.
    pub brakes: f32,
    /// The slowing from the air and from rolling.
    pub resistance: f32,
    /// The curvature that full lock asks for, in 1/m.
    pub lock: f32,
}

impl Limits {
    /// Returns the share of the grip that is left for driving or braking, in a turn with a sideways
    /// acceleration of `turning` m/s².
    pub fn grip_left(self, turning: f32) -> f32 {
        let used = turning / self.turning;
        (1.0 - used * used).max(0.0).sqrt()
    }
}

impl Entry {
    /// Returns the tyres' grip at a wear from 0 to 1, as a share of that of fresh soft tyres.
    pub fn grip(self, wear: f32, rules: RuleSet) -> f32 {
        let faded = if rules.is_fading(wear) { FADING_LOSS * (wear - FADING_WEAR) } else { 0.0 };
        self.tyres.fresh_grip(rules) * (1.0 - WORN_LOSS * wear - faded)
    }

    /// Returns what the car can do at a speed in m/s, with a grip such as [`Entry::grip`] gives.
    pub fn limits(self, speed: f32, grip: f32) -> Limits {
        let Aerodynamics { drag_area, lift_area } = self.downforce.aerodynamics();
        let pressure = 0.5 * AIR_DENSITY * speed * speed;
        let weight = MASS * GRAVITY;
        let load = weight + pressure * lift_area;
        let load_penalty = 1.0 + LOAD_SENSITIVITY * (load / weight - 1.0);
        let turning = grip * FRICTION * load / load_penalty / MASS;
        let driving = DRIVE_SHARE * turning;
        let speed_squared = (speed * speed).max(LEAST_SPEED * LEAST_SPEED);
        Limits {
            turning,
            driving,
            braking: BRAKE_SHARE * turning,
            engine: (POWER / MASS / speed.max(LEAST_SPEED)).min(THROTTLE_REACH * driving),
            brakes: (BRAKE_FORCE / MASS).min(BRAKE_REACH * BRAKE_SHARE * turning),
            resistance: (pressure * drag_area + ROLLING_RESISTANCE * load) / MASS,
            lock: (STEERING_REACH * turning / speed_squared).min(1.0 / TIGHTEST_TURN),
        }
    }
}
