//! Tests of where scenery is laid out.

use super::Scenery;
use crate::{
    engine::Vector,
    formats::BuiltInLevels,
    games::grand_prix::rules::{
        GrandPrix, Level, Track,
        test_support::{assert_in, bridged_eight, needle},
    },
};

fn track(level: &Level) -> Track {
    Track::new(level).unwrap()
}

/// Returns the metres from a point to the tarmac, which are negative on it.
fn metres_off_road(track: &Track, at: Vector) -> f32 {
    let beyond =
        track.stations.iter().map(|station| (station.at - at).length() - station.half_width);
    beyond.fold(f32::MAX, f32::min)
}

#[test]
fn a_track_has_scenery_of_every_kind() {
    let Scenery { gravel, barriers, pits, stands, trees } =
        Scenery::new(&track(&GrandPrix::starter()));
    assert_in(gravel.len(), 50.., "patches of gravel");
    assert_in(barriers.len(), 500.., "patches of barrier");
    assert_in(pits.len(), 8.., "bays of pits");
    assert_in(stands.len(), 16.., "bays of stands");
    assert_in(trees.len(), 200.., "trees");
}

#[test]
fn the_same_track_has_the_same_scenery() {
    let track = track(&GrandPrix::starter());
    assert_eq!(Scenery::new(&track), Scenery::new(&track));
}

#[test]
fn nothing_stands_on_the_road_where_stretches_cross_or_run_close() {
    for level in [bridged_eight(), needle(8.0, 25.0), needle(40.0, 70.0)] {
        let track = track(&level);
        let Scenery { gravel, barriers, pits, stands, trees } = Scenery::new(&track);
        let grounds = pits.iter().chain(&stands).map(|bay| &bay[0]);
        for patch in gravel.iter().chain(&barriers).chain(grounds) {
            for at in patch.corners.into_iter().chain([patch.point(0.5, 0.5)]) {
                assert_in(metres_off_road(&track, at), 0.0.., "metres from the road to a patch");
            }
        }
        for tree in trees {
            assert_in(metres_off_road(&track, tree.at), tree.radius.., "metres to a tree");
        }
    }
}
