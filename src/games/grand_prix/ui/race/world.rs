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
            scene::{self, CarPose, Layer},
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
    /// The source of the racing line, the corners and the scenery, once they are worked out.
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
        scene::paint_grounds(painter, camera, self.guide.map(|guide| &guide.scenery));
        for layer in Layer::in_view(painter, camera, &self.state.track) {
            self.paint_layer(painter, camera, &layer, car);
        }
        if let Some(Guide { lap, .. }) = self.guide {
            scene::paint_braking_boards(painter, camera, &lap.track, &lap.corners);
        }
    }

    /// Paints one layer of the track and what is on it, in the view of the car at index `car`.
    fn paint_layer(&self, painter: &Painter, camera: Camera, layer: &Layer, car: usize) {
        let State { track, marshal, .. } = self.state;
        scene::paint_road(painter, camera, track, layer, |sector| marshal.is_yellow(sector));
        self.skid_marks.paint(painter, camera, layer);
        if let Some(guide) = self.guide.filter(|_| !self.hides_line) {
            scene::paint_racing_line(painter, camera, &guide.lap, &layer.stations);
        }
        if let Some(GhostPose { at, heading, distance }) = self.ghost_pose(car)
            && layer.holds(track.station_at(distance))
        {
            let pose = CarPose { at, heading, steer: 0.0, brake: 0.0 };
            scene::paint_car(painter, camera, &pose, Color32::WHITE, GHOST_OPACITY);
        }
        self.paint_cars(painter, camera, layer);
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

    /// Paints the cars on a layer that are racing, or all of them once the race is over.
    fn paint_cars(&self, painter: &Painter, camera: Camera, layer: &Layer) {
        let state = self.state;
        let is_see_through = state.is_intangible() && state.cars.len() == 2;
        let opacity = if is_see_through { INTANGIBLE_OPACITY } else { 1.0 };
        for (index, car) in state.cars.iter().enumerate() {
            if (state.is_racing(index) || state.is_over()) && layer.holds(car.station) {
                let at = self.motion.position_of(car);
                let pose = CarPose { at, heading: car.heading, steer: car.steer, brake: car.brake };
                scene::paint_car(painter, camera, &pose, to_color32(LIVERIES[index]), opacity);
            }
        }
    }
}
