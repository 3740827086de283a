//! The map of the whole track, with its flags and its cars.
//!
//! A *station* is one of the track's cross-sections, which are about 4 m apart. Station 0 is on the
//! start line.

use egui::{Rect, Ui, Vec2};

use super::plate::paint_plate;
use crate::{
    games::grand_prix::{
        art::LIVERIES,
        rules::State,
        ui::{
            camera::Camera,
            palette::{PAINT, YELLOW},
        },
    },
    ui::{retro::DIM, shapes::to_color32},
};

/// The most straight lines that the track is drawn with.
const MOST_SEGMENTS: usize = 250;

/// Paints the map. The first car is drawn over the second.
pub(super) fn paint_map(ui: &Ui, rect: Rect, state: &State) {
    let painter = ui.painter();
    let track = &state.track;
    let camera = Camera::fitting(track.bounds(), paint_plate(ui, rect));
    let position = |station: i32| camera.to_screen(track.station(station).at);

    let count = track.stations.len() as i32;
    let stride = track.stations.len() / MOST_SEGMENTS + 1;
    for from in (0..count).step_by(stride) {
        let to = (from + stride as i32).min(count);
        let is_yellow = state.marshal.is_yellow(track.sector(from));
        let stroke = if is_yellow { (4.0, YELLOW) } else { (2.0, DIM) };
        painter.line_segment([position(from), position(to)], stroke);
    }
    let start = Rect::from_center_size(position(0), Vec2::splat(6.0));
    painter.rect_filled(start, 0, PAINT);
    for (car, livery) in state.cars.iter().zip(LIVERIES).rev() {
        painter.circle(camera.to_screen(car.at), 4.5, to_color32(livery), (1.0, PAINT));
    }
}
