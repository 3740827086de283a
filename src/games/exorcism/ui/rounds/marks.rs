//! A walk as marks on the room: a player's route, or the path of the ghost that replays it.
//!
//! A ghost's *track* is its walk on the way out, which is the route of the player whom it replays.

use std::collections::{HashMap, HashSet};

use egui::{Align2, Color32, Shape, vec2};

use crate::{
    games::exorcism::{
        rules::{Action, Beam, State},
        ui::drawing::{self, clamp_to_view, marks_in_view},
    },
    grid::{Area, Cell},
    ui::{
        canvas::Scene,
        style::{icons::Icon, theme},
    },
};

/// The radius of the label that marks a wait, as a share of a cell's side.
const WAIT_RADIUS: f32 = 0.24;

/// Where one ghost's track walks, waits and fires. Each mark is listed once.
pub(crate) struct WalkMarks {
    /// The straight stretches of the walk.
    pub stretches: Vec<Area>,
    /// The cells on which it stands still, each with the number of steps for which it does.
    waits: Vec<(Cell, usize)>,
    /// The shots on the way out.
    pub shots: Vec<Beam>,
}

impl WalkMarks {
    /// Returns the marks of the ghost with the index `ghost` in a state.
    pub fn of_ghost(state: &State, ghost: usize) -> Self {
        let tape = state.tape(ghost);
        let steps: Vec<_> = tape.track().windows(2).zip(tape.actions()).collect();
        let mut stretches = HashSet::new();
        let mut waits = HashMap::new();
        let mut shots = HashSet::new();
        for run in steps.chunk_by(|(_, a), (_, b)| a == b) {
            let (first, action) = run[0];
            let (last, _) = run[run.len() - 1];
            let from = first[0].pose.at;
            let end = last[1].pose;
            if action == Action::Fire {
                shots.insert(state.beam(end));
            } else if end.at == from {
                *waits.entry(from).or_default() += run.len();
            } else {
                let stretch = Area::spanning(from, end.at);
                stretches.insert((stretch.min, stretch.max));
            }
        }
        Self {
            stretches: stretches.into_iter().map(|(min, max)| Area::spanning(min, max)).collect(),
            waits: waits.into_iter().collect(),
            shots: shots.into_iter().collect(),
        }
    }

    /// Draws the walk as a player's route: a dotted line, with its shots. [`Self::draw_waits`] adds
    /// the waits.
    pub fn draw_as_route(&self, scene: &Scene, colour: Color32) {
        let view = scene.view;
        let dot_spacing = (view.cell_size / 5.0).max(5.0);
        for stretch in marks_in_view(scene, &self.stretches, |area| area).unwrap_or_default() {
            let ends = clamp_to_view(scene, [view.centre(stretch.min), view.centre(stretch.max)]);
            scene.painter.extend(Shape::dotted_line(&ends, colour, dot_spacing, 1.4));
        }
        self.draw_shots(scene, colour);
    }

    /// Draws a clock with a count on each cell where the route waits.
    pub fn draw_waits(&self, scene: &Scene, colour: Color32) {
        if !scene.has_room_for_numbers() {
            return;
        }
        let size = scene.view.cell_size;
        let waits = marks_in_view(scene, &self.waits, |(cell, _)| Area::from_cell(cell));
        for (cell, steps) in waits.unwrap_or_default() {
            // The corner keeps it clear of a shot or an actor on the same cell.
            let centre = scene.view.centre(cell) + vec2(0.3, -0.3) * size;
            let radius = (WAIT_RADIUS * size).clamp(6.0, 10.0);
            let font = theme::strong((1.3 * radius).round());
            let text = scene.painter.layout_no_wrap(steps.to_string(), font, colour);
            let plate_size = vec2(2.0 * radius + text.size().x + 3.0, 2.0 * radius);
            let plate = Align2::CENTER_CENTER.anchor_size(centre, plate_size);
            scene.painter.rect_filled(plate, radius, scene.colours.panel);
            let clock = plate.left_center() + vec2(radius, 0.0);
            Icon::Clock.paint(&scene.painter, clock, 1.6 * radius, colour);
            scene.painter.galley(clock + vec2(radius - 1.0, -text.size().y / 2.0), text, colour);
        }
    }

    /// Draws the walk as a ghost's path: a solid line, with its shots. `opacity` is from 0 to 1.
    pub fn draw_as_path(&self, scene: &Scene, opacity: f32) {
        let view = scene.view;
        let stroke =
            ((view.cell_size * 0.06).clamp(1.5, 3.0), scene.colours.ghost.gamma_multiply(opacity));
        for stretch in marks_in_view(scene, &self.stretches, |area| area).unwrap_or_default() {
            scene
                .painter
                .line_segment([view.centre(stretch.min), view.centre(stretch.max)], stroke);
        }
        self.draw_shots(scene, scene.colours.error.gamma_multiply(opacity));
    }

    fn draw_shots(&self, scene: &Scene, colour: Color32) {
        let reach = |beam: Beam| Area::spanning(beam.from.at, beam.end());
        for beam in marks_in_view(scene, &self.shots, reach).unwrap_or_default() {
            drawing::draw_shot_line(scene, beam, colour.gamma_multiply(0.6));
            drawing::draw_shot_icon(scene, beam.from.at, colour);
        }
    }
}
