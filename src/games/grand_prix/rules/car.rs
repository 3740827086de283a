//! One car, modelled as a mass that goes where it points.
//!
//! A *station* is one of the track's cross-sections, which are about 4 m apart. They are numbered
//! from 0 at the start line. The *grid* is where the cars stand before the start.

use super::{
    entry::Entry,
    input::Controls,
    rule_set::RuleSet,
    timing::Timing,
    track::{KERB, Track},
    units::TICK,
};
use crate::engine::{Vector, vector};

/// Half the width of a car, in metres.
pub(super) const HALF_WIDTH: f32 = 1.0;
/// The station at which the cars start, just short of the start line.
pub(super) const GRID_STATION: i32 = -2;
/// The largest share of its grip that a sliding tyre loses.
const MOST_SLIDING_LOSS: f32 = 0.08;
/// The share of its grip that a tyre loses for each unit by which [`Car::demand`] exceeds 1.
const SLIDING_LOSS_RATE: f32 = 0.25;
/// The deceleration in m/s² with which a car is brought down to a speed limit. It takes no grip, so
/// it never throws a car off the track.
const LIMITER_DECELERATION: f32 = 30.0;
/// A car is going the wrong way if the cosine of its angle to the track is below this.
const BACKWARDS_COSINE: f32 = -0.2;

/// A car in a race.
#[derive(Clone, Debug)]
pub(crate) struct Car {
    /// Its model, tyres and downforce.
    pub entry: Entry,
    /// The position of its middle, in metres.
    pub at: Vector,
    /// The unit vector along which it points and moves.
    pub heading: Vector,
    /// The speed in m/s, which is never negative.
    pub speed: f32,
    /// The throttle in effect, from 0 to 1. It lags behind the pedal.
    pub throttle: f32,
    /// The braking in effect, from 0 to 1. It lags behind the pedal.
    pub brake: f32,
    /// The steering, from -1 for fully left to 1 for fully right.
    pub steer: f32,
    /// The wear of the tyres, from 0 for fresh to 1 for worn out.
    pub wear: f32,
    /// The force that the controls ask of the tyres, as a share of what they can bear. Over 1, the
    /// car slides.
    pub demand: f32,
    /// The number of the nearest station. It goes on rising from lap to lap.
    pub station: i32,
    pub timing: Timing,
}

impl Car {
    /// Returns a car at rest on the grid, `offset` metres to the right of the centre line.
    pub(super) fn on_grid(entry: Entry, offset: f32, track: &Track) -> Self {
        let grid = track.station(GRID_STATION);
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
            station: GRID_STATION,
            timing: Timing::default(),
        }
    }

    pub fn velocity(&self) -> Vector {
        self.heading * self.speed
    }

    /// Moves the throttle and the brakes one step towards what is asked, and sets the steering.
    pub(super) fn apply_controls(&mut self, controls: Controls) {
        let share = |hundredths: i8| f32::from(hundredths) / f32::from(Controls::FULL);
        let lag = self.entry.chassis.pedal_lag();
        let opening_rate = TICK / lag.throttle;
        let brake_rate = TICK / lag.brake;
        // The throttle closes at least as quickly as the brakes bite.
        let closing_rate = brake_rate.max(opening_rate);

        let shortfall = share(controls.throttle) - self.throttle;
        let throttle_rate = if shortfall > 0.0 { opening_rate } else { closing_rate };
        self.throttle += shortfall * throttle_rate;
        self.brake += (share(controls.brake) - self.brake) * brake_rate;
        self.steer = share(controls.steer);
    }

    /// Moves the car on by one step, and wears its tyres.
    ///
    /// When more is asked than the tyres can bear, every force is cut alike: the car runs wide, and
    /// it stops or pulls less. If there is a `speed_limit`, in m/s, the car is slowed to it and held
    /// there, whatever the throttle.
    pub(super) fn advance(&mut self, rules: RuleSet, speed_limit: Option<f32>) {
        let limits = self.entry.limits(self.speed, self.entry.grip(self.wear, rules));
        let mut acceleration = self.throttle * limits.engine - self.brake * limits.brakes;
        let mut most_speed = f32::MAX;
        if let Some(limit) = speed_limit {
            most_speed = limit.max(self.speed - LIMITER_DECELERATION * TICK);
            acceleration =
                acceleration.min((limit - self.speed).max(0.0) / TICK + limits.resistance);
        }
        let curvature = self.steer * limits.lock;
        let lengthwise_limit = if acceleration > 0.0 { limits.driving } else { limits.braking };
        let lengthwise_demand = acceleration / lengthwise_limit;
        let sideways_demand = curvature * self.speed * self.speed / limits.turning;
        self.demand = vector(lengthwise_demand, sideways_demand).length();

        let delivered = share_delivered(self.demand);
        let speed = self.speed + (acceleration * delivered - limits.resistance) * TICK;
        self.speed = speed.max(0.0).min(most_speed);
        let distance = self.speed * TICK;
        let turn = vector(1.0, curvature * delivered * distance);
        self.heading = self.heading.rotated(turn).with_length(1.0);
        self.at += self.heading * distance;

        let new_wear = distance * self.demand * self.demand / self.entry.tyres.life();
        self.wear = (self.wear + new_wear).min(1.0);
    }

    /// Returns the metres that the car has come along the track since the start line, over all
    /// laps.
    pub fn distance(&self, track: &Track) -> f32 {
        let station = track.station(self.station);
        self.station as f32 * track.spacing() + (self.at - station.at).dot(station.ahead)
    }

    /// Returns the metres to the right of the centre line.
    pub fn offset(&self, track: &Track) -> f32 {
        let station = track.station(self.station);
        (self.at - station.at).dot(station.ahead.perpendicular())
    }

    /// Returns whether all four wheels are beyond the kerb.
    pub(super) fn is_off_track(&self, track: &Track) -> bool {
        let station = track.station(self.station);
        let along = (self.at - station.at).dot(station.ahead);
        self.offset(track).abs().max(along.abs()) > station.half_width + KERB + HALF_WIDTH
    }

    pub fn is_going_backwards(&self, track: &Track) -> bool {
        self.heading.dot(track.station(self.station).ahead) < BACKWARDS_COSINE
    }

    /// Puts the car on the centre line at a station, moving along the track at `speed` m/s.
    pub(super) fn put_back(&mut self, station: i32, speed: f32, track: &Track) {
        let place = track.station(station);
        self.station = station;
        self.at = place.at;
        self.heading = place.ahead;
        self.speed = speed;
    }
}

/// Returns the share of the forces asked for that the tyres deliver, given a [`Car::demand`].
fn share_delivered(demand: f32) -> f32 {
    if demand > 1.0 {
        let loss = ((demand - 1.0) * SLIDING_LOSS_RATE).min(MOST_SLIDING_LOSS);
        (1.0 - loss) / demand
    } else {
        1.0
    }
}
