//! The places where a track's centre line crosses itself.
//!
//! A *station* is one of the track's cross-sections, which are about 4 m apart. A *segment* is the
//! straight line from one to the next, and has the index of the first.

use super::{
    station::{Station, stations_apart},
    station_index::StationIndex,
};
use crate::engine::Vector;

/// The fewest stations between the two passes through a crossing, for one to climb over the other.
const SHORTEST_CLIMB: i32 = 25;

/// A crossing that a bridge could span.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Crossing {
    /// The indices of the two segments that cross, the earlier in the lap first.
    pub passes: [usize; 2],
}

impl Crossing {
    /// The most crossings of one track that are found, and so the most bridges that it may have.
    pub const MOST: usize = 64;

    /// Returns the first [`Self::MOST`] crossings of a lap, in driving order.
    pub fn all(stations: &[Station]) -> Vec<Self> {
        let segments = &Segments::new(stations);
        let lap = stations.len() as i32;
        let has_room = |crossing: &Self| {
            let [earlier, later] = crossing.passes;
            stations_apart(earlier as i32, later as i32, lap) >= SHORTEST_CLIMB
        };
        let crossings = (0..stations.len()).flat_map(|earlier| segments.crossings_from(earlier));
        crossings.filter(has_room).take(Self::MOST).collect()
    }
}

/// A lap's segments, indexed by position.
pub(super) struct Segments {
    ends: Vec<[Vector; 2]>,
    index: StationIndex,
}

impl Segments {
    pub fn new(stations: &[Station]) -> Self {
        let next = stations.iter().cycle().skip(1);
        let ends: Vec<_> = stations.iter().zip(next).map(|(from, to)| [from.at, to.at]).collect();
        // The middles of two segments that cross are no further apart than the longer one is long.
        let longest = ends.iter().map(|&[from, to]| (to - from).length()).fold(0.0, f32::max);
        let index = StationIndex::new(ends.iter().map(|&[from, to]| from.lerp(to, 0.5)), longest);
        Self { ends, index }
    }

    /// Returns a segment's crossings with later ones, whether or not a bridge has room there.
    pub fn crossings_from(&self, earlier: usize) -> impl Iterator<Item = Crossing> {
        self.index
            .later_neighbours(earlier)
            .filter(move |&later| intersect(self.ends[earlier], self.ends[later]))
            .map(move |later| Crossing { passes: [earlier, later] })
    }
}

/// Returns whether two line segments cross.
fn intersect(first: [Vector; 2], second: [Vector; 2]) -> bool {
    let separates = |[from, to]: [Vector; 2], ends: [Vector; 2]| {
        let is_on_right = |point: Vector| (to - from).cross(point - from) > 0.0;
        is_on_right(ends[0]) != is_on_right(ends[1])
    };
    separates(first, second) && separates(second, first)
}
