//! The pits and the grandstands. Each is a row of *bays*, and a bay is left out if it has no room.
//!
//! A *station* is one of the track's cross-sections, which are about 4 m apart. The parts of a bay
//! are measured in shares of its ground: across it, away from the track, and then along it.

use std::ops::Range;

use egui::Color32;

use super::{
    run_off::{DEEPEST_GRAVEL, RunOff},
    shapes::{Patch, Verge},
    site::Site,
};
use crate::{
    engine::Rng,
    games::grand_prix::ui::{
        palette::{PAINT, YELLOW},
        scene::geometry::is_bend,
    },
};

/// The number of stations along one bay.
const BAY: i32 = 2;
/// The stations along which the pits and the main stand are built. The start line is at 0.
const START_STRAIGHT: Range<i32> = -16..20;
/// The metres from the tarmac to the pit wall, and to the back of the garages.
const PIT_DEPTH: [f32; 2] = [3.0, 23.0];
/// The metres from the barrier to the front of a stand, and to its back.
const STAND_DEPTH: [f32; 2] = [4.5, 17.0];
/// The number of stations in a row that may have a stand behind their gravel, or that may not.
const STAND_RUN: i32 = 16;
/// The number of rows of seats in a stand.
const ROWS: usize = 6;
/// The number of seats in a row of one bay.
const SEATS: usize = 7;
/// The share of a stand's depth that its seats take. The rest is under its roof.
const SEATING: f32 = 0.66;
/// The whole length of a bay, in shares.
const ALL_ALONG: [f32; 2] = [0.0, 1.0];

const PIT_LANE: Color32 = Color32::from_rgb(0x55, 0x5A, 0x64);
const TERRACE: Color32 = Color32::from_rgb(0x5E, 0x66, 0x74);
const STEP: Color32 = Color32::from_rgb(0x4A, 0x51, 0x5D);
const ROOF: Color32 = Color32::from_rgb(0xDD, 0xE1, 0xE6);
const ROOF_SHADE: Color32 = Color32::from_rgb(0xB8, 0xBF, 0xC9);
const SKYLIGHT: Color32 = Color32::from_rgb(0x6F, 0x9C, 0xC0);
/// The colours of the teams' awnings, and of the crowd's shirts.
const TEAM_COLOURS: [Color32; 6] = [
    Color32::from_rgb(0xE0, 0x55, 0x4B),
    Color32::from_rgb(0x4C, 0x9F, 0xE0),
    Color32::from_rgb(0xF2, 0xC1, 0x4E),
    Color32::from_rgb(0xEE, 0xEE, 0xE8),
    Color32::from_rgb(0x58, 0xC2, 0x94),
    Color32::from_rgb(0xE8, 0x87, 0x3A),
];

/// The patches of one bay, of which the first covers all its ground.
pub(super) type Bay = Vec<Patch>;

/// Returns the pits along one side of the start straight.
pub(super) fn pits(verge: Verge<'_>, site: &Site) -> Vec<Bay> {
    let stations = START_STRAIGHT.step_by(BAY as usize);
    let straight = stations.filter(|&station| !is_bend(verge.track.curvature(station + 1)));
    let grounds = straight
        .filter_map(|station| verge.patch([station, station + BAY], |_| PIT_DEPTH, PIT_LANE));
    grounds.filter(|ground| site.is_free(ground, 1.0)).enumerate().map(pit_bay).collect()
}

/// Returns one bay of the pits: the wall, the lane, a box to stop in, and a garage. Each team has
/// two bays.
fn pit_bay((number, ground): (usize, Patch)) -> Bay {
    let team = TEAM_COLOURS[number / 2 % TEAM_COLOURS.len()];
    vec![
        ground,
        ground.part([0.0, 0.035], ALL_ALONG, ROOF),
        ground.part([0.22, 0.23], [0.2, 0.8], PAINT),
        ground.part([0.28, 0.44], [0.12, 0.88], YELLOW),
        ground.part([0.29, 0.43], [0.145, 0.855], PIT_LANE),
        ground.part([0.46, 0.5], ALL_ALONG, Color32::from_black_alpha(70)),
        ground.part([0.5, 1.0], ALL_ALONG, ROOF_SHADE),
        ground.part([0.5, 0.98], [0.02, 0.98], ROOF),
        ground.part([0.5, 0.6], [0.02, 0.98], team),
        ground.part([0.72, 0.86], [0.25, 0.75], SKYLIGHT),
    ]
}

/// Returns the stands on one side of the track: along the start straight, and behind some gravel.
pub(super) fn stands(run_off: &RunOff<'_>, site: &Site) -> Vec<Bay> {
    let lap = run_off.verge.track.stations.len() as i32;
    let has_view = |&station: &i32| {
        START_STRAIGHT.contains(&station)
            || (run_off.depth(station) == DEEPEST_GRAVEL && station / STAND_RUN % 2 == 0)
    };
    let bay = |station: i32| {
        let metres = |number| STAND_DEPTH.map(|depth| run_off.width(number) + depth);
        let ground = run_off.verge.patch([station, station + BAY], metres, TERRACE)?;
        site.is_free(&ground, 0.5).then(|| stand_bay(ground, Rng::new(station as u64)))
    };
    let first = START_STRAIGHT.start;
    (first..first + lap - 1).step_by(BAY as usize).filter(has_view).filter_map(bay).collect()
}

/// Returns one bay of a stand: rows of seats, most of them taken, and a striped roof behind.
fn stand_bay(ground: Patch, mut rng: Rng) -> Bay {
    let mut bay = vec![ground];
    let row_depth = SEATING / ROWS as f32;
    for row in 0..ROWS {
        let across = |shares: [f32; 2]| shares.map(|share| (row as f32 + share) * row_depth);
        bay.push(ground.part(across([0.8, 1.0]), ALL_ALONG, STEP));
        for seat in 0..SEATS {
            // The last place in each row is the aisle.
            let along = [0.25, 0.9].map(|share| (seat as f32 + share) / (SEATS + 1) as f32);
            if let Some(&shirt) = TEAM_COLOURS.get(rng.below(TEAM_COLOURS.len() + 1)) {
                bay.push(ground.part(across([0.18, 0.7]), along, shirt));
            }
        }
    }
    bay.push(ground.part([SEATING, 1.0], [0.0, 0.5], ROOF));
    bay.push(ground.part([SEATING, 1.0], [0.5, 1.0], ROOF_SHADE));
    bay
}
