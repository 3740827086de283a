//! The marks that sliding tyres leave on the track.

use std::collections::VecDeque;

use egui::{Color32, Painter, Stroke};

use crate::{
    engine::{TICKS_PER_SECOND, Vector},
    games::grand_prix::{
        rules::{Car, State},
        ui::{camera::Camera, scene::Layer},
    },
};

/// The share of the tyres' grip that a car must ask for to be shown as sliding. It is over 1, so
/// that a slight slide is not shown.
const SLIDING_DEMAND: f32 = 1.07;
/// The speed in m/s above which a sliding car leaves marks.
const LEAST_SPEED: f32 = 3.0;
/// The most marks that are kept.
const MOST_MARKS: usize = 500;
/// The metres from a car's middle back to its rear axle.
const REAR_AXLE: f32 = 1.6;
/// The metres from the middle of that axle to each wheel.
const WHEEL_OFFSET: f32 = 0.8;
/// The width of a mark, in metres.
const MARK_WIDTH: f32 = 0.35;

/// Returns whether a car asks so much of its tyres that it is shown as sliding.
pub(super) fn is_sliding(car: &Car) -> bool {
    car.demand > SLIDING_DEMAND
}

/// The skid mark that one wheel left in one frame.
struct Mark {
    /// The step that left it.
    step: u32,
    /// The number of the station, or cross-section of the track, that it is at.
    station: i32,
    /// Its two ends, in metres.
    ends: [Vector; 2],
}

/// The latest marks, the oldest first.
#[derive(Default)]
pub(super) struct SkidMarks {
    marks: VecDeque<Mark>,
}

impl SkidMarks {
    /// Removes the marks that were left after a step, as when the race is rewound.
    pub fn forget_after(&mut self, step: u32) {
        self.marks.retain(|mark| mark.step <= step);
    }

    /// Adds the marks that the sliding cars have left in the last `steps` steps.
    pub fn add(&mut self, state: &State, steps: u32) {
        let seconds = steps as f32 / TICKS_PER_SECOND as f32;
        for car in state.cars.iter().filter(|car| is_sliding(car) && car.speed > LEAST_SPEED) {
            for side in [-WHEEL_OFFSET, WHEEL_OFFSET] {
                let wheel = car.at - car.heading * REAR_AXLE + car.heading.perpendicular() * side;
                let ends = [wheel, wheel - car.velocity() * seconds];
                self.marks.push_back(Mark { step: state.ticks, station: car.station, ends });
            }
        }
        let excess = self.marks.len().saturating_sub(MOST_MARKS);
        self.marks.drain(..excess);
    }

    /// Paints the marks that are on one layer of the track.
    pub fn paint(&self, painter: &Painter, camera: Camera, layer: &Layer) {
        let stroke = Stroke::new(MARK_WIDTH * camera.scale, Color32::from_black_alpha(90));
        for mark in self.marks.iter().filter(|mark| layer.holds(mark.station)) {
            painter.line_segment(mark.ends.map(|end| camera.to_screen(end)), stroke);
        }
    }
}
