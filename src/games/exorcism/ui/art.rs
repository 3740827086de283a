//! The drawings of ghosts, hunters and beams. Measures are in cells, from the middle of one.

use std::f32::consts::{PI, TAU};

use egui::{Align2, Color32, Mesh, Pos2, Rect, Shape, Stroke, Vec2, vec2};

use crate::{
    games::exorcism::rules::{Beam, Level},
    grid::{Direction, Pose},
    ui::{
        canvas::Scene,
        style::{
            icons::Icon,
            theme::{self, INK, PAPER},
        },
    },
};

/// Actors are never drawn smaller than this, in points, so that they can be found in a large room.
const SMALLEST: f32 = 13.0;

#[derive(Clone, Copy)]
pub(super) struct Look {
    pub centre: Pos2,
    pub facing: Direction,
    pub size: f32,
    pub opacity: f32,
}

pub(super) fn vector(direction: Direction) -> Vec2 {
    vec2(direction.offset().x as f32, direction.offset().y as f32)
}

impl Look {
    pub fn at(scene: &Scene, pose: Pose) -> Self {
        Self {
            centre: scene.view.centre(pose.at),
            facing: pose.facing,
            size: scene.view.cell.max(SMALLEST),
            opacity: 1.0,
        }
    }

    fn point(&self, x: f32, y: f32) -> Pos2 {
        self.centre + vec2(x, y) * self.size
    }

    fn points(&self, points: &[(f32, f32)]) -> Vec<Pos2> {
        points.iter().map(|&(x, y)| self.point(x, y)).collect()
    }

    fn fade(&self, colour: Color32) -> Color32 {
        colour.gamma_multiply(self.opacity)
    }

    fn is_visible(&self, scene: &Scene) -> bool {
        scene.view.rect.expand(self.size).contains(self.centre)
    }

    fn polygon(&self, scene: &Scene, points: &[(f32, f32)], colour: Color32) {
        scene.painter.add(Shape::convex_polygon(
            self.points(points),
            self.fade(colour),
            Stroke::NONE,
        ));
    }

    fn disc(&self, scene: &Scene, at: Pos2, radius: f32, colour: Color32) {
        scene.painter.circle_filled(at, radius * self.size, self.fade(colour));
    }

    /// The arrowhead at the cell's edge that says which way an actor faces.
    fn pointer(&self, scene: &Scene, colour: Color32) {
        let ahead = vector(self.facing) * self.size;
        let base = self.centre + ahead * 0.5;
        let corners =
            vec![base + ahead.rot90() * 0.15, base + ahead * 0.17, base - ahead.rot90() * 0.15];
        let colour = colour.lerp_to_gamma(scene.colours.text, 0.6);
        scene.painter.add(Shape::convex_polygon(corners, self.fade(colour), Stroke::NONE));
    }

    /// A round head over a wavy hem.
    fn sheet(&self) -> Vec<Pos2> {
        let head = (0..=14)
            .map(|i| PI * i as f32 / 14.0)
            .map(|angle| self.point(-0.31 * angle.cos(), -0.05 - 0.31 * angle.sin()));
        let hem = (0..=18)
            .map(|i| i as f32 / 18.0)
            .map(|along| self.point(0.31 - 0.62 * along, 0.31 + 0.05 * (3.0 * TAU * along).cos()));
        head.chain(hem).collect()
    }
}

