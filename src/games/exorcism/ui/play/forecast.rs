//! Where the ghosts will be, and where they will fire, in the next steps.
//!
//! A tape is the recorded walk that a ghost plays forwards and backwards for ever.

use egui::{Align2, Color32, Pos2, vec2};

use crate::{
    games::exorcism::{
        rules::{State, Tape},
        ui::drawing::{self, Figure},
    },
    grid::{Area, Mask, Size},
    ui::{
        canvas::{MaskLayer, Scene},
        style::theme,
    },
};

/// The least side of a cell that has room for numbers, in points.
const MIN_NUMBERED_CELL: f32 = 18.0;

/// The painter of the forecast, with the tint that it keeps between frames.
#[derive(Default)]
pub(super) struct Forecast {
    tint: MaskLayer,
}

impl Forecast {
    /// Draws the next `steps` steps, each fainter than the last. Numbers say how far ahead each is.
    pub fn draw(&mut self, scene: &Scene, state: &State, room: Size, steps: usize) {
        if steps == 0 {
            return;
        }
        let view = scene.view;
        let beams = (1..=steps).flat_map(|ahead| beams_ahead(state, ahead));
        let tint = scene.colours.error.gamma_multiply(0.16);
        self.tint.fill(scene, &Mask::from_areas(room, beams), tint);

        let mut numbered = Mask::empty(room);
        for ahead in 1..=steps {
            let opacity = 1.0 - 0.5 * (ahead - 1) as f32 / steps as f32;
            let first_hit = Mask::from_areas(room, beams_ahead(state, ahead)).without(&numbered);
            for cell in first_hit.runs_in(view.visible_cells()).flat_map(Area::cells) {
                let corner = view.centre(cell) + vec2(-0.28, -0.28) * view.cell_size;
                draw_number(scene, corner, ahead, scene.colours.error.gamma_multiply(opacity));
            }
            numbered = numbered.union(&first_hit);
            draw_moving_ghosts(scene, state, ahead, opacity);
        }
    }
}

/// Returns the tape of each ghost that is alive.
fn living_tapes(state: &State) -> impl Iterator<Item = &Tape> {
    let living = state.ghosts().enumerate().filter(|(_, ghost)| ghost.alive);
    living.map(|(index, _)| state.tape(index))
}

/// Returns the cells of each beam that is fired a number of steps from now.
fn beams_ahead(state: &State, ahead: usize) -> impl Iterator<Item = Area> {
    living_tapes(state)
        .map(move |tape| tape.at(state.steps() + ahead))
        .filter(|frame| frame.fires)
        .filter_map(|frame| state.beam(frame.pose).area())
}

/// Outlines each ghost that moves to a new cell a number of steps from now.
fn draw_moving_ghosts(scene: &Scene, state: &State, ahead: usize, opacity: f32) {
    let colour = scene.colours.ghost;
    let step = state.steps() + ahead;
    for tape in living_tapes(state) {
        let pose = tape.at(step).pose;
        if pose.at != tape.at(step - 1).pose.at {
            let figure = Figure::at(scene, pose).with_opacity(opacity * 0.8);
            drawing::draw_ghost_outline(scene, figure, colour);
            draw_number(scene, figure.centre, ahead, colour.gamma_multiply(opacity));
        }
    }
}

/// Draws a small number, if the cells are large enough.
fn draw_number(scene: &Scene, centre: Pos2, number: usize, colour: Color32) {
    if scene.view.cell_size >= MIN_NUMBERED_CELL {
        let font = theme::strong((scene.view.cell_size * 0.3).round().max(10.0));
        scene.painter.text(centre, Align2::CENTER_CENTER, number, font, colour);
    }
}
