//! A track as evenly spaced stations, from the start line on.

use super::Level;
use crate::engine::{Vector, vector};

/// Roughly, between stations.
const SPACING: f32 = 4.0;
/// Beside the tarmac, and as good as it.
pub(crate) const KERB: f32 = 1.4;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Station {
    pub at: Vector,
    /// A unit vector along the track.
    pub ahead: Vector,
    pub half_width: f32,
    /// On the level's spline.
    pub place: f32,
}

impl Station {
    /// To the driver's right.
    pub fn beside(self, offset: f32) -> Vector {
        self.at + self.ahead.right() * offset
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Track {
    pub stations: Vec<Station>,
    pub length: f32,
    /// The distance at which each sector ends.
    pub sector_ends: [f32; 3],
}

/// Of the circle through three points: one over its radius, and positive to the right.
pub(crate) fn curvature([a, b, c]: [Vector; 3]) -> f32 {
    2.0 * (b - a).cross(c - b) / ((b - a).length() * (c - b).length() * (c - a).length()).max(1e-6)
}

impl Track {
    pub const LONGEST: f32 = 30_000.0;

    /// None if there are under three knots, or it is far too short or too long to lay out.
    pub fn new(level: &Level) -> Option<Self> {
        let count = level.knots.len();
        let chords =
            || (0..count).map(|span| (level.knot(span + 1).at - level.knot(span).at).length());
        if count < 3 || !(10.0 * SPACING..=Self::LONGEST).contains(&chords().sum()) {
            return None;
        }
        // The spline in short pieces: the place at which each begins, and the distance to it.
        let (mut pieces, mut length, mut last) = (Vec::new(), 0.0, level.knot(0).at);
        let places = chords().enumerate().flat_map(|(span, chord)| {
            let parts = (chord / 2.0) as usize + 1;
            (0..parts).map(move |part| span as f32 + part as f32 / parts as f32)
        });
        for place in places.chain([count as f32]) {
            let at = level.point(place).at;
            length += (at - std::mem::replace(&mut last, at)).length();
            pieces.push([place, length]);
        }
        let convert = |from: usize, value: f32| {
            let next =
                pieces.partition_point(|piece| piece[from] <= value).clamp(1, pieces.len() - 1);
            let (low, high) = (pieces[next - 1], pieces[next]);
            low[1 - from]
                + (high[1 - from] - low[1 - from]) * (value - low[from])
                    / (high[from] - low[from]).max(1e-6)
        };
        let [start, first, second] = level.marks.map(|mark| convert(0, mark % count as f32));
        let total = (length / SPACING) as usize;
        let station = |index: usize| {
            let place = convert(1, (start + length * index as f32 / total as f32) % length);
            let knot = level.point(place);
            Station { at: knot.at, ahead: Vector::ZERO, half_width: knot.width / 2.0, place }
        };
        let mut stations: Vec<Station> = (0..total).map(station).collect();
        for index in 0..total {
            let ahead = stations[(index + 1) % total].at - stations[(index + total - 1) % total].at;
            stations[index].ahead =
                if ahead == Vector::ZERO { vector(1.0, 0.0) } else { ahead.with_length(1.0) };
        }
        let [first, second] = [first, second].map(|mark| (mark - start + length) % length);
        Some(Self { stations, length, sector_ends: [first.min(second), first.max(second), length] })
    }

    pub fn spacing(&self) -> f32 {
        self.length / self.stations.len() as f32
    }

    /// Stations count on through the laps, and back before the start.
    pub fn index(&self, station: i32) -> usize {
        station.rem_euclid(self.stations.len() as i32) as usize
    }

    pub fn station(&self, station: i32) -> Station {
        self.stations[self.index(station)]
    }

    pub fn station_at(&self, distance: f32) -> i32 {
        (distance / self.spacing()).round() as i32
    }

    pub fn curvature(&self, station: i32) -> f32 {
        curvature([-2, 0, 2].map(|offset| self.station(station + offset).at))
    }

    pub fn sector(&self, station: i32) -> usize {
        self.sector_ends
            .partition_point(|&end| end <= self.index(station) as f32 * self.spacing())
            .min(2)
    }

    /// By walking from where a car was, so that it is never taken to be on another stretch that runs close by.
    pub fn nearest(&self, mut station: i32, at: Vector) -> i32 {
        for way in [1, -1] {
            while self
                .station(station + way)
                .at
                .is_within((self.station(station).at - at).length() - 1e-4, at)
            {
                station += way;
            }
        }
        station
    }

    /// The corners of a box round it.
    pub fn bounds(&self) -> [Vector; 2] {
        let first = self.stations[0].at;
        self.stations.iter().fold([first; 2], |[low, high], &Station { at, .. }| {
            [vector(low.x.min(at.x), low.y.min(at.y)), vector(high.x.max(at.x), high.y.max(at.y))]
        })
    }
}