/// The special ghost wears a crown.
pub(super) fn ghost(scene: &Scene, look: Look, special: bool) {
    if !look.is_visible(scene) {
        return;
    }
    let colours = scene.colours;
    let body =
        if special { colours.ghost } else { colours.ghost.lerp_to_gamma(colours.muted, 0.65) };
    if special && look.opacity == 1.0 {
        look.disc(scene, look.centre, 0.56, body.gamma_multiply(0.14));
    }
    let outline = look.sheet();
    let mut mesh = Mesh::default();
    std::iter::once(&look.centre)
        .chain(&outline)
        .for_each(|&at| mesh.colored_vertex(at, look.fade(body)));
    let corners = outline.len() as u32;
    (1..=corners).for_each(|corner| mesh.add_triangle(0, corner, corner % corners + 1));
    scene.painter.add(mesh);
    // A mesh has no smoothing of its own.
    scene.painter.add(Shape::closed_line(outline, (1.0, look.fade(body))));
    let gaze = vector(look.facing) * look.size * 0.045;
    for side in [-0.125, 0.125] {
        let eye = look.point(side, -0.06) + gaze;
        look.disc(scene, eye, 0.1, PAPER);
        look.disc(scene, eye + gaze, 0.052, INK);
    }
    if special {
        let gold = colours.warning.lerp_to_gamma(colours.accent, 0.6);
        let crown = Look {
            centre: look.point(if look.facing == Direction::Up { -0.2 } else { 0.0 }, 0.0),
            ..look
        };
        crown.polygon(scene, &[(-0.15, -0.38), (0.15, -0.38), (0.14, -0.29), (-0.14, -0.29)], gold);
        for x in [-0.1, 0.0, 0.1] {
            crown.polygon(scene, &[(x - 0.055, -0.37), (x * 1.6, -0.51), (x + 0.055, -0.37)], gold);
        }
    }
    look.pointer(scene, body);
}

/// Where a ghost will be, or was.
pub(super) fn ghost_outline(scene: &Scene, look: Look, colour: Color32) {
    if look.is_visible(scene) {
        scene.painter.add(Shape::closed_line(look.sheet(), (1.2, look.fade(colour))));
    }
}

pub(super) fn dead_ghost(scene: &Scene, look: Look) {
    let colour = scene.colours.muted.gamma_multiply(0.7);
    ghost_outline(scene, look, colour);
    for side in [-0.125, 0.125] {
        Icon::Close.paint(&scene.painter, look.point(side, -0.06), look.size * 0.28, colour);
    }
}

fn number(scene: &Scene, look: Look, y: f32, number: usize, colour: Color32) {
    if look.size >= 20.0 {
        let font = theme::strong((look.size * 0.27).round().max(10.0));
        scene.painter.text(
            look.point(0.0, y),
            Align2::CENTER_CENTER,
            number,
            font,
            look.fade(colour),
        );
    }
}

/// A hunter in a brimmed hat and a long coat, with a lantern held out ahead.
pub(super) fn player(scene: &Scene, look: Look, player: usize, label: usize) {
    if !look.is_visible(scene) {
        return;
    }
    let coat = scene.colours.players[player % scene.colours.players.len()];
    let (felt, ahead) = (coat.lerp_to_gamma(INK, 0.25), vector(look.facing));
    scene.painter.add(Shape::ellipse_filled(
        look.point(0.0, 0.38),
        vec2(0.3, 0.07) * look.size,
        look.fade(Color32::from_black_alpha(70)),
    ));
    look.polygon(
        scene,
        &[(-0.13, -0.03), (0.13, -0.03), (0.21, 0.06), (0.27, 0.38), (-0.27, 0.38), (-0.21, 0.06)],
        coat,
    );
    let from_behind = look.facing == Direction::Up;
    look.disc(
        scene,
        look.point(0.0, -0.12),
        0.165,
        if from_behind {
            felt.lerp_to_gamma(INK, 0.4)
        } else {
            PAPER.lerp_to_gamma(scene.colours.warning, 0.3)
        },
    );
    for side in [-0.06, 0.06].into_iter().filter(|_| !from_behind) {
        look.disc(scene, look.point(side + ahead.x * 0.06, -0.1), 0.028, INK);
    }
    look.polygon(scene, &[(-0.12, -0.41), (0.12, -0.41), (0.16, -0.23), (-0.16, -0.23)], felt);
    scene.painter.add(Shape::ellipse_filled(
        look.point(0.0, -0.22),
        vec2(0.3, 0.055) * look.size,
        look.fade(coat),
    ));
    let lantern = look.point(if ahead.x < 0.0 { -0.3 } else { 0.3 }, 0.15);
    look.disc(scene, lantern, 0.13, scene.colours.accent.gamma_multiply(0.25));
    look.disc(scene, lantern, 0.06, PAPER.lerp_to_gamma(scene.colours.accent, 0.6));
    if look.size >= 20.0 {
        let badge = Look {
            centre: look.point(if ahead.x < 0.0 { 0.3 } else { -0.3 }, 0.3),
            opacity: look.opacity.sqrt(),
            ..look
        };
        scene.painter.circle(
            badge.centre,
            (look.size * 0.19).max(6.5),
            badge.fade(scene.colours.panel),
            (1.0, badge.fade(coat)),
        );
        number(scene, badge, 0.0, label, scene.colours.text);
    }
    look.pointer(scene, coat);
}

