//! The drawings of players. A living one is a *hunter*, with a hat, a coat and a lantern. A spawn
//! is drawn as one too, and a dead player as a gravestone.
//!
//! Coordinates and radii are fractions of the [`Figure`]'s size, measured from its centre.

use egui::{Align2, Color32, CornerRadius, Rect, StrokeKind, vec2};

use super::figure::{Figure, unit_vector};
use crate::{
    games::exorcism::rules::Level,
    grid::Direction,
    ui::{
        canvas::Scene,
        style::theme::{self, INK, PAPER},
    },
};

/// The colour of a gravestone.
const STONE: Color32 = Color32::from_rgb(0x70, 0x79, 0x8C);
/// The least side of a cell in which a player shows their number, in points.
const MIN_NUMBERED_CELL: f32 = 20.0;

/// Draws a living player as a hunter, with a *badge*: a small numbered circle at their feet.
///
/// `player`, counted from 0, picks the colour, and `number` is written on the badge.
pub(crate) fn draw_hunter(scene: &Scene, figure: Figure, player: usize, number: usize) {
    draw_lone_hunter(scene, figure, player);
    draw_badge(scene, figure, player, number);
}

/// Draws a hunter without a badge, for a game that has no other player.
pub(crate) fn draw_lone_hunter(scene: &Scene, figure: Figure, player: usize) {
    if !figure.is_visible(scene) {
        return;
    }
    let colour = player_colour(scene, player);
    let shadow = Color32::from_black_alpha(70);
    figure.fill_ellipse(scene, figure.point(0.0, 0.38), vec2(0.3, 0.07), shadow);
    let coat =
        [(-0.13, -0.03), (0.13, -0.03), (0.21, 0.06), (0.27, 0.38), (-0.27, 0.38), (-0.21, 0.06)];
    figure.edged_polygon(scene, &coat, colour);
    draw_head(scene, figure, colour);

    let lantern = figure.point(lantern_x(figure), 0.15);
    figure.fill_circle(scene, lantern, 0.13, scene.colours.accent.gamma_multiply(0.25));
    figure.fill_circle(scene, lantern, 0.06, PAPER.lerp_to_gamma(scene.colours.accent, 0.6));
    figure.draw_facing_arrow(scene, colour);
}

fn player_colour(scene: &Scene, player: usize) -> Color32 {
    scene.colours.players[player % scene.colours.players.len()]
}

/// Returns the x of the lantern, which is held out ahead.
fn lantern_x(figure: Figure) -> f32 {
    if figure.facing == Direction::Left { -0.3 } else { 0.3 }
}

/// Draws the spawn at `index` as the first player to use it. Those for later rounds are fainter.
pub(crate) fn draw_spawn(scene: &Scene, figure: Figure, index: usize, level: &Level) {
    let players = level.players.get();
    let opacity = if index < players { figure.opacity } else { figure.opacity.min(0.75) };
    draw_hunter(scene, figure.with_opacity(opacity), index % players, index + 1);
}

/// Draws the mark of where a player begins the next round: a ring on the floor round a faint hat.
pub(crate) fn draw_next_spawn(scene: &Scene, figure: Figure, player: usize) {
    if !figure.is_visible(scene) {
        return;
    }
    let colour = player_colour(scene, player);
    let faint = figure.with_opacity(0.8);
    scene.painter.circle_stroke(figure.centre, 0.34 * figure.size, (1.5, faint.fade(colour)));
    let hat = faint.with_centre(figure.point(0.0, 0.21)).scaled(0.7);
    draw_hat(scene, hat, colour);
    faint.draw_facing_arrow(scene, colour);
}

/// Draws the gravestone of a player who has been shot: a skull on a stone, under their hat.
pub(crate) fn draw_gravestone(scene: &Scene, figure: Figure, player: usize) {
    let stone = Rect::from_min_max(figure.point(-0.29, -0.3), figure.point(0.29, 0.36));
    let radius = (figure.size * 0.25) as u8;
    let round_top = CornerRadius { nw: radius, ne: radius, sw: 0, se: 0 };
    scene.painter.rect(stone, round_top, STONE, figure.edge(), StrokeKind::Middle);
    let base = [(-0.37, 0.31), (0.37, 0.31), (0.37, 0.42), (-0.37, 0.42)];
    figure.edged_polygon(scene, &base, STONE);

    figure.fill_circle(scene, figure.point(0.0, 0.0), 0.17, PAPER);
    let jaw = Rect::from_min_max(figure.point(-0.095, 0.1), figure.point(0.095, 0.24));
    scene.painter.rect_filled(jaw, 1, PAPER);
    for x in [-0.07, 0.07] {
        figure.fill_circle(scene, figure.point(x, 0.02), 0.05, INK);
    }
    draw_hat(scene, figure.with_centre(figure.point(0.0, -0.07)), player_colour(scene, player));
}

/// Draws a hunter's head and hat. One who faces up is seen from behind.
fn draw_head(scene: &Scene, figure: Figure, coat_colour: Color32) {
    let head = figure.point(0.0, -0.12);
    let radius = 0.155 * figure.size;
    if figure.facing == Direction::Up {
        let hair = coat_colour.lerp_to_gamma(INK, 0.55);
        scene.painter.circle(head, radius, figure.fade(hair), figure.edge());
    } else {
        let skin = PAPER.lerp_to_gamma(scene.colours.warning, 0.3);
        scene.painter.circle(head, radius, figure.fade(skin), figure.edge());
        let gaze = unit_vector(figure.facing).x * 0.06;
        for eye_x in [-0.06, 0.06] {
            figure.fill_circle(scene, figure.point(eye_x + gaze, -0.1), 0.028, INK);
        }
    }
    draw_hat(scene, figure, coat_colour);
}

fn draw_hat(scene: &Scene, figure: Figure, coat_colour: Color32) {
    let hat = [(-0.12, -0.43), (0.12, -0.43), (0.16, -0.25), (-0.16, -0.25)];
    figure.edged_polygon(scene, &hat, coat_colour.lerp_to_gamma(INK, 0.25));
    let brim = [(-0.22, -0.28), (0.22, -0.28), (0.33, -0.18), (-0.33, -0.18)];
    figure.edged_polygon(scene, &brim, coat_colour);
}

/// Draws a number in a ring of a player's colour at a figure's foot, if the cells are large enough.
pub(crate) fn draw_badge(scene: &Scene, figure: Figure, player: usize, number: usize) {
    if !figure.is_visible(scene) || scene.view.cell_size < MIN_NUMBERED_CELL {
        return;
    }
    let centre = figure.point(-lantern_x(figure), 0.3);
    let badge = figure.with_opacity(figure.opacity.sqrt());
    let radius = (figure.size * 0.19).max(6.5);
    let ring = (1.0, badge.fade(player_colour(scene, player)));
    scene.painter.circle(centre, radius, badge.fade(scene.colours.panel), ring);
    let font = theme::strong((figure.size * 0.27).round().max(10.0));
    scene.painter.text(centre, Align2::CENTER_CENTER, number, font, badge.fade(scene.colours.text));
}
