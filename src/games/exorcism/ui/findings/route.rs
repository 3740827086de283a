//! The best route through round 1, as marks on the room.

use egui::Shape;

use crate::{
    games::exorcism::{
        rules::{Action, Beam, Input, State},
        ui::drawing::{self, clamp_to_view, marks_in_view},
    },
    grid::Area,
    ui::canvas::Scene,
};

/// The walk and the shot of the player who wins.
pub(super) struct Route {
    player: usize,
    /// The straight stretches of the walk.
    stretches: Vec<Area>,
    shot: Beam,
}

impl Route {
    /// Traces the inputs of a win, in which only the player who fires last moves.
    pub fn new(start: &State, inputs: &[Input]) -> Option<Self> {
        let player = inputs.last()?.actor()?;
        let mut pose = start.players().nth(player)?.pose;
        let mut stretches = Vec::new();
        let runs = inputs.chunk_by(|a, b| a == b);
        for run in runs.filter(|run| matches!(run[0].action(), Action::Move(_))) {
            let from = pose.at;
            for input in run {
                pose = input.action().apply(pose, start.room());
            }
            stretches.push(Area::spanning(from, pose.at));
        }
        Some(Self { player, stretches, shot: start.beam(pose) })
    }

    pub fn draw(&self, scene: &Scene) {
        let view = scene.view;
        let colour = scene.colours.players[self.player];
        let dot_spacing = (view.cell_size / 5.0).max(5.0);
        let stretches = marks_in_view(scene, &self.stretches, |stretch| stretch);
        for stretch in stretches.unwrap_or_default() {
            let ends = clamp_to_view(scene, [view.centre(stretch.min), view.centre(stretch.max)]);
            scene.painter.extend(Shape::dotted_line(&ends, colour, dot_spacing, 1.4));
        }
        drawing::draw_shot_line(scene, self.shot, colour.gamma_multiply(0.6));
        drawing::draw_shot_icon(scene, self.shot.from.at, colour);
    }
}
