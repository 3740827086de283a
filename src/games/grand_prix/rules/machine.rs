//! The forces on a car. The race and the lap simulator both use these, and no others.

use std::fmt;

use serde::{Deserialize, Serialize};

const MASS: f32 = 760.0;
pub(crate) const GRAVITY: f32 = 9.81;
/// At the wheels.
const POWER: f32 = 667_000.0;
const AIR_DENSITY: f32 = 1.18;
const ROLLING: f32 = 0.03;
const BRAKE_FORCE: f32 = 32_000.0;
/// Of fresh soft tyres under the car's own weight, and the share of it that each further such weight takes away.
const FRICTION: f32 = 2.05;
const LOAD_SENSITIVITY: f32 = 0.055;
/// Of the grip, what the two driven wheels can use, and what braking can.
const DRIVE_SHARE: f32 = 0.575;
const BRAKE_SHARE: f32 = 0.9;
/// The share of its grip that a tyre has lost when it is worn out.
const WORN_LOSS: f32 = 0.14;
pub(crate) const TIGHTEST_TURN: f32 = 5.5;
/// Full lock asks for a little more than the tyres have.
const STEERING_REACH: f32 = 1.04;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Tyres {
    Soft,
    #[default]
    Medium,
    Hard,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Downforce {
    Low,
    #[default]
    Medium,
    High,
}

/// They differ in how soon the pedals take effect.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Chassis {
    #[default]
    Heron,
    Kestrel,
    Shrike,
}

impl Tyres {
    pub const ALL: [Self; 3] = [Self::Soft, Self::Medium, Self::Hard];

    /// The metres at the limit of grip that wear one out. Real ones last several times as long, and so do real races.
    pub(crate) fn life(self) -> f32 {
        [16_000.0, 29_000.0, 52_000.0][self as usize]
    }
}

impl Downforce {
    pub const ALL: [Self; 3] = [Self::Low, Self::Medium, Self::High];
}

impl Chassis {
    pub const ALL: [Self; 3] = [Self::Heron, Self::Kestrel, Self::Shrike];

    /// The seconds in which the throttle and the brakes get two thirds of the way to what is asked.
    pub(crate) fn response(self) -> [f32; 2] {
        [[0.2, 0.12], [0.05, 0.04], [0.3, 0.04]][self as usize]
    }

    pub fn manner(self) -> &'static str {
        ["smooth pedals", "sharp pedals", "soft throttle, sharp brakes"][self as usize]
    }
}

/// A car and its set-up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Entry {
    pub chassis: Chassis,
    pub tyres: Tyres,
    pub downforce: Downforce,
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let parts =
            format!("{:?} tyres, {:?} downforce", self.tyres, self.downforce).to_lowercase();
        write!(f, "{:?}, {parts}", self.chassis)
    }
}

/// Accelerations at one speed, in metres a second each second.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Limits {
    /// What the tyres can bear in each way alone. Together they share one ellipse.
    pub turning: f32,
    pub driving: f32,
    pub braking: f32,
    /// What the pedals ask for when they are right down.
    pub engine: f32,
    pub brakes: f32,
    /// From the air and from rolling.
    pub resistance: f32,
    /// The curvature that full lock asks for.
    pub lock: f32,
}

impl Entry {
    /// `wear` is from 0 to 1.
    pub(crate) fn grip(self, wear: f32) -> f32 {
        [1.0, 0.984, 0.973][self.tyres as usize] * (1.0 - WORN_LOSS * wear)
    }

    pub(crate) fn limits(self, speed: f32, grip: f32) -> Limits {
        let [drag_area, lift_area] =
            [[1.15, 3.6], [1.39, 4.45], [1.67, 5.3]][self.downforce as usize];
        let (pressure, weight) = (0.5 * AIR_DENSITY * speed * speed, MASS * GRAVITY);
        let load = weight + pressure * lift_area;
        let turning =
            grip * FRICTION * load / (1.0 + LOAD_SENSITIVITY * (load / weight - 1.0)) / MASS;
        let driving = DRIVE_SHARE * turning;
        Limits {
            turning,
            driving,
            braking: BRAKE_SHARE * turning,
            // In the low gears there is always a little more than the tyres can take.
            engine: (POWER / MASS / speed.max(1.0)).min(1.12 * driving),
            brakes: (BRAKE_FORCE / MASS).min(1.05 * BRAKE_SHARE * turning),
            resistance: (pressure * drag_area + ROLLING * load) / MASS,
            lock: (STEERING_REACH * turning / (speed * speed).max(1.0)).min(1.0 / TIGHTEST_TURN),
        }
    }
}

impl Limits {
    /// The share of the grip along the car that is left while it turns with this acceleration.
    pub fn left_by(self, turning: f32) -> f32 {
        let used = turning / self.turning;
        (1.0 - used * used).max(0.0).sqrt()
    }
}
