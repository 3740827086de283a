//! The path of one ghost of a game, which is shown while it is pointed at or has just killed.
//!
//! A *tape* is the recorded walk that a ghost plays forwards and backwards for ever. Forwards is
//! its *way out*, and backwards its *way back*.

use egui::{Color32, Rect, Shape};

use crate::{
    games::exorcism::{
        rules::{Action, Beam, State, Tape},
        ui::{
            drawing::{self, Figure, GhostStyle, clamp_to_view, marks_in_view},
            rounds::WalkMarks,
        },
    },
    grid::{Area, Mask, Pose, Room},
    ui::{
        canvas::{MaskLayer, Scene},
        style::theme::INK,
    },
};

/// The most steps ahead in which a ghost's next move is looked for. A rest is shorter.
const LOOK_AHEAD: usize = 12;

/// What is drawn of one ghost's walk, with the tape and the room that it was worked out for.
struct Traced {
    tape: Tape,
    room: Room,
    /// The straight runs of cells that the ghost walks along.
    stretches: Vec<Area>,
    /// The cells of the stretches, for when those are too many to draw.
    walked: Mask,
    /// The shots of the way out and of the way back.
    shots: Vec<Beam>,
}

impl Traced {
    fn new(state: &State, ghost: usize) -> Self {
        let WalkMarks { stretches, shots, .. } = WalkMarks::of_ghost(state, ghost);
        let room = state.room().clone();
        let both_ways = |beam: Beam| {
            [beam, state.beam(Pose { facing: beam.from.facing.opposite(), ..beam.from })]
        };
        Self {
            tape: state.tape(ghost).clone(),
            walked: Mask::from_areas(room.size(), stretches.iter().copied()),
            room,
            stretches,
            shots: shots.into_iter().flat_map(both_ways).collect(),
        }
    }
}

/// The painter of a path, which keeps the last one that it traced.
#[derive(Default)]
pub(super) struct GhostPath {
    traced: Option<Traced>,
    tint: MaskLayer,
}

impl GhostPath {
    /// Draws where a ghost walks, with a dot at its start and an arrowhead on its next move.
    pub fn draw_walk(&mut self, scene: &Scene, state: &State, ghost: usize) {
        let colour = GhostStyle::of(state, ghost).colour();
        let traced = trace(&mut self.traced, state, ghost);
        let view = scene.view;
        let width = (view.cell_size * 0.08).clamp(2.0, 4.0);
        if let Some(stretches) = marks_in_view(scene, &traced.stretches, |area| area) {
            // All the casings come first, so that none cuts across another stretch.
            for (width, colour) in [(width + 2.5, INK), (width, colour)] {
                for stretch in &stretches {
                    let middles = [view.centre(stretch.min), view.centre(stretch.max)];
                    let line = Rect::from_points(&middles).expand(width / 2.0);
                    scene.painter.rect_filled(line, 2, colour);
                }
            }
        } else {
            self.tint.fill(scene, &traced.walked, colour.gamma_multiply(0.45));
        }
        scene.painter.circle(view.centre(traced.tape.home()), width * 1.6, colour, (1.5, INK));
        draw_next_move(scene, &traced.tape, state.steps(), colour);
    }

    /// Draws a ghost's walk over the lines of its shots, both those of the way out and of the way
    /// back.
    pub fn draw_with_shots(&mut self, scene: &Scene, state: &State, ghost: usize) {
        let colour = GhostStyle::of(state, ghost).colour();
        let shots = &trace(&mut self.traced, state, ghost).shots;
        let reach = |beam: Beam| Area::spanning(beam.from.at, beam.end());
        let shots = marks_in_view(scene, shots, reach).unwrap_or_default();
        for &beam in &shots {
            let ends = clamp_to_view(scene, drawing::beam_ends(scene, beam));
            scene.painter.line_segment(ends, (4.0, INK.gamma_multiply(0.8)));
            scene.painter.extend(Shape::dashed_line(&ends, (2.0, colour), 5.0, 5.0));
        }
        self.draw_walk(scene, state, ghost);
        let radius = (scene.view.cell_size * 0.26).max(5.0);
        for beam in shots {
            scene.painter.circle_filled(scene.view.centre(beam.from.at), radius, INK);
            drawing::draw_shot_icon(scene, beam.from.at, colour);
        }
    }
}

/// Returns what to draw of a ghost's walk. It reuses what is `kept`, unless the tape or the room
/// has changed.
fn trace<'a>(kept: &'a mut Option<Traced>, state: &State, ghost: usize) -> &'a Traced {
    kept.take_if(|kept| kept.tape != *state.tape(ghost) || kept.room != *state.room());
    kept.get_or_insert_with(|| Traced::new(state, ghost))
}

/// Draws an arrowhead on the next cell that a ghost walks to after a step, if it soon does.
fn draw_next_move(scene: &Scene, tape: &Tape, step: usize, colour: Color32) {
    let next_move =
        (step + 1..=step + LOOK_AHEAD).find_map(|step| match tape.visible_action(step) {
            Action::Move(facing) => Some(Pose { at: tape.at(step).pose.at, facing }),
            Action::Fire | Action::Wait => None,
        });
    if let Some(pose) = next_move {
        drawing::draw_chevron(scene, Figure::at(scene, pose), colour);
    }
}
