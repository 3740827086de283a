//! The drawings of ghosts.
//!
//! Coordinates and radii are fractions of the [`Figure`]'s size, measured from its centre. The
//! special ghost is the newest one, whose death ends the round.

use std::f32::consts::{PI, TAU};

use egui::{Align2, Color32, Mesh, Pos2, Shape, Stroke, StrokeKind, epaint::RectShape, vec2};

use super::{
    danger::ALARM,
    figure::{Figure, unit_vector},
};
use crate::{
    games::exorcism::rules::{GhostNumber, State},
    grid::Direction,
    ui::{
        canvas::Scene,
        style::{
            icons::Icon,
            theme::{self, INK, PAPER},
        },
    },
};

/// The x of each eye.
const EYES_X: [f32; 2] = [-0.135, 0.135];
/// The y of both eyes.
const EYES_Y: f32 = -0.14;
/// Half of the width of the body.
const HALF_WIDTH: f32 = 0.35;
/// The least side of a cell in which ghosts show their numbers, in points.
const MIN_NUMBERED_CELL: f32 = 14.0;
/// The least size of a number's font, in points.
const MIN_FONT_SIZE: f32 = 9.0;

/// The colour of the special ghost.
const VIOLET: Color32 = Color32::from_rgb(0xB7, 0x9C, 0xFF);
/// The colour of its crown.
const GOLD: Color32 = Color32::from_rgb(0xFF, 0xC9, 0x33);
/// The colour of a guard.
const STEEL: Color32 = Color32::from_rgb(0xAE, 0xB8, 0xC9);
/// The colour of its helmet.
const IRON: Color32 = Color32::from_rgb(0x66, 0x73, 0x8C);
/// The colours that the ghosts of earlier rounds take in turn. All are pale, so that a dark number
/// shows on them.
const TINTS: [Color32; 6] = [
    Color32::from_rgb(0xEC, 0xE8, 0xDC),
    Color32::from_rgb(0xA9, 0xDD, 0xB0),
    Color32::from_rgb(0xF3, 0xB9, 0xD3),
    Color32::from_rgb(0xA8, 0xC9, 0xF5),
    Color32::from_rgb(0xE6, 0xDB, 0x8C),
    Color32::from_rgb(0xF2, 0xBE, 0x96),
];

/// What decides how one ghost of a game is drawn.
#[derive(Clone, Copy)]
pub(crate) struct GhostStyle {
    pub number: GhostNumber,
    pub is_special: bool,
    /// Whether it will fire in the next step, which is shown by a red rim and a frown.
    pub is_winding_up: bool,
}

impl GhostStyle {
    /// Returns the style of the ghost with the index `ghost` in a state, as when it is not about to
    /// fire.
    pub fn of(state: &State, ghost: usize) -> Self {
        let number = GhostNumber::of(state, ghost);
        Self { number, is_special: ghost == state.special_ghost(), is_winding_up: false }
    }

    /// Returns the colour of its body, which is the same in both themes.
    pub fn colour(self) -> Color32 {
        match self.number {
            _ if self.is_special => VIOLET,
            GhostNumber::Guard(_) => STEEL,
            GhostNumber::OfRound(number) => TINTS[number.saturating_sub(1) % TINTS.len()],
        }
    }
}

/// Draws a ghost that has no part in a game, such as a tool's preview.
pub(crate) fn draw_ghost(scene: &Scene, figure: Figure) {
    if figure.is_visible(scene) {
        draw_body(scene, figure, VIOLET.lerp_to_gamma(STEEL, 0.65), false);
        figure.draw_facing_arrow(scene, STEEL);
    }
}

/// Draws the guard at `index`, with its helmet and its number.
pub(crate) fn draw_guard(scene: &Scene, figure: Figure, index: usize) {
    let number = GhostNumber::Guard(index + 1);
    let style = GhostStyle { number, is_special: false, is_winding_up: false };
    draw_numbered_ghost(scene, figure, style);
}

