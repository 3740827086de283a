//! The track's surface, and the lines that are painted on it.
//!
//! A *station* is one of the track's cross-sections, which are about 4 m apart. A `stations`
//! parameter holds the numbers of those in or near the view.

use egui::{Color32, Mesh, Painter, Shape, Stroke};

use super::{
    bridge::{paint_parapets, paint_slab},
    geometry::{add_quad, is_bend, road_piece},
    layer::Layer,
};
use crate::{
    games::grand_prix::{
        art::{GRASS, TARMAC},
        rules::{KERB, SECTORS, Track},
        ui::{
            camera::Camera,
            palette::{PAINT, RED, YELLOW},
        },
    },
    ui::{shapes::to_color32, style::theme::INK},
};

/// The number of stations in each band of lighter or darker tarmac.
const STATIONS_PER_BAND: i32 = 3;
/// The number of the start line's squares from the centre line to each edge.
const SQUARES_TO_EDGE: u8 = 5;

/// Paints one layer of the track. `is_yellow` says, given the index of a sector (one of the three
/// parts of a lap), whether it has a yellow warning flag out.
pub(crate) fn paint_road(
    painter: &Painter,
    camera: Camera,
    track: &Track,
    layer: &Layer,
    is_yellow: impl Fn(usize) -> bool,
) {
    if layer.deck.is_some() {
        paint_slab(painter, camera, track, &layer.stations);
    }
    paint_surface(painter, camera, track, layer);
    paint_edges(painter, camera, track, &layer.stations, is_yellow);
    for &end in &track.sector_ends[..SECTORS - 1] {
        let station = track.station_at(end);
        if layer.holds(station) {
            paint_sector_line(painter, camera, track, station);
        }
    }
    if layer.holds(0) {
        paint_start_line(painter, camera, track);
    }
    if let Some(deck) = layer.deck {
        paint_parapets(painter, camera, track, deck);
    }
}

/// Paints the verges and then the tarmac, so that tarmac is never covered. A bridge has no grass.
fn paint_surface(painter: &Painter, camera: Camera, track: &Track, layer: &Layer) {
    let mut verges = Mesh::default();
    let mut tarmac = Mesh::default();
    for &station in &layer.stations {
        let curvature = track.curvature(station);
        if layer.deck.is_none() || is_bend(curvature) {
            let colour = verge_colour(station, curvature);
            add_quad(&mut verges, camera, road_piece(track, station, KERB), colour);
        }
        add_quad(&mut tarmac, camera, road_piece(track, station, 0.0), tarmac_colour(station));
    }
    painter.extend([verges, tarmac].map(Shape::mesh));
}

/// Returns the colour beside the tarmac: a striped kerb in a bend, and pale grass elsewhere.
fn verge_colour(station: i32, curvature: f32) -> Color32 {
    if !is_bend(curvature) {
        to_color32(GRASS).lerp_to_gamma(PAINT, 0.16)
    } else if station % 2 == 0 {
        RED
    } else {
        PAINT
    }
}

/// Returns the colour of the tarmac, which has faint bands across it.
fn tarmac_colour(station: i32) -> Color32 {
    let darkening = if station / STATIONS_PER_BAND % 2 == 0 { 0.0 } else { 0.04 };
    to_color32(TARMAC).lerp_to_gamma(Color32::BLACK, darkening)
}

/// Paints the lines along both edges. They are thick and yellow in a sector that has a flag out.
fn paint_edges(
    painter: &Painter,
    camera: Camera,
    track: &Track,
    stations: &[i32],
    is_yellow: impl Fn(usize) -> bool,
) {
    let continues = |&a: &i32, &b: &i32| b == a + 1 && track.sector(a) == track.sector(b);
    for run in stations.chunk_by(continues) {
        let first = run[0];
        let last = run[run.len() - 1];
        let stroke = if is_yellow(track.sector(first)) {
            Stroke::new((0.9 * camera.scale).max(2.0), YELLOW)
        } else {
            Stroke::new((0.3 * camera.scale).max(1.0), PAINT)
        };
        for side in [-1.0, 1.0] {
            let edge = (first..=last + 1)
                .map(|number| track.station(number))
                .map(|station| camera.to_screen(station.beside(side * station.half_width)));
            painter.line(edge.collect(), stroke);
        }
    }
}

/// Paints the line across the track at the station where a sector ends.
fn paint_sector_line(painter: &Painter, camera: Camera, track: &Track, number: i32) {
    let stroke = Stroke::new((0.4 * camera.scale).max(1.0), PAINT);
    let station = track.station(number);
    let edges = [-station.half_width, station.half_width];
    painter.line_segment(edges.map(|edge| camera.to_screen(station.beside(edge))), stroke);
}

/// Paints the start line, as two rows of chequers.
fn paint_start_line(painter: &Painter, camera: Camera, track: &Track) {
    let start = track.station(0);
    let size = start.half_width / f32::from(SQUARES_TO_EDGE);
    let mut chequers = Mesh::default();
    for column in 0..2 * SQUARES_TO_EDGE {
        for row in 0..2 {
            let across = f32::from(column) - f32::from(SQUARES_TO_EDGE);
            let along = f32::from(row) - 1.0;
            let corner = |x: f32, y: f32| {
                start.beside((across + x) * size) + start.ahead * ((along + y) * size)
            };
            let corners = [corner(0.0, 0.0), corner(1.0, 0.0), corner(1.0, 1.0), corner(0.0, 1.0)];
            let fill = if (column + row) % 2 == 0 { PAINT } else { INK };
            add_quad(&mut chequers, camera, corners, fill);
        }
    }
    painter.add(chequers);
}
