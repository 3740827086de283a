//! The drawings of beams and of the bursts where they hit.

use std::f32::consts::TAU;

use egui::{Color32, Pos2, Vec2, emath::easing};

use super::figure::{actor_size, unit_vector};
use crate::{
    games::exorcism::{rules::Beam, ui::night},
    ui::{canvas::Scene, style::theme::PAPER},
};

/// The number of sparks in a burst.
const SPARKS: usize = 10;

/// Returns a beam's ends on the screen: the shooter's edge and the wall.
pub(crate) fn beam_ends(scene: &Scene, beam: Beam) -> [Pos2; 2] {
    let ahead = unit_vector(beam.from.facing) * scene.view.cell_size;
    [scene.view.centre(beam.from.at) + ahead * 0.36, scene.view.centre(beam.end()) + ahead * 0.5]
}

/// Draws a beam as a bright core in a glow, with a spot at the wall. `opacity` is from 0 to 1.
pub(crate) fn draw_beam(scene: &Scene, beam: Beam, colour: Color32, opacity: f32) {
    let [muzzle, wall] = beam_ends(scene, beam);
    night::draw_beam_glow(scene, [muzzle, wall], colour, opacity);
    let size = actor_size(scene);
    let glow = colour.gamma_multiply(0.2);
    let body = colour.gamma_multiply(0.85);
    let core = colour.lerp_to_gamma(PAPER, 0.75);
    for (width, colour) in [(0.44, glow), (0.18, body), (0.06, core)] {
        scene.painter.line_segment([muzzle, wall], (width * size, colour.gamma_multiply(opacity)));
    }
    scene.painter.circle_filled(wall, 0.13 * size, core.gamma_multiply(opacity));
}

/// Draws a ring of sparks, which fly out and fade as `progress` goes from 0 to 1.
pub(crate) fn draw_burst(scene: &Scene, centre: Pos2, colour: Color32, progress: f32) {
    let size = actor_size(scene);
    let colour = colour.gamma_multiply(1.0 - progress);
    let reach = size * (0.3 + 0.9 * easing::cubic_out(progress));
    scene.painter.circle_stroke(centre, reach * 0.7, (size * 0.06, colour));
    for spark in 0..SPARKS {
        let outwards = Vec2::angled(TAU * spark as f32 / SPARKS as f32);
        let ends = [centre + outwards * reach * 0.8, centre + outwards * reach];
        scene.painter.line_segment(ends, (size * 0.07, colour));
    }
}
