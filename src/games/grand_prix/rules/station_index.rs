//! An index of a track's stations by position, which finds close pairs without trying every pair.
//!
//! A *station* is one of the track's cross-sections, which are about 4 m apart.

use std::collections::BTreeMap;

use crate::engine::Vector;

/// The offsets of a square and the eight round it. The square itself comes first, as the likeliest
/// to hold a match.
const NEIGHBOURHOOD: [[i32; 2]; 9] =
    [[0, 0], [-1, 0], [1, 0], [0, -1], [0, 1], [-1, -1], [1, -1], [-1, 1], [1, 1]];
/// The metres by which a square is wider than the range, to allow for rounding.
const SLACK: f32 = 0.1;

/// The indices of a lap's stations, sorted by position into the squares of a grid. A square is as
/// wide as the search's range, so stations in range are in the same square or in neighbouring ones.
pub(super) struct StationIndex {
    /// The column and row of each station's square.
    square_of: Vec<[i32; 2]>,
    /// The stations in each square that has any, in rising order.
    stations_in: BTreeMap<[i32; 2], Vec<usize>>,
}

impl StationIndex {
    /// Indexes a position for each station, to find those within `range` metres of each other.
    pub fn new(positions: impl Iterator<Item = Vector>, range: f32) -> Self {
        let square =
            |at: Vector| [at.x, at.y].map(|metres| (metres / (range + SLACK)).floor() as i32);
        let square_of: Vec<[i32; 2]> = positions.map(square).collect();
        let mut stations_in: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for (station, &square) in square_of.iter().enumerate() {
            stations_in.entry(square).or_default().push(station);
        }
        Self { square_of, stations_in }
    }

    /// Returns the stations with a higher index than `station` that may be in range of it, except
    /// those next to it on the lap.
    pub fn later_neighbours(&self, station: usize) -> impl Iterator<Item = usize> {
        let [x, y] = self.square_of[station];
        let previous_on_next_lap = station + self.square_of.len() - 1;
        NEIGHBOURHOOD
            .into_iter()
            .filter_map(move |[across, down]| self.stations_in.get(&[x + across, y + down]))
            .flat_map(move |all| &all[all.partition_point(|&other| other < station + 2)..])
            .copied()
            .filter(move |&other| other < previous_on_next_lap)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::StationIndex;
    use crate::{
        engine::{Vector, vector},
        grid::tests::seeded_config,
    };

    proptest! {
        #![proptest_config(seeded_config(64))]

        #[test]
        fn every_later_station_in_range_is_found(
            points in prop::collection::vec([-30f32..30.0, -30f32..30.0], 3..60),
            range in 0f32..20.0,
        ) {
            let points: Vec<Vector> = points.into_iter().map(Vector::from).collect();
            let index = StationIndex::new(points.iter().copied(), range);
            for own in 0..points.len() {
                let is_in_range = |&other: &usize| points[own].is_within(range, points[other]);
                let mut found: Vec<_> = index.later_neighbours(own).filter(is_in_range).collect();
                found.sort_unstable();
                let later = own + 2..points.len().min(own + points.len() - 1);
                prop_assert_eq!(found, later.filter(is_in_range).collect::<Vec<_>>());
            }
        }
    }

    #[test]
    fn stations_far_out_of_range_are_not_offered() {
        let index = StationIndex::new((0..100u8).map(|metres| vector(metres.into(), 0.0)), 2.0);
        assert_eq!(index.later_neighbours(0).collect::<Vec<_>>(), [2, 3, 4]);
    }
}
