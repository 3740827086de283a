//! The drawings of ghosts.
//!
//! Coordinates and radii are fractions of the [`Figure`]'s size, measured from its centre.

use std::f32::consts::{PI, TAU};

use egui::{Color32, Mesh, Pos2, Shape};

use super::{
    figure::{Figure, unit_vector},
    hunter::{MIN_NUMBERED_SIZE, draw_badge},
};
use crate::{
    grid::Direction,
    ui::{
        canvas::Scene,
        style::{
            icons::Icon,
            theme::{INK, PAPER},
        },
    },
};

/// The x of each eye.
const EYES_X: [f32; 2] = [-0.125, 0.125];
/// The y of both eyes.
const EYES_Y: f32 = -0.06;

/// Draws an ordinary ghost.
pub(crate) fn draw_ghost(scene: &Scene, figure: Figure) {
    if !figure.is_visible(scene) {
        return;
    }
    let colour = scene.colours.ghost.lerp_to_gamma(scene.colours.muted, 0.65);
    draw_body(scene, figure, colour);
    figure.draw_facing_arrow(scene, colour);
}

/// Draws the guard at `index` as an ordinary ghost, with its number on a badge.
pub(crate) fn draw_guard(scene: &Scene, figure: Figure, index: usize) {
    draw_ghost(scene, figure);
    if figure.is_visible(scene) && figure.size >= MIN_NUMBERED_SIZE {
        let badge = figure.with_centre(figure.point(-0.3, 0.3)).with_opacity(figure.opacity.sqrt());
        draw_badge(scene, badge, index + 1, scene.colours.ghost);
    }
}

/// Draws the ghost that the players hunt, which glows and wears a crown.
pub(crate) fn draw_special_ghost(scene: &Scene, figure: Figure) {
    if !figure.is_visible(scene) {
        return;
    }
    let colour = scene.colours.ghost;
    let glow = colour.gamma_multiply(0.14);
    figure.fill_circle(scene, figure.centre, 0.56, glow);
    draw_body(scene, figure, colour);
    draw_crown(scene, figure);
    figure.draw_facing_arrow(scene, colour);
}

/// Draws the outline of a ghost, to show where one will be or has been.
pub(crate) fn draw_ghost_outline(scene: &Scene, figure: Figure, colour: Color32) {
    if figure.is_visible(scene) {
        scene.painter.add(Shape::closed_line(outline(figure), (1.2, figure.fade(colour))));
    }
}

/// Draws a ghost that has been shot, as an outline with crosses for eyes.
pub(crate) fn draw_dead_ghost(scene: &Scene, figure: Figure) {
    let colour = scene.colours.muted.gamma_multiply(0.7);
    draw_ghost_outline(scene, figure, colour);
    for x in EYES_X {
        Icon::Close.paint(&scene.painter, figure.point(x, EYES_Y), figure.size * 0.28, colour);
    }
}

/// Returns the corners of a ghost's shape: a round head over a wavy hem.
fn outline(figure: Figure) -> Vec<Pos2> {
    let head = (0..=14).map(|corner| {
        let angle = PI * corner as f32 / 14.0;
        figure.point(-0.31 * angle.cos(), -0.05 - 0.31 * angle.sin())
    });
    let hem = (0..=18).map(|corner| {
        let along = corner as f32 / 18.0;
        figure.point(0.31 - 0.62 * along, 0.31 + 0.05 * (3.0 * TAU * along).cos())
    });
    head.chain(hem).collect()
}

/// Draws a ghost's filled shape and its eyes.
fn draw_body(scene: &Scene, figure: Figure, colour: Color32) {
    let colour = figure.fade(colour);
    let outline = outline(figure);
    // The shape is not convex, so it is filled as a fan of triangles about its centre.
    let mut mesh = Mesh::default();
    mesh.colored_vertex(figure.centre, colour);
    for &corner in &outline {
        mesh.colored_vertex(corner, colour);
    }
    let corners = outline.len() as u32;
    for corner in 1..=corners {
        mesh.add_triangle(0, corner, corner % corners + 1);
    }
    scene.painter.add(mesh);
    // A mesh has no smoothing of its own.
    scene.painter.add(Shape::closed_line(outline, (1.0, colour)));

    let gaze = unit_vector(figure.facing) * figure.size * 0.045;
    for x in EYES_X {
        let eye = figure.point(x, EYES_Y) + gaze;
        figure.fill_circle(scene, eye, 0.1, PAPER);
        figure.fill_circle(scene, eye + gaze, 0.052, INK);
    }
}

/// Draws the crown, to one side if the facing arrow is above the head.
fn draw_crown(scene: &Scene, figure: Figure) {
    let gold = scene.colours.warning.lerp_to_gamma(scene.colours.accent, 0.6);
    let shift = if figure.facing == Direction::Up { -0.2 } else { 0.0 };
    let crown = figure.with_centre(figure.point(shift, 0.0));
    let band = [(-0.15, -0.38), (0.15, -0.38), (0.14, -0.29), (-0.14, -0.29)];
    crown.fill_polygon(scene, &band, gold);
    for x in [-0.1, 0.0, 0.1] {
        let spike = [(x - 0.055, -0.37), (x * 1.6, -0.51), (x + 0.055, -0.37)];
        crown.fill_polygon(scene, &spike, gold);
    }
}
