//! The geometry that the parts of the scene share.
//!
//! A *station* is one of the track's cross-sections, which are about 4 m apart.

use egui::{Color32, Mesh, Painter};

use crate::{
    engine::Vector,
    games::grand_prix::{rules::Track, ui::camera::Camera},
};

/// The radius in metres below which the track counts as a bend, and has kerbs.
const BEND_RADIUS: f32 = 170.0;
/// The metres outside the view within which a station is still drawn, for what lies beside it.
const VIEW_MARGIN: f32 = 45.0;

/// Adds a quadrilateral to a mesh. Its corners are points of the world, in order round it.
pub(super) fn add_quad(mesh: &mut Mesh, camera: Camera, corners: [Vector; 4], colour: Color32) {
    let first = mesh.vertices.len() as u32;
    for corner in corners {
        mesh.colored_vertex(camera.to_screen(corner), colour);
    }
    mesh.add_triangle(first, first + 1, first + 2);
    mesh.add_triangle(first, first + 2, first + 3);
}

/// Returns the stations that are in view or near it, in order.
pub(super) fn visible_stations(painter: &Painter, camera: Camera, track: &Track) -> Vec<i32> {
    let view = painter.clip_rect().expand(VIEW_MARGIN * camera.scale);
    (0..track.stations.len() as i32)
        .filter(|&station| view.contains(camera.to_screen(track.station(station).at)))
        .collect()
}

/// Returns whether a curvature, in 1/m, is tight enough to count as a bend.
pub(super) fn is_bend(curvature: f32) -> bool {
    curvature.abs() > 1.0 / BEND_RADIUS
}