/// Draws the level's first ghost as the special one, without a number.
pub(crate) fn draw_special_ghost(scene: &Scene, figure: Figure) {
    if figure.is_visible(scene) {
        let number = GhostNumber::OfRound(1);
        draw_dressed(scene, figure, GhostStyle { number, is_special: true, is_winding_up: false });
    }
}

/// Draws a ghost of a game, with its number if the cells are large enough.
pub(crate) fn draw_numbered_ghost(scene: &Scene, figure: Figure, style: GhostStyle) {
    if figure.is_visible(scene) {
        draw_dressed(scene, figure, style);
        draw_number(scene, figure, style);
    }
}

/// Draws a label such as `+3`, for `count` more ghosts that do not fit on their cell.
pub(crate) fn draw_ghost_count(scene: &Scene, figure: Figure, count: usize) {
    let label = figure.with_centre(figure.point(0.0, -0.15)).scaled(1.2);
    scene.painter.extend(plate_and_text(scene, label, format!("+{count}"), PAPER, INK));
}

/// Draws the outline of a ghost, to show where one will be or has been.
pub(crate) fn draw_ghost_outline(scene: &Scene, figure: Figure, colour: Color32) {
    if figure.is_visible(scene) {
        scene.painter.add(Shape::closed_line(outline(figure), (1.2, figure.fade(colour))));
    }
}

/// Draws a ghost that has been shot, as an outline with crosses for eyes.
pub(crate) fn draw_dead_ghost(scene: &Scene, figure: Figure) {
    if !figure.is_visible(scene) {
        return;
    }
    let figure = figure.scaled(0.85);
    let colour = STEEL.gamma_multiply(0.8);
    fill_outline(scene, figure, INK.gamma_multiply(0.35), Stroke::new(1.2, colour));
    for x in EYES_X {
        Icon::Close.paint(&scene.painter, figure.point(x, EYES_Y), figure.size * 0.28, colour);
    }
}

/// Draws a ghost without its number: its body, its crown and glow or its helmet, and the arrow for
/// its facing.
fn draw_dressed(scene: &Scene, figure: Figure, style: GhostStyle) {
    if style.is_special {
        figure.fill_circle(scene, figure.centre, 0.56, scene.colours.ghost.gamma_multiply(0.14));
    }
    draw_body(scene, figure, style.colour(), style.is_winding_up);
    if style.is_special {
        draw_crown(scene, figure);
    } else if let GhostNumber::Guard(_) = style.number {
        draw_helmet(scene, figure);
    }
    if !style.is_winding_up {
        figure.draw_facing_arrow(scene, style.colour());
    }
}

/// Returns the corners of a ghost's shape: a round head over a wavy hem.
fn outline(figure: Figure) -> Vec<Pos2> {
    let head = (0..=14).map(|corner| {
        let angle = PI * corner as f32 / 14.0;
        figure.point(-HALF_WIDTH * angle.cos(), -0.06 - HALF_WIDTH * angle.sin())
    });
    let hem = (0..=18).map(|corner| {
        let along = corner as f32 / 18.0;
        figure.point(HALF_WIDTH * (1.0 - 2.0 * along), 0.38 + 0.04 * (3.0 * TAU * along).cos())
    });
    head.chain(hem).collect()
}

/// Fills a ghost's shape, and draws a line round it.
fn fill_outline(scene: &Scene, figure: Figure, colour: Color32, edge: Stroke) {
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
    scene.painter.add(Shape::closed_line(outline, edge));
}

