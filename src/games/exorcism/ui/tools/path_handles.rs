//! The handles by which the selected ghost's path is dragged.
//!
//! A *corner* is a cell at which the path begins, ends or turns, or at which the ghost stops. A
//! *stretch* is the straight walk between two corners. Every corner and stretch has a handle, and a
//! [`Grip`] says which one is taken. A [`Trail`] is a ghost's path as marks on the room.

use std::{collections::HashSet, sync::Arc};

use egui::{Color32, Pos2, Rect, StrokeKind, Vec2};

use crate::{
    games::exorcism::{
        rules::reroute::{Corner, Grip, corners},
        ui::{drawing::marks_in_view, trail::Trail},
    },
    grid::{Area, Cell, Mask},
    ui::canvas::{Scene, Spot},
};

/// The least side of a cell at which handles are drawn, in points.
const MIN_CELL_WITH_HANDLES: f32 = 8.0;
/// The greatest distance, in cells, from the middle of a one-step stretch at which a press takes
/// the stretch and not a corner.
const MIDDLE_REACH: f32 = 0.22;

/// The corners of one trail, and its stretches.
pub(super) struct PathHandles {
    trail: Arc<Trail>,
    pub corners: Vec<Corner>,
    /// The stretches, each once however often it is walked.
    stretches: Vec<Area>,
    /// The cells whose handles are drawn as hollow frames, so as not to hide a ghost or a shot: the
    /// start, and those where the ghost stops.
    framed: Mask,
}

impl PathHandles {
    /// Returns the handles of a trail. `kept` holds them until the trail changes.
    pub fn cached<'a>(kept: &'a mut Option<Self>, trail: &Arc<Trail>) -> &'a Self {
        kept.take_if(|kept| !Arc::ptr_eq(&kept.trail, trail));
        kept.get_or_insert_with(|| {
            let corners = corners(&trail.tape);
            let mut seen = HashSet::new();
            let is_new =
                |area: &Area| seen.insert([area.min.x, area.min.y, area.max.x, area.max.y]);
            let stretches = corners.windows(2).map(stretch_between).filter(is_new).collect();
            let stops = corners.iter().filter(|corner| !corner.stop.is_empty());
            let cells = stops.map(|corner| corner.at).chain([trail.tape.home()]);
            let framed = Mask::from_areas(trail.walked.size(), cells.map(Area::from_cell));
            Self { trail: Arc::clone(trail), corners, stretches, framed }
        })
    }

    /// Returns the handle at a place, if there is one. Where the path passes more than once, it
    /// takes the visit nearest in time to the action with the index `near`. A path that goes
    /// nowhere has no handles.
    pub fn grip_at(&self, spot: Spot, near: usize) -> Option<Grip> {
        if self.stretches.is_empty() {
            return None;
        }
        let stretch_where = |is_hit: &dyn Fn(Area) -> bool| {
            let pairs = self.corners.windows(2).enumerate();
            let hits = pairs.filter(|(_, pair)| is_hit(stretch_between(pair)));
            let nearest =
                hits.min_by_key(|(_, pair)| gap(near, pair[0].stop.end, pair[1].stop.start));
            nearest.map(|(index, _)| Grip::Stretch(index))
        };
        let corner = || {
            let hits = self.corners.iter().enumerate().filter(|(_, corner)| corner.at == spot.cell);
            let nearest =
                hits.min_by_key(|(_, corner)| gap(near, corner.stop.start, corner.stop.end));
            nearest.map(|(index, _)| Grip::Corner(index))
        };
        // A stretch of one step has no cell of its own, so its handle lies on the corners' cells.
        let is_on_short_middle = |stretch: Area| {
            stretch.size().cell_count() == 2
                && middle_of(stretch).distance(spot.exact) <= MIDDLE_REACH
        };
        stretch_where(&is_on_short_middle)
            .or_else(corner)
            .or_else(|| stretch_where(&|stretch| stretch.contains(spot.cell)))
    }

    /// Draws a square on each corner and a ring on the middle of each stretch, unless they would be
    /// too small or too many.
    pub fn draw(&self, scene: &Scene) {
        if scene.view.cell_size < MIN_CELL_WITH_HANDLES {
            return;
        }
        let colours = scene.colours;
        for stretch in marks_in_view(scene, &self.stretches, |stretch| stretch).unwrap_or_default()
        {
            let middle = scene.view.screen_pos(middle_of(stretch));
            scene.painter.circle(
                middle,
                handle_side(scene) * 0.4,
                colours.panel,
                (1.5, colours.text),
            );
            for cell in [stretch.min, stretch.max] {
                if self.framed.contains(cell) {
                    draw_frame(scene, cell, colours.text);
                } else {
                    draw_square(scene, cell);
                }
            }
        }
    }
}

/// Draws a corner's handle as a small solid square.
fn draw_square(scene: &Scene, cell: Cell) {
    let colours = scene.colours;
    let square = Rect::from_center_size(scene.view.centre(cell), Vec2::splat(handle_side(scene)));
    scene.painter.rect(square, 2, colours.text, (1.5, colours.panel), StrokeKind::Outside);
}

/// Draws a corner's handle as a frame round what is on its cell.
pub(super) fn draw_frame(scene: &Scene, cell: Cell, colour: Color32) {
    let side = (scene.view.cell_size * 0.72).max(8.0);
    scene.draw_outline(
        Rect::from_center_size(scene.view.centre(cell), Vec2::splat(side)),
        2.0,
        colour,
    );
}

/// Returns the side of a solid handle, in points.
fn handle_side(scene: &Scene) -> f32 {
    (scene.view.cell_size * 0.24).clamp(5.0, 11.0)
}

/// Returns the cells of the stretch between a pair of corners.
fn stretch_between(pair: &[Corner]) -> Area {
    Area::spanning(pair[0].at, pair[1].at)
}

/// Returns the middle of a stretch, measured in cells.
fn middle_of(stretch: Area) -> Pos2 {
    Spot::from(stretch.min).exact.lerp(Spot::from(stretch.max).exact, 0.5)
}

/// Returns how far a number is from the range `first..=last`.
fn gap(number: usize, first: usize, last: usize) -> usize {
    number.abs_diff(number.clamp(first, last))
}
