//! A track laid out for racing, as evenly spaced stations from the start line on.
//!
//! A *station* is a cross-section of the track. The centre line is a spline through the level's
//! *knots*, and a *place* is a position on it, counted in knots from 0. Lengths are in metres.

use super::{bridge::Bridge, level::Level, rule_set::RuleSet, station::Station};
use crate::engine::{Vector, vector};

/// The number of timed sectors in a lap.
pub(crate) const SECTORS: usize = 3;
/// The width of the kerb, in metres. It lies beside the tarmac, and has the same grip.
pub(crate) const KERB: f32 = 1.4;
/// The least distance between stations, in metres. They are spread a little to fill the lap.
const SPACING: f32 = 4.0;
/// The least metres that a track may measure from knot to knot, to have enough stations.
const SHORTEST_LAYOUT: f32 = 10.0 * SPACING;
/// The rough length of the straight pieces in which the spline is measured, in metres.
const MEASURING_STEP: f32 = 2.0;
/// The metres by which another station must be nearer to a point to count as nearer.
const NEARER_BY: f32 = 1e-4;
/// The least divisor, which keeps results finite where points coincide.
const LEAST_DIVISOR: f32 = 1e-6;

/// A closed track.
///
/// A station's number is an `i32` that counts on through the laps, and back before the start. Its
/// index is its position within one lap.
#[derive(Clone, Debug)]
pub(crate) struct Track {
    pub stations: Vec<Station>,
    /// The length of the centre line, in metres.
    pub length: f32,
    /// The metres into the lap at which each sector ends.
    pub sector_ends: [f32; SECTORS],
    /// The bridges, in the driving order of their crossings.
    pub bridges: Vec<Bridge>,
    /// The rules that it is raced under.
    pub rules: RuleSet,
}

impl Track {
    /// The most metres that a track may measure from knot to knot.
    pub const LONGEST: f32 = 30_000.0;

    /// Lays out a level. Returns `None` if it has under three knots, or is far too short or long.
    pub fn new(level: &Level) -> Option<Self> {
        if level.knots.len() < Level::FEWEST_KNOTS
            || !(SHORTEST_LAYOUT..=Self::LONGEST).contains(&chords(level).sum())
        {
            return None;
        }
        let table = DistanceTable::new(level);
        let length = table.length;
        let knots = level.knots.len() as f32;
        let [start, first, second] = level.marks.map(|mark| table.distance_at(mark % knots));

        let count = (length / SPACING) as usize;
        let station = |index: usize| {
            let place = table.place_at((start + length * index as f32 / count as f32) % length);
            let knot = level.point(place);
            Station { at: knot.at, ahead: Vector::ZERO, half_width: knot.width / 2.0, place }
        };
        let mut stations: Vec<Station> = (0..count).map(station).collect();
        point_along_track(&mut stations);

        let into_lap = |distance: f32| (distance - start + length) % length;
        let [first, second] = [first, second].map(into_lap);
        let sector_ends = [first.min(second), first.max(second), length];
        let station_of = |&place: &f32| {
            (into_lap(table.distance_at(place % knots)) / length * count as f32).round() as i32
        };
        let bridge_marks: Vec<i32> = level.bridges.iter().map(station_of).collect();
        let bridges = Bridge::all(&stations, &bridge_marks);
        Some(Self { stations, length, sector_ends, bridges, rules: level.rules })
    }

    /// Returns whether a bridge takes one of two stations over the other.
    pub fn has_bridge_between(&self, first: i32, second: i32) -> bool {
        self.bridges.iter().any(|bridge| bridge.separates(first, second))
    }

    /// Returns the metres from each station to the next.
    pub fn spacing(&self) -> f32 {
        self.length / self.stations.len() as f32
    }

    /// Returns the index within the lap of a station's number.
    pub fn index(&self, station: i32) -> usize {
        station.rem_euclid(self.stations.len() as i32) as usize
    }

    /// Returns the station with a number, on any lap.
    pub fn station(&self, station: i32) -> Station {
        self.stations[self.index(station)]
    }

    /// Returns the number of the station that is nearest to a distance from the start line.
    pub fn station_at(&self, distance: f32) -> i32 {
        (distance / self.spacing()).round() as i32
    }