/// Draws a ghost's filled shape and its eyes. One that is about to fire has a red rim and frowns.
fn draw_body(scene: &Scene, figure: Figure, colour: Color32, is_winding_up: bool) {
    if is_winding_up {
        fill_outline(scene, figure.scaled(1.22), figure.fade(ALARM), figure.edge());
    }
    fill_outline(scene, figure, figure.fade(colour), figure.edge());

    let gaze = unit_vector(figure.facing) * figure.size * 0.04;
    for x in EYES_X {
        let eye = figure.point(x, EYES_Y) + gaze;
        let white = if is_winding_up { ALARM } else { Color32::WHITE };
        let rim = (figure.size * 0.015, figure.fade(INK));
        scene.painter.circle(eye, 0.095 * figure.size, figure.fade(white), rim);
        figure.fill_circle(scene, eye + gaze, 0.052, INK);
        if is_winding_up {
            let brow = [vec2(0.8 * x, -0.13), vec2(-0.8 * x, -0.05)];
            let ends = brow.map(|end| eye + end * figure.size);
            scene.painter.line_segment(ends, (figure.size * 0.055, figure.fade(INK)));
        }
    }
}

/// Writes a ghost's number on its body, or on a *plate*, a small rectangle, if it is too large for
/// that. A guard whose `G` does not fit has only its digits, light on a dark plate.
fn draw_number(scene: &Scene, figure: Figure, style: GhostStyle) {
    if scene.view.cell_size < MIN_NUMBERED_CELL {
        return;
    }
    let [plate, text] = plate_and_text(scene, figure, style.number.short(), style.colour(), INK);
    let needed = plate.visual_bounding_rect().size() / figure.size;
    if let GhostNumber::Guard(number) = style.number
        && needed.x > 0.9
    {
        scene.painter.extend(plate_and_text(scene, figure, number.to_string(), INK, PAPER));
    } else if needed.x > 2.0 * HALF_WIDTH || needed.y > 0.5 {
        scene.painter.extend([plate, text]);
    } else {
        scene.painter.add(text);
    }
}

/// Returns two shapes for a label where a ghost's number goes: a rectangle in `fill`, and then the
/// text in `ink`.
fn plate_and_text(
    scene: &Scene,
    figure: Figure,
    text: String,
    fill: Color32,
    ink: Color32,
) -> [Shape; 2] {
    let font_size = (figure.size * 0.36).round().max(MIN_FONT_SIZE);
    let ink = figure.fade(ink);
    let text = scene.painter.layout_no_wrap(text, theme::strong(font_size), ink);
    // The top stays below the eyes, however small the ghost is.
    let size = vec2(text.size().x + 3.0, font_size);
    let plate = Align2::CENTER_TOP.anchor_size(figure.point(0.0, -0.01), size);
    let edge = (0.6, figure.fade(INK));
    let corner = plate.center() - text.size() / 2.0;
    let plate = RectShape::new(plate, 3, figure.fade(fill), edge, StrokeKind::Outside);
    [plate.into(), Shape::galley(corner, text, ink)]
}

/// Draws the crown, to one side if the facing arrow is above the head.
fn draw_crown(scene: &Scene, figure: Figure) {
    let shift = if figure.facing == Direction::Up { -0.24 } else { 0.0 };
    let crown = figure.with_centre(figure.point(shift, 0.0));
    for x in [-0.14, 0.14, 0.0] {
        let spike = [(x - 0.085, -0.38), (x * 1.8, -0.66), (x + 0.085, -0.38)];
        crown.edged_polygon(scene, &spike, GOLD);
    }
    let band = [(-0.23, -0.43), (0.23, -0.43), (0.21, -0.3), (-0.21, -0.3)];
    crown.edged_polygon(scene, &band, GOLD);
}

/// Draws a guard's helmet: a low dome on a wide brim.
fn draw_helmet(scene: &Scene, figure: Figure) {
    let dome = [(-0.31, -0.3), (-0.22, -0.44), (0.0, -0.51), (0.22, -0.44), (0.31, -0.3)];
    figure.edged_polygon(scene, &dome, IRON);
    let brim = [(-0.36, -0.33), (0.36, -0.33), (0.45, -0.24), (-0.45, -0.24)];
    figure.edged_polygon(scene, &brim, IRON.lerp_to_gamma(PAPER, 0.25));
}
