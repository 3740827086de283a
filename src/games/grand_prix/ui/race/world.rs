//! The track and everything on it, as one view of a race shows them.
//!
//! The *ghost* is a recording of the best lap so far, which the driver races against.

use egui::{Color32, Painter};

use super::{chase::Motion, guide::Guide, skid_marks::SkidMarks};
use crate::{
    games::grand_prix::{
        analysis::{Ghost, GhostPose},
        art::LIVERIES,
        rules::State,
        ui::{
            camera::Camera,
            scene::{self, CarPose},
        },
    },
    ui::shapes::to_color32,
};

/// The opacity of the ghost.
const GHOST_OPACITY: f32 = 0.4;
/// The opacity of two cars while they pass through each other.
const INTANGIBLE_OPACITY: f32 = 0.6;

/// Everything that is drawn of the track and the cars in one frame of a race.
pub(super) struct World<'a> {
    pub state: &'a State,
    pub skid_marks: &'a SkidMarks,
    /// The source of the racing line and of the corners, once they are worked out.
    pub guide: Option<&'a Guide>,
    pub ghost: Option<&'a Ghost>,
    /// Whether the racing line is left out.
    pub hides_line: bool,
    /// The frame's timing, by which the cars are drawn between steps.
    pub motion: Motion,
}

impl World<'_> {
    /// Paints the view of the car at index `car`. The ghost is shown at that car's time into its
    /// lap.
    pub fn paint(&self, painter: &Painter, camera: Camera, car: usize) {
        let State { track, marshal, .. } = self.state;
        scene::paint_track(painter, camera, track, |sector| marshal.is_yellow(sector));
        self.skid_marks.paint(painter, camera);
        if let Some(guide) = self.guide {
            scene::paint_braking_boards(painter, camera, track, &guide.lap.corners);
            if !self.hides_line {
                scene::paint_racing_line(painter, camera, track, &guide.lap.line, &guide.lap.plan);
            }
        }
        if let Some(GhostPose { at, heading }) = self.ghost_pose(car) {
            let pose = CarPose { at, heading, steer: 0.0, brake: 0.0 };
            scene::paint_car(painter, camera, &pose, Color32::WHITE, GHOST_OPACITY);
        }
        self.paint_cars(painter, camera);
    }

    /// Returns the ghost's pose at the time that a car has spent on its lap, while that car races.
    fn ghost_pose(&self, car: usize) -> Option<GhostPose> {
        let state = self.state;
        if state.lights().is_some() || !state.is_racing(car) {
            return None;
        }
        let milliseconds = state.clock() - state.cars[car].timing.lap_start();
        self.ghost?.pose(milliseconds as f32 / 1000.0 - self.motion.lag)
    }

    /// Paints the cars that are racing, or all of them once the race is over.
    fn paint_cars(&self, painter: &Painter, camera: Camera) {
        let state = self.state;
        let is_see_through = state.is_intangible() && state.cars.len() == 2;
        let opacity = if is_see_through { INTANGIBLE_OPACITY } else { 1.0 };
        for (index, car) in state.cars.iter().enumerate() {
            if state.is_racing(index) || state.is_over() {
                let at = self.motion.position_of(car);
                let pose = CarPose { at, heading: car.heading, steer: car.steer, brake: car.brake };
                scene::paint_car(painter, camera, &pose, to_color32(LIVERIES[index]), opacity);
            }
        }
    }
}
