//! The trees, which stand in copses beyond the barriers.
//!
//! A *station* is one of the track's cross-sections, which are about 4 m apart.

use egui::{Color32, Painter, Vec2};

use super::{run_off::RunOff, site::Site};
use crate::{
    engine::{Rng, Vector},
    games::grand_prix::ui::camera::Camera,
};

/// The number of stations in a row whose trees are equally dense.
const COPSE_STATIONS: i32 = 9;
/// The most trees that are tried for one station.
const MOST_TRIES: usize = 3;
/// The least metres from the barrier to a tree's trunk.
const CLEARANCE: f32 = 7.0;
/// The depth of the belt in which the trees stand, in metres.
const BELT: usize = 45;
/// The colours of each kind of tree's crown, in the shade and in the sun.
const FOLIAGE: [[Color32; 2]; 3] = [
    [Color32::from_rgb(0x21, 0x52, 0x30), Color32::from_rgb(0x2F, 0x78, 0x42)],
    [Color32::from_rgb(0x1B, 0x46, 0x33), Color32::from_rgb(0x27, 0x63, 0x47)],
    [Color32::from_rgb(0x45, 0x6B, 0x28), Color32::from_rgb(0x68, 0x92, 0x38)],
];

/// A tree, as its crown is seen from above.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Tree {
    pub at: Vector,
    /// The radius of its crown, in metres.
    pub radius: f32,
    foliage: [Color32; 2],
}

impl Tree {
    pub fn paint(&self, painter: &Painter, camera: Camera) {
        let [shaded, sunlit] = self.foliage;
        let radius = self.radius * camera.scale;
        let crown = camera.to_screen(self.at);
        let towards_shade = |share: f32| crown + Vec2::splat(share * radius);
        painter.circle_filled(towards_shade(0.25), radius, Color32::from_black_alpha(50));
        painter.circle_filled(crown, radius, shaded);
        painter.circle_filled(towards_shade(-0.2), radius * 0.62, sunlit);
    }
}

/// Returns the trees along one side of a track, and takes their ground.
pub(super) fn plant(run_off: &RunOff<'_>, site: &mut Site) -> Vec<Tree> {
    let side = run_off.verge.side;
    let seed = u64::from(side > 0.0);
    let mut rng = Rng::new(seed);
    let mut trees = Vec::new();
    for (station, number) in run_off.verge.track.stations.iter().zip(0..) {
        let tries = Rng::stream(seed, (number / COPSE_STATIONS) as u64).below(MOST_TRIES + 1);
        for _ in 0..tries {
            let beyond = run_off.width(number) + CLEARANCE + rng.below(BELT) as f32;
            let tree = Tree {
                at: station.beside(side * (station.half_width + beyond)),
                radius: 2.2 + rng.below(22) as f32 / 10.0,
                foliage: FOLIAGE[rng.below(FOLIAGE.len())],
            };
            if site.is_disc_free(tree.at, tree.radius + 1.0) {
                // Less than the whole crown is taken, so that neighbours grow together.
                site.take_disc(tree.at, 0.2 * tree.radius);
                trees.push(tree);
            }
        }
    }
    trees
}
