//! A track's cross-sections, and stretches of them.

use std::ops::RangeInclusive;

use crate::engine::Vector;

/// A cross-section of the track. They are about 4 m apart.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Station {
    /// Its point on the centre line.
    pub at: Vector,
    /// The unit vector along the track.
    pub ahead: Vector,
    pub half_width: f32,
    /// Its place on the level's spline, counted in knots from 0.
    pub place: f32,
}

impl Station {
    /// Returns the point `offset` metres to the driver's right of the centre line.
    pub fn beside(self, offset: f32) -> Vector {
        self.at + self.ahead.perpendicular() * offset
    }
}

/// The stations within some reach of one, on every lap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stretch {
    /// The index of the station in its middle.
    pub middle: i32,
    /// The number of its stations to each side of the middle.
    pub reach: i32,
    /// The number of stations in a lap.
    pub(super) lap: i32,
}

impl Stretch {
    /// Returns whether it holds the station with a number, on any lap.
    pub fn contains(self, station: i32) -> bool {
        stations_apart(self.middle, station, self.lap) <= self.reach
    }

    /// Returns the numbers of its stations, which may run past either end of the first lap.
    pub fn stations(self) -> RangeInclusive<i32> {
        self.middle - self.reach..=self.middle + self.reach
    }

    /// Returns the stretch with some more stations at each end.
    pub fn lengthened(self, stations: i32) -> Self {
        Self { reach: self.reach + stations, ..self }
    }
}

/// Returns how many stations apart two are, the shorter way round a lap of `lap` stations.
pub(super) fn stations_apart(first: i32, second: i32, lap: i32) -> i32 {
    let forwards = (second - first).rem_euclid(lap);
    forwards.min(lap - forwards)
}
