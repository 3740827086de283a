//! Bridges, which carry one stretch of a track over another.
//!
//! A level *marks* a bridge by a place on the stretch that passes over. A *station* is one of the
//! track's cross-sections, which are about 4 m apart.

use super::{
    crossing::Crossing,
    station::{Station, Stretch, stations_apart},
};

/// The most stations from a mark to the crossing that it makes a bridge of.
const MARK_REACH: i32 = 20;
/// The metres between the edges of two stretches at which they have parted. It allows for the
/// kerbs, and for a car that hangs over each.
const PARTED: f32 = 7.0;
/// The most stations that a bridge has to each side of its crossing.
const MOST_REACH: i32 = 75;

/// A crossing whose two stretches are on different decks.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Bridge {
    pub crossing: Crossing,
    /// The stretch that is on the bridge.
    pub upper: Stretch,
    /// The stretch that leads beneath it.
    pub lower: Stretch,
    /// The index of its mark among the level's.
    pub(super) mark: usize,
    /// The number of stations from that mark to the crossing.
    pub(super) drift: i32,
}

impl Bridge {
    /// Returns a bridge for each crossing that has a mark within reach. The stretch with the
    /// nearest mark passes over. `marks` holds the numbers of the marks' stations.
    pub(super) fn all(stations: &[Station], marks: &[i32]) -> Vec<Self> {
        if marks.is_empty() {
            return Vec::new();
        }
        let bridge_at = |crossing| Self::at(crossing, stations, marks);
        Crossing::all(stations).into_iter().filter_map(bridge_at).collect()
    }

    /// Returns the bridge at a crossing, if a mark is near enough to either of its passes.
    fn at(crossing: Crossing, stations: &[Station], marks: &[i32]) -> Option<Self> {
        let lap = stations.len() as i32;
        let [earlier, later] = crossing.passes.map(|pass| pass as i32);
        let candidates = marks.iter().enumerate().flat_map(|(mark, &station)| {
            [[earlier, later], [later, earlier]]
                .map(|[over, under]| (stations_apart(station, over, lap), mark, over, under))
        });
        let (drift, mark, over, under) = candidates.min()?;
        (drift <= MARK_REACH).then(|| Self {
            crossing,
            upper: overlapping_stretch(stations, over, under),
            lower: overlapping_stretch(stations, under, over),
            mark,
            drift,
        })
    }

    /// Returns whether one of two stations is on the bridge, and the other beneath it.
    pub fn separates(&self, first: i32, second: i32) -> bool {
        let is_over = |over, under| self.upper.contains(over) && self.lower.contains(under);
        is_over(first, second) || is_over(second, first)
    }
}

/// Returns the stretch round the station `own` that has not parted from the one round `other`. It
/// stops short of half way from the one to the other, so the two never share a station.
fn overlapping_stretch(stations: &[Station], own: i32, other: i32) -> Stretch {
    let lap = stations.len() as i32;
    let most = (stations_apart(own, other, lap) / 2 - 2).min(MOST_REACH);
    let station = |number: i32| stations[number.rem_euclid(lap) as usize];
    let overlaps = |number: i32| {
        let near = station(number);
        (other - most..=other + most)
            .map(station)
            .any(|far| near.at.is_within(near.half_width + far.half_width + PARTED, far.at))
    };
    let has_parted = |&reach: &i32| !overlaps(own - reach) && !overlaps(own + reach);
    Stretch { middle: own, reach: (1..most).find(has_parted).unwrap_or(most), lap }
}
