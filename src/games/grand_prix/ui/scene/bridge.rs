//! What sets a bridge apart from the rest of the track: its shadow, its slab and its parapets.
//!
//! A *station* is one of the track's cross-sections, which are about 4 m apart. A *deck* is the
//! stretch of track that is on a bridge.

use egui::{Color32, Mesh, Painter, Pos2};

use super::geometry::{add_quad, road_piece};
use crate::{
    games::grand_prix::{
        art::CONCRETE,
        rules::{KERB, Stretch, Track},
        ui::camera::Camera,
    },
    ui::{shapes::to_color32, style::theme::INK},
};

/// The metres from the edge of the tarmac to the middle of a parapet.
const PARAPET_OFFSET: f32 = KERB + 1.0;
/// The thickness of a parapet, in metres.
const PARAPET_WIDTH: f32 = 0.9;
/// The metres from the edge of the tarmac to the edges of the shadows, which overlap to look soft.
const SHADOW_REACHES: [f32; 3] = [7.0, 5.5, 4.0];
/// The colour of the slab between the tarmac and the parapets.
const SLAB: Color32 = Color32::from_rgb(0x7D, 0x82, 0x8B);

/// Paints what lies beneath a deck's tarmac at some stations: its shadow and its slab.
pub(super) fn paint_slab(painter: &Painter, camera: Camera, track: &Track, stations: &[i32]) {
    let shadows = SHADOW_REACHES.map(|reach| (reach, Color32::from_black_alpha(46)));
    let mut mesh = Mesh::default();
    for (widening, colour) in shadows.into_iter().chain([(PARAPET_OFFSET, SLAB)]) {
        for &station in stations {
            add_quad(&mut mesh, camera, road_piece(track, station, widening), colour);
        }
    }
    painter.add(mesh);
}

/// Paints the walls along a deck with their posts, and the joints across its ends.
pub(super) fn paint_parapets(painter: &Painter, camera: Camera, track: &Track, deck: Stretch) {
    let (first, last) = deck.stations().into_inner();
    let [left, right] = [-1.0, 1.0].map(|side: f32| -> Vec<Pos2> {
        let stations = (first..=last + 1).map(|number| track.station(number));
        let wall =
            stations.map(|station| station.beside(side * (station.half_width + PARAPET_OFFSET)));
        wall.map(|at| camera.to_screen(at)).collect()
    });
    let width = (PARAPET_WIDTH * camera.scale).max(2.0);
    for end in [0, left.len() - 1] {
        painter.line_segment([left[end], right[end]], (0.3 * width, INK.gamma_multiply(0.6)));
    }
    for wall in [left, right] {
        painter.line(wall.clone(), (width + 2.0, INK));
        painter.line(wall.clone(), (width, to_color32(CONCRETE)));
        for post in wall.into_iter().filter(|_| camera.shows_detail()) {
            painter.circle(post, 0.7 * width, to_color32(CONCRETE), (1.0, INK));
        }
    }
}
