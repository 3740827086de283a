//! The drawings of players: a hunter, a spawn and a gravestone.
//!
//! Coordinates and radii are fractions of the [`Figure`]'s size, measured from its centre.

use egui::{Align2, Color32, CornerRadius, Rect, vec2};

use super::figure::{Figure, unit_vector};
use crate::{
    games::exorcism::rules::Level,
    grid::Direction,
    ui::{
        canvas::Scene,
        style::{
            icons::Icon,
            theme::{self, INK, PAPER},
        },
    },
};

/// The least size of a figure that shows its number, in points.
pub(super) const MIN_NUMBERED_SIZE: f32 = 20.0;

/// Draws a living player as a hunter in a brimmed hat and a long coat, with a badge.
///
/// `player`, counted from 0, picks the colour, and `number` is written on the badge.
pub(crate) fn draw_hunter(scene: &Scene, figure: Figure, player: usize, number: usize) {
    if !figure.is_visible(scene) {
        return;
    }
    let colour = scene.colours.players[player % scene.colours.players.len()];
    let shadow = Color32::from_black_alpha(70);
    figure.fill_ellipse(scene, figure.point(0.0, 0.38), vec2(0.3, 0.07), shadow);
    let coat =
        [(-0.13, -0.03), (0.13, -0.03), (0.21, 0.06), (0.27, 0.38), (-0.27, 0.38), (-0.21, 0.06)];
    figure.fill_polygon(scene, &coat, colour);
    draw_head(scene, figure, colour);

    // The lantern is held out ahead, and the badge is on the other side.
    let lantern_x = if figure.facing == Direction::Left { -0.3 } else { 0.3 };
    let lantern = figure.point(lantern_x, 0.15);
    figure.fill_circle(scene, lantern, 0.13, scene.colours.accent.gamma_multiply(0.25));
    figure.fill_circle(scene, lantern, 0.06, PAPER.lerp_to_gamma(scene.colours.accent, 0.6));
    if figure.size >= MIN_NUMBERED_SIZE {
        let badge = figure.with_centre(figure.point(-lantern_x, 0.3));
        draw_badge(scene, badge.with_opacity(figure.opacity.sqrt()), number, colour);
    }
    figure.draw_facing_arrow(scene, colour);
}

/// Draws the spawn at `index` as the first player to use it. Those for later rounds are fainter.
pub(crate) fn draw_spawn(scene: &Scene, figure: Figure, index: usize, level: &Level) {
    let players = level.players.get();
    let opacity = if index < players { figure.opacity } else { figure.opacity.min(0.75) };
    draw_hunter(scene, figure.with_opacity(opacity), index % players, index + 1);
}

/// Draws the gravestone of a player who has been shot.
pub(crate) fn draw_gravestone(scene: &Scene, figure: Figure, player: usize) {
    let colours = scene.colours;
    let stone = Rect::from_min_max(figure.point(-0.25, -0.32), figure.point(0.25, 0.36));
    let radius = (figure.size * 0.25) as u8;
    let round_top = CornerRadius { nw: radius, ne: radius, sw: 0, se: 0 };
    scene.painter.rect_filled(stone, round_top, colours.muted);
    let base = [(-0.33, 0.3), (0.33, 0.3), (0.33, 0.39), (-0.33, 0.39)];
    figure.fill_polygon(scene, &base, colours.players[player]);
    Icon::Plus.paint(&scene.painter, figure.point(0.0, -0.13), figure.size * 0.34, colours.panel);
    if figure.size >= MIN_NUMBERED_SIZE {
        draw_number(scene, figure, 0.14, player + 1, colours.panel);
    }
}

/// Draws a hunter's head and hat. One who faces up is seen from behind.
fn draw_head(scene: &Scene, figure: Figure, coat_colour: Color32) {
    let felt = coat_colour.lerp_to_gamma(INK, 0.25);
    let head = figure.point(0.0, -0.12);
    if figure.facing == Direction::Up {
        let hair = felt.lerp_to_gamma(INK, 0.4);
        figure.fill_circle(scene, head, 0.165, hair);
    } else {
        let skin = PAPER.lerp_to_gamma(scene.colours.warning, 0.3);
        figure.fill_circle(scene, head, 0.165, skin);
        let gaze = unit_vector(figure.facing).x * 0.06;
        for eye_x in [-0.06, 0.06] {
            figure.fill_circle(scene, figure.point(eye_x + gaze, -0.1), 0.028, INK);
        }
    }
    let hat = [(-0.12, -0.41), (0.12, -0.41), (0.16, -0.23), (-0.16, -0.23)];
    figure.fill_polygon(scene, &hat, felt);
    let brim = figure.point(0.0, -0.22);
    figure.fill_ellipse(scene, brim, vec2(0.3, 0.055), coat_colour);
}

/// Draws a number in a ring.
pub(super) fn draw_badge(scene: &Scene, badge: Figure, number: usize, ring_colour: Color32) {
    let radius = (badge.size * 0.19).max(6.5);
    let fill = badge.fade(scene.colours.panel);
    scene.painter.circle(badge.centre, radius, fill, (1.0, badge.fade(ring_colour)));
    draw_number(scene, badge, 0.0, number, scene.colours.text);
}

/// Draws a number at a height on the figure's middle line.
fn draw_number(scene: &Scene, figure: Figure, y: f32, number: usize, colour: Color32) {
    let font = theme::strong((figure.size * 0.27).round().max(10.0));
    let centre = figure.point(0.0, y);
    scene.painter.text(centre, Align2::CENTER_CENTER, number, font, figure.fade(colour));
}
