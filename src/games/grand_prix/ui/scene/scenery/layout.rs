//! The laying out of all a track's scenery, and the painting of what is in view.

use egui::{Mesh, Painter};

use super::{
    buildings::{self, Bay},
    run_off::RunOff,
    shapes::{Patch, Verge},
    site::Site,
    trees::{self, Tree},
};
use crate::{
    engine::Vector,
    games::grand_prix::{
        rules::Track,
        ui::{camera::Camera, scene::geometry::add_quad},
    },
};

/// The metres outside the view within which a thing is still painted. Nothing is as large.
const VIEW_MARGIN: f32 = 30.0;

/// Everything that stands beside one track.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct Scenery {
    pub(super) gravel: Vec<Patch>,
    pub(super) barriers: Vec<Patch>,
    pub(super) pits: Vec<Bay>,
    pub(super) stands: Vec<Bay>,
    pub(super) trees: Vec<Tree>,
}

impl Scenery {
    /// Lays out a track's scenery. Each kind gets the ground that the kinds before it have left.
    pub fn new(track: &Track) -> Self {
        let mut site = Site::new(track);
        let run_offs = [1.0, -1.0].map(|side| RunOff::new(Verge { track, side }));
        let [right, left] =
            run_offs.each_ref().map(|run_off| buildings::pits(run_off.verge, &site));
        let pits = if left.len() > right.len() { left } else { right };
        take_bays(&mut site, &pits);

        let mut scenery = Self { pits, ..Self::default() };
        for run_off in &run_offs {
            for station in 0..track.stations.len() as i32 {
                scenery.gravel.extend(run_off.gravel(station, &site));
                scenery.barriers.extend(run_off.barrier(station, &site).into_iter().flatten());
            }
        }
        for patch in scenery.gravel.iter().chain(&scenery.barriers) {
            site.take(patch);
        }
        for run_off in &run_offs {
            let stands = buildings::stands(run_off, &site);
            take_bays(&mut site, &stands);
            scenery.stands.extend(stands);
        }
        for run_off in &run_offs {
            scenery.trees.extend(trees::plant(run_off, &mut site));
        }
        scenery
    }

    /// Paints what is in view. From far off, that is only the gravel.
    pub fn paint(&self, painter: &Painter, camera: Camera) {
        let view = painter.clip_rect().expand(VIEW_MARGIN * camera.scale);
        let is_in_view = |at: Vector| view.contains(camera.to_screen(at));
        let is_patch_in_view = |patch: &&Patch| is_in_view(patch.corners[0]);
        let mut patches: Vec<&Patch> = self.gravel.iter().filter(is_patch_in_view).collect();
        if camera.shows_detail() {
            patches.extend(self.barriers.iter().filter(is_patch_in_view));
            let bays = self.pits.iter().chain(&self.stands);
            patches.extend(bays.filter(|bay| is_in_view(bay[0].corners[0])).flatten());
        }
        let mut mesh = Mesh::default();
        for patch in patches {
            add_quad(&mut mesh, camera, patch.corners, patch.colour);
        }
        painter.add(mesh);
        for tree in self.trees.iter().filter(|tree| camera.shows_detail() && is_in_view(tree.at)) {
            tree.paint(painter, camera);
        }
    }
}

/// Takes the ground of some bays of a building.
fn take_bays(site: &mut Site, bays: &[Bay]) {
    for bay in bays {
        site.take(&bay[0]);
    }
}
