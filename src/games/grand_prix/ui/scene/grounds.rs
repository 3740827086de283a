//! The mown stripes and the trees beside the track, which give a sense of speed.
//!
//! A *station* is one of the track's cross-sections, which are about 4 m apart.

use egui::{Color32, Mesh, Painter, Vec2};

use super::geometry::add_quad;
use crate::{
    engine::{Rng, vector},
    games::grand_prix::{rules::Track, ui::camera::Camera},
};

/// The metres from one dark stripe to the next, along the x axis.
const STRIPE_PERIOD: f32 = 56.0;
/// The width of a dark stripe along the x axis, in metres.
const STRIPE_WIDTH: f32 = STRIPE_PERIOD / 2.0;
/// The number of stations from one tree to the next.
const STATIONS_PER_TREE: i32 = 4;
/// The most trees in view. Only a tangled track has stations for more.
const MOST_TREES: usize = 600;
/// The least metres from the edge of the tarmac to a tree.
const TREE_CLEARANCE: f32 = 16.0;
/// The depth of the belt in which the trees stand, in metres.
const TREE_BELT: usize = 22;
/// The colour of a tree's crown.
const FOLIAGE: Color32 = Color32::from_rgb(0x21, 0x52, 0x30);
/// The colour of the side of the crown that faces the sun.
const SUNLIT_FOLIAGE: Color32 = Color32::from_rgb(0x2F, 0x78, 0x42);

/// Paints the stripes all over the view, and the trees beside some stations.
pub(super) fn paint_grounds(painter: &Painter, camera: Camera, track: &Track, stations: &[i32]) {
    paint_stripes(painter, camera);
    let with_trees = stations.iter().filter(|&station| station % STATIONS_PER_TREE == 0);
    for &station in with_trees.take(MOST_TREES) {
        paint_tree(painter, camera, track, station);
    }
}

/// Paints diagonal stripes, along each of which x + y is constant.
fn paint_stripes(painter: &Painter, camera: Camera) {
    let view = painter.clip_rect();
    let middle = camera.to_world(view.center());
    let radius = view.size().length() / 2.0 / camera.scale;
    let first = ((middle.x + middle.y - 1.5 * radius) / STRIPE_PERIOD) as i32 - 1;
    let last = ((middle.x + middle.y + 1.5 * radius) / STRIPE_PERIOD) as i32;
    let mut mesh = Mesh::default();
    for stripe in first..=last {
        let corner = |across: f32, along: f32| {
            vector(STRIPE_PERIOD * stripe as f32 + across - middle.y - along, middle.y + along)
        };
        let corners = [
            corner(0.0, -radius),
            corner(STRIPE_WIDTH, -radius),
            corner(STRIPE_WIDTH, radius),
            corner(0.0, radius),
        ];
        add_quad(&mut mesh, camera, corners, Color32::from_black_alpha(12));
    }
    painter.add(mesh);
}

/// Paints a station's tree. The station seeds its position and size, so it is the same every frame.
fn paint_tree(painter: &Painter, camera: Camera, track: &Track, number: i32) {
    let station = track.station(number);
    let mut rng = Rng::new(number as u64);
    let distance = station.half_width + TREE_CLEARANCE + rng.below(TREE_BELT) as f32;
    let offset = if rng.below(2) == 0 { -distance } else { distance };
    let radius = (2.2 + rng.below(20) as f32 / 10.0) * camera.scale;

    let crown = camera.to_screen(station.beside(offset));
    let shadow = crown + Vec2::splat(radius * 0.3);
    let highlight = crown - Vec2::splat(radius * 0.22);
    painter.circle_filled(shadow, radius, Color32::from_black_alpha(45));
    painter.circle_filled(crown, radius, FOLIAGE);
    painter.circle_filled(highlight, radius * 0.6, SUNLIT_FOLIAGE);
}