    /// Returns the [`curvature`] of the centre line at a station.
    pub fn curvature(&self, station: i32) -> f32 {
        curvature([-2, 0, 2].map(|offset| self.station(station + offset).at))
    }

    /// Returns the index of the sector that a station lies in.
    pub fn sector(&self, station: i32) -> usize {
        let distance = self.index(station) as f32 * self.spacing();
        self.sector_ends.partition_point(|&end| end <= distance).min(SECTORS - 1)
    }

    /// Returns the number of the station nearest to `at`, found by walking along the track from
    /// `station`.
    ///
    /// Walking ensures that a car is never taken to be on another stretch that runs close by.
    pub(super) fn nearest(&self, mut station: i32, at: Vector) -> i32 {
        for step in [1, -1] {
            loop {
                let distance = (self.station(station).at - at).length();
                if !self.station(station + step).at.is_within(distance - NEARER_BY, at) {
                    break;
                }
                station += step;
            }
        }
        station
    }

    /// Returns the top left and bottom right corners of the box round the centre line.
    pub fn bounds(&self) -> [Vector; 2] {
        box_round(self.stations.iter().map(|station| station.at))
    }
}

/// Returns the top left and bottom right corners of the box round at least one point.
pub(super) fn box_round(points: impl Iterator<Item = Vector>) -> [Vector; 2] {
    let mut low = vector(f32::MAX, f32::MAX);
    let mut high = vector(f32::MIN, f32::MIN);
    for at in points {
        low = vector(low.x.min(at.x), low.y.min(at.y));
        high = vector(high.x.max(at.x), high.y.max(at.y));
    }
    [low, high]
}

/// Returns one over the radius of the circle through three points. A right turn is positive.
pub(crate) fn curvature([a, b, c]: [Vector; 3]) -> f32 {
    let sides = (b - a).length() * (c - b).length() * (c - a).length();
    2.0 * (b - a).cross(c - b) / sides.max(LEAST_DIVISOR)
}

/// Returns the straight distance from each knot to the next, all the way round.
fn chords(level: &Level) -> impl Iterator<Item = f32> {
    (0..level.knots.len()).map(|span| (level.knot(span + 1).at - level.knot(span).at).length())
}

/// Sets each station's direction from the positions of its two neighbours.
fn point_along_track(stations: &mut [Station]) {
    let count = stations.len();
    for index in 0..count {
        let ahead = stations[(index + 1) % count].at - stations[(index + count - 1) % count].at;
        stations[index].ahead =
            if ahead == Vector::ZERO { vector(1.0, 0.0) } else { ahead.with_length(1.0) };
    }
}

/// A table that converts between places on a level's spline and metres from its first knot.
struct DistanceTable {
    /// Places in rising order, a short way apart.
    places: Vec<f32>,
    /// The metres to each of `places`.
    distances: Vec<f32>,
    /// The metres all the way round.
    length: f32,
}

impl DistanceTable {
    fn new(level: &Level) -> Self {
        let mut places = Vec::new();
        for (span, chord) in chords(level).enumerate() {
            let parts = (chord / MEASURING_STEP) as usize + 1;
            places.extend((0..parts).map(|part| span as f32 + part as f32 / parts as f32));
        }
        places.push(level.knots.len() as f32);

        let mut distances = Vec::with_capacity(places.len());
        let mut length = 0.0;
        let mut previous = level.knot(0).at;
        for &place in &places {
            let at = level.point(place).at;
            length += (at - previous).length();
            distances.push(length);
            previous = at;
        }
        Self { places, distances, length }
    }

    fn distance_at(&self, place: f32) -> f32 {
        interpolate(&self.places, &self.distances, place)
    }

    fn place_at(&self, distance: f32) -> f32 {
        interpolate(&self.distances, &self.places, distance)
    }
}

/// Returns the y at `x` on the straight lines that join some points, whose `xs` must not fall.
fn interpolate(xs: &[f32], ys: &[f32], x: f32) -> f32 {
    let high = xs.partition_point(|&known| known <= x).clamp(1, xs.len() - 1);
    let low = high - 1;
    ys[low] + (ys[high] - ys[low]) * (x - xs[low]) / (xs[high] - xs[low]).max(LEAST_DIVISOR)
}
