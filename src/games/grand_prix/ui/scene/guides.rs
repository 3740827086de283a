//! The driver's aids: the racing line, and the signs (*boards*) that count down the metres to a
//! corner.
//!
//! A *station* is one of the track's cross-sections, which are about 4 m apart. A *plan* gives the
//! ideal speed at each, and its *ceiling*: the most speed from which the corners ahead can be made.

use egui::{Align2, Color32, Painter, Rect, Stroke, StrokeKind, vec2};

use super::geometry::is_bend;
use crate::{
    games::grand_prix::{
        analysis::{IdealLap, Plan},
        rules::Track,
        ui::{
            camera::Camera,
            palette::{GREEN, PAINT, RED, YELLOW},
        },
    },
    ui::style::theme::{self, INK},
};

/// The speed in m/s that must be lost from one station to the next for it to count as braking.
const LEAST_BRAKING: f32 = 0.3;
/// The width of the racing line, in metres.
const LINE_WIDTH: f32 = 1.3;
/// The least width at which it is drawn, in points.
const LEAST_LINE_WIDTH: f32 = 3.0;
/// The length of a bar across it, in metres.
const BAR_LENGTH: f32 = 4.0;
/// The metres before a corner at which its boards stand.
const BOARD_DISTANCES: [u8; 3] = [50, 100, 150];
/// The most stations before a corner that are searched for the start of its bend.
const LONGEST_ENTRY: i32 = 60;
/// The number of stations just before a bend that are ignored when checking that no other bend lies
/// between it and a board.
const ENTRY_ALLOWANCE: i32 = 5;

/// What the driver should be doing on a stretch of the racing line.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    Accelerating,
    HoldingSpeed,
    Braking,
}

impl Phase {
    /// Returns the phase at the station at `index`.
    fn at(plan: &Plan, index: usize) -> Self {
        let speed_lost = plan.speed_lost(index);
        if speed_lost > LEAST_BRAKING {
            Self::Braking
        } else if speed_lost > 0.0 || plan.speeds[index] >= plan.ceilings[index] {
            Self::HoldingSpeed
        } else {
            Self::Accelerating
        }
    }

    fn colour(self) -> Color32 {
        match self {
            Self::Accelerating => GREEN,
            Self::HoldingSpeed => YELLOW,
            Self::Braking => RED,
        }
    }
}

/// Paints the racing line at some stations, in the colours of its phases and with bars across it
/// under braking.
pub(crate) fn paint_racing_line(
    painter: &Painter,
    camera: Camera,
    lap: &IdealLap,
    stations: &[i32],
) {
    let IdealLap { track, line, plan, .. } = lap;
    let width = (LINE_WIDTH * camera.scale).max(LEAST_LINE_WIDTH);
    let phase_at = |station: i32| Phase::at(plan, track.index(station));
    let point = |station: i32| camera.to_screen(line.points[track.index(station)]);
    for run in stations.chunk_by(|&a, &b| b == a + 1 && phase_at(a) == phase_at(b)) {
        let phase = phase_at(run[0]);
        let colour = phase.colour().gamma_multiply(0.8);
        let points = (run[0]..=run[run.len() - 1] + 1).map(point);
        painter.line(points.collect(), Stroke::new(width, colour));
        if phase != Phase::Braking || !camera.shows_detail() {
            continue;
        }
        for &station in run {
            let from = point(station);
            let across = (point(station + 1) - from).normalized().rot90();
            let half_bar = across * BAR_LENGTH / 2.0 * camera.scale;
            painter.line_segment([from - half_bar, from + half_bar], (0.6 * width, phase.colour()));
        }
    }
}

/// Paints boards with the metres to each of some corners, on the outside of the corner.
///
/// `corners` holds the indices of their stations. A board is left out if there is another bend
/// between it and its corner.
pub(crate) fn paint_braking_boards(
    painter: &Painter,
    camera: Camera,
    track: &Track,
    corners: &[usize],
) {
    let bends_at = |station: i32| is_bend(track.curvature(station));
    for &corner in corners {
        let corner = corner as i32;
        let entry = (corner - LONGEST_ENTRY..corner).rev().take_while(|&station| bends_at(station));
        let turn_in = entry.last().unwrap_or(corner);
        let outside = -track.curvature(corner).signum();
        for metres in BOARD_DISTANCES {
            let station = turn_in - track.station_at(metres.into());
            if !(station..turn_in - ENTRY_ALLOWANCE).any(bends_at) {
                paint_board(painter, camera, track, station, outside, metres);
            }
        }
    }
}

/// Paints a board that reads `metres` beside the station `number`. `side` is -1 for the driver's
/// left, and 1 for the right.
fn paint_board(
    painter: &Painter,
    camera: Camera,
    track: &Track,
    number: i32,
    side: f32,
    metres: u8,
) {
    let station = track.station(number);
    let text_size = (2.6 * camera.scale).clamp(11.0, 18.0).round();
    let distance = station.half_width + 3.0 + 1.2 * text_size / camera.scale;
    let centre = camera.to_screen(station.beside(side * distance));
    let board = Rect::from_center_size(centre, vec2(2.3, 1.35) * text_size);
    painter.rect(board, 2, PAINT, (1.0, INK), StrokeKind::Outside);
    painter.text(board.center(), Align2::CENTER_CENTER, metres, theme::strong(text_size), INK);
}