/// In the colour of the first player to use it. Those for later rounds are fainter.
pub(super) fn spawn(scene: &Scene, look: Look, index: usize, level: &Level) {
    let players = level.players.get();
    let opacity = if index < players { look.opacity } else { look.opacity.min(0.75) };
    player(scene, Look { opacity, ..look }, index % players, index + 1);
}

pub(super) fn gravestone(scene: &Scene, look: Look, player: usize) {
    let stone = Rect::from_min_max(look.point(-0.25, -0.32), look.point(0.25, 0.36));
    let top = (look.size * 0.25) as u8;
    scene.painter.rect_filled(
        stone,
        egui::CornerRadius { nw: top, ne: top, sw: 0, se: 0 },
        scene.colours.muted,
    );
    look.polygon(
        scene,
        &[(-0.33, 0.3), (0.33, 0.3), (0.33, 0.39), (-0.33, 0.39)],
        scene.colours.players[player],
    );
    Icon::Plus.paint(&scene.painter, look.point(0.0, -0.13), look.size * 0.34, scene.colours.panel);
    number(scene, look, 0.14, player + 1, scene.colours.panel);
}

/// From the shooter's edge to the wall.
pub(super) fn beam_ends(scene: &Scene, beam: Beam) -> [Pos2; 2] {
    let ahead = vector(beam.from.facing) * scene.view.cell;
    [scene.view.centre(beam.from.at) + ahead * 0.36, scene.view.centre(beam.end()) + ahead * 0.5]
}

pub(super) fn beam(scene: &Scene, beam: Beam, colour: Color32, strength: f32) {
    let (ends, size) = (beam_ends(scene, beam), scene.view.cell.max(SMALLEST));
    let core = colour.lerp_to_gamma(PAPER, 0.75);
    for (width, colour) in
        [(0.44, colour.gamma_multiply(0.2)), (0.18, colour.gamma_multiply(0.85)), (0.06, core)]
    {
        scene.painter.line_segment(ends, (width * size, colour.gamma_multiply(strength)));
    }
    scene.painter.circle_filled(ends[1], 0.13 * size, core.gamma_multiply(strength));
}

/// Sparks that fly out as `progress` goes from 0 to 1.
pub(super) fn burst(scene: &Scene, centre: Pos2, colour: Color32, progress: f32) {
    let (size, colour) = (scene.view.cell.max(SMALLEST), colour.gamma_multiply(1.0 - progress));
    let reach = size * (0.3 + 0.9 * egui::emath::easing::cubic_out(progress));
    scene.painter.circle_stroke(centre, reach * 0.7, (size * 0.06, colour));
    for spark in 0..10 {
        let way = Vec2::angled(TAU * spark as f32 / 10.0);
        scene.painter.line_segment(
            [centre + way * reach * 0.8, centre + way * reach],
            (size * 0.07, colour),
        );
    }
}
