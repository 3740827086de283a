//! One car, as a mass that goes where it points.

use super::{Entry, KERB, TICK, Track, timing::Timing};
use crate::engine::{Vector, vector};

pub(crate) const HALF_WIDTH: f32 = 1.0;
/// From its middle to that of each of the two circles that it collides as.
const HALF_WHEELBASE: f32 = 1.5;
/// The most of its grip that a sliding tyre loses.
const SLIDING_LOSS: f32 = 0.08;
const BOUNCE: f32 = 0.25;

/// In hundredths. Steering is positive to the right.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Controls {
    pub throttle: i8,
    pub brake: i8,
    pub steer: i8,
}

impl Controls {
    pub const NONE: Self = Self { throttle: 0, brake: 0, steer: 0 };

    /// From shares of 1.
    pub fn new(throttle: f32, brake: f32, steer: f32) -> Self {
        let hundredths = |share: f32, least: f32| (share.clamp(least, 1.0) * 100.0).round() as i8;
        Self {
            throttle: hundredths(throttle, 0.0),
            brake: hundredths(brake, 0.0),
            steer: hundredths(steer, -1.0),
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Car {
    pub entry: Entry,
    pub at: Vector,
    /// A unit vector.
    pub heading: Vector,
    pub speed: f32,
    /// As they take effect, from 0 to 1, and the steering from -1.
    pub throttle: f32,
    pub brake: f32,
    pub steer: f32,
    pub wear: f32,
    /// How much of the grip is asked for; over 1, the car slides.
    pub demand: f32,
    /// The nearest, counted on through the laps.
    pub station: i32,
    pub timing: Timing,
}

impl Car {
    pub(crate) fn on_grid(entry: Entry, offset: f32, track: &Track) -> Self {
        let (station, timing) = (-2, Timing::default());
        let grid = track.station(station);
        Self {
            entry,
            at: grid.beside(offset),
            heading: grid.ahead,
            speed: 0.0,
            throttle: 0.0,
            brake: 0.0,
            steer: 0.0,
            wear: 0.0,
            demand: 0.0,
            station,
            timing,
        }
    }

    pub fn velocity(&self) -> Vector {
        self.heading * self.speed
    }

    /// The pedals move while the car is held on the grid, too.
    pub(crate) fn press(&mut self, controls: Controls) {
        let [throttle, brake] = self.entry.chassis.response().map(|seconds| TICK / seconds);
        let more = f32::from(controls.throttle) / 100.0 - self.throttle;
        // It closes as quickly as the brakes bite.
        self.throttle += more * if more > 0.0 { throttle } else { brake.max(throttle) };
        self.brake += (f32::from(controls.brake) / 100.0 - self.brake) * brake;
        self.steer = f32::from(controls.steer) / 100.0;
    }

    /// Where more is asked than the tyres have, every force is cut alike: it runs wide, and stops or pulls less.
    pub(crate) fn roll(&mut self) {
        let limits = self.entry.limits(self.speed, self.entry.grip(self.wear));
        let (along, bend) =
            (self.throttle * limits.engine - self.brake * limits.brakes, self.steer * limits.lock);
        let bears = if along > 0.0 { limits.driving } else { limits.braking };
        self.demand =
            vector(along / bears, bend * self.speed * self.speed / limits.turning).length();
        let given = if self.demand > 1.0 {
            (1.0 - ((self.demand - 1.0) / 4.0).min(SLIDING_LOSS)) / self.demand
        } else {
            1.0
        };
        self.speed = (self.speed + (along * given - limits.resistance) * TICK).max(0.0);
        let distance = self.speed * TICK;
        self.heading = self.heading.turned(vector(1.0, bend * given * distance)).with_length(1.0);
        self.at += self.heading * distance;
        self.wear =
            (self.wear + distance * self.demand * self.demand / self.entry.tyres.life()).min(1.0);
    }

    /// From the start line, through all the laps.
    pub fn distance(&self, track: &Track) -> f32 {
        let station = track.station(self.station);
        self.station as f32 * track.spacing() + (self.at - station.at).dot(station.ahead)
    }

    /// To the right of the centre line.
    pub fn offset(&self, track: &Track) -> f32 {
        let station = track.station(self.station);
        (self.at - station.at).dot(station.ahead.right())
    }

    /// With all four wheels beyond the kerb.
    pub(crate) fn is_off(&self, track: &Track) -> bool {
        let station = track.station(self.station);
        let along = (self.at - station.at).dot(station.ahead);
        self.offset(track).abs().max(along.abs()) > station.half_width + KERB + HALF_WIDTH
    }

    pub fn is_going_backwards(&self, track: &Track) -> bool {
        self.heading.dot(track.station(self.station).ahead) < -0.2
    }

    pub(crate) fn put_back(&mut self, station: i32, speed: f32, track: &Track) {
        let place = track.station(station);
        (self.station, self.at, self.heading, self.speed) = (station, place.at, place.ahead, speed);
    }

    /// Parts two cars that overlap. Gives how fast each was going at the other.
    pub(crate) fn collide([first, second]: [&mut Self; 2]) -> Option<[f32; 2]> {
        let ends = |car: &Self| {
            [-HALF_WHEELBASE, 0.0, HALF_WHEELBASE].map(|along| car.at + car.heading * along)
        };
        let gaps = ends(first).into_iter().flat_map(|own| ends(second).map(|other| other - own));
        let gap = gaps
            .min_by(|a, b| a.length().total_cmp(&b.length()))
            .filter(|gap| gap.length() < 2.0 * HALF_WIDTH)?;
        let normal = if gap.length() < 0.01 { first.heading.right() } else { gap.with_length(1.0) };
        let charges = [first.velocity().dot(normal), -second.velocity().dot(normal)];
        let impulse = (charges[0] + charges[1]).max(0.0) * (1.0 + BOUNCE) / 2.0;
        for (car, away) in [(first, normal * -1.0), (second, normal)] {
            car.at += away * (HALF_WIDTH - gap.length() / 2.0);
            let velocity = car.velocity() + away * impulse;
            // A car cannot slide sideways, so a blow turns it, the less the slower it is.
            car.heading = (velocity + car.heading * (20.0 + impulse)).with_length(1.0);
            car.speed = velocity.dot(car.heading).max(0.0);
        }
        Some(charges)
    }
}
