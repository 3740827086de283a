//! The track's surface, and the lines that are painted on it.
//!
//! A *station* is one of the track's cross-sections, which are about 4 m apart. A `stations`
//! parameter holds the numbers of those in or near the view.

use egui::{Color32, Mesh, Painter, Shape, Stroke};

use super::{
    geometry::{add_quad, is_bend, visible_stations},
    grounds::paint_grounds,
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

/// The colour of the gravel on the outside of a bend.
const GRAVEL: Color32 = Color32::from_rgb(0xB9, 0xA5, 0x7A);
/// The width of that gravel, in metres.
const GRAVEL_WIDTH: f32 = 9.0;
/// The number of stations in each band of lighter or darker tarmac.
const STATIONS_PER_BAND: i32 = 3;
/// The number of the start line's squares from the centre line to each edge.
const SQUARES_TO_EDGE: u8 = 5;

/// Fills the view with the track and the ground round it. `is_yellow` says, given the index of a
/// sector (one of the three parts of a lap), whether it has a yellow warning flag out.
pub(crate) fn paint_track(
    painter: &Painter,
    camera: Camera,
    track: &Track,
    is_yellow: impl Fn(usize) -> bool,
) {
    painter.rect_filled(painter.clip_rect(), 0, to_color32(GRASS));
    let stations = visible_stations(painter, camera, track);
    if camera.shows_detail() {
        paint_grounds(painter, camera, track, &stations);
    }
    paint_surface(painter, camera, track, &stations);
    paint_edges(painter, camera, track, &stations, is_yellow);
    paint_sector_lines(painter, camera, track);
    paint_start_line(painter, camera, track);
}

/// Paints the gravel, the verges and the tarmac. Each is one layer, so tarmac is never covered.
fn paint_surface(painter: &Painter, camera: Camera, track: &Track, stations: &[i32]) {
    let mut gravel = Mesh::default();
    let mut verges = Mesh::default();
    let mut tarmac = Mesh::default();
    for &station in stations {
        let near = track.station(station);
        let far = track.station(station + 1);
        // The track up to the next station, widened by some metres on each side.
        let widened = |left: f32, right: f32| {
            [
                near.beside(-near.half_width - left),
                near.beside(near.half_width + right),
                far.beside(far.half_width + right),
                far.beside(-far.half_width - left),
            ]
        };
        let curvature = track.curvature(station);
        if is_bend(curvature) {
            let turns_right = curvature > 0.0;
            let run_off =
                if turns_right { widened(GRAVEL_WIDTH, 0.0) } else { widened(0.0, GRAVEL_WIDTH) };
            add_quad(&mut gravel, camera, run_off, GRAVEL);
        }
        add_quad(&mut verges, camera, widened(KERB, KERB), verge_colour(station, curvature));
        add_quad(&mut tarmac, camera, widened(0.0, 0.0), tarmac_colour(station));
    }
    painter.extend([gravel, verges, tarmac].map(Shape::mesh));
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

/// Paints a line across the track between each sector and the next.
fn paint_sector_lines(painter: &Painter, camera: Camera, track: &Track) {
    let stroke = Stroke::new((0.4 * camera.scale).max(1.0), PAINT);
    for &end in &track.sector_ends[..SECTORS - 1] {
        let station = track.station(track.station_at(end));
        let edges = [-station.half_width, station.half_width];
        painter.line_segment(edges.map(|edge| camera.to_screen(station.beside(edge))), stroke);
    }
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
