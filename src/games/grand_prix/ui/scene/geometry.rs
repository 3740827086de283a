//! The geometry that the parts of the scene share.
//!
//! A *station* is one of the track's cross-sections, which are about 4 m apart.

use std::collections::HashMap;

use egui::{Color32, Mesh, Painter};

use crate::{
    engine::Vector,
    games::grand_prix::{rules::Track, ui::camera::Camera},
};

/// The radius in metres below which the track counts as a bend, and has kerbs.
const BEND_RADIUS: f32 = 170.0;
/// The metres outside the view within which a station is still drawn, for the track's width.
const VIEW_MARGIN: f32 = 30.0;
/// The side of a *patch*, in metres: a square of ground in which stations are counted, to limit the
/// drawing where a track is tangled. One stretch of track has up to three stations in a patch.
const PATCH_SIDE: f32 = 8.0;
/// The most stations that are drawn in one patch.
const MOST_IN_PATCH: usize = 12;

/// Adds a quadrilateral to a mesh. Its corners are points of the world, in order round it.
pub(super) fn add_quad(mesh: &mut Mesh, camera: Camera, corners: [Vector; 4], colour: Color32) {
    let first = mesh.vertices.len() as u32;
    for corner in corners {
        mesh.colored_vertex(camera.to_screen(corner), colour);
    }
    mesh.add_triangle(first, first + 1, first + 2);
    mesh.add_triangle(first, first + 2, first + 3);
}

/// Returns the corners of the ground from one station to a later one, between two distances to the
/// right of the centre line. `offsets` gives those distances at a station.
pub(super) fn band(
    track: &Track,
    [near, far]: [i32; 2],
    offsets: impl Fn(i32) -> [f32; 2],
) -> [Vector; 4] {
    let [near_ends, far_ends] = [near, far]
        .map(|number| offsets(number).map(|offset| track.station(number).beside(offset)));
    [near_ends[0], near_ends[1], far_ends[1], far_ends[0]]
}

/// Returns the corners of the track from a station to the next, widened by some metres on each side.
pub(super) fn road_piece(track: &Track, station: i32, widening: f32) -> [Vector; 4] {
    band(track, [station, station + 1], |number| {
        let edge = track.station(number).half_width + widening;
        [-edge, edge]
    })
}

/// Returns the stations that are in view or near it, in order.
///
/// Where a tangled track piles them up, it leaves out those that would only paint over the others.
pub(crate) fn visible_stations(painter: &Painter, camera: Camera, track: &Track) -> Vec<i32> {
    let view = painter.clip_rect().expand(VIEW_MARGIN * camera.scale);
    let mut counts: HashMap<[i32; 2], usize> = HashMap::new();
    let mut visible = Vec::new();
    for (station, number) in track.stations.iter().zip(0..) {
        if view.contains(camera.to_screen(station.at)) {
            let patch = [station.at.x, station.at.y].map(|at| (at / PATCH_SIDE).floor() as i32);
            let count = counts.entry(patch).or_default();
            *count += 1;
            if *count <= MOST_IN_PATCH {
                visible.push(number);
            }
        }
    }
    visible
}

/// Returns whether a curvature, in 1/m, is tight enough to count as a bend.
pub(super) fn is_bend(curvature: f32) -> bool {
    curvature.abs() > 1.0 / BEND_RADIUS
}
