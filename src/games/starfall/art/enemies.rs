//! The insects and the asteroids. Each is drawn about its centre, facing along `y`.
//!
//! Lengths are in the units of the *sky*, the field of play, which is 320 wide. The *formation* is
//! the grid in which enemies line up. A *portrait* shows a kind of enemy outside a game, and `beat`
//! is the position of an insect's wings, from -1 (folded) to 1 (spread).

use super::colours::{DANGER, FLAME, INK, WHITE, enemy_colour};
use crate::{
    engine::{Vector, vector},
    games::starfall::rules::{Enemy, Flight, Kind},
    picture::{Colour, Pen, Shape, shaded},
};

/// The heading of something that is drawn upright, with an enemy's head towards the ship.
pub(super) const DOWN: Vector = vector(0.0, 1.0);
/// The brightness of the darker parts of an enemy, in per cent of its colour.
const SHADOW_PERCENT: u16 = 62;
/// The colour of a wasp's wings.
const WASP_WING: Colour = [0xB9, 0xD4, 0xF2];
/// The radius of an asteroid in a portrait.
const PORTRAIT_ASTEROID_RADIUS: f32 = 11.0;
/// The angle that an asteroid turns through in each step, in radians.
const ASTEROID_SPIN: f32 = 0.03;
/// The rate of the wing beat in formation, in radians a step.
const RESTING_BEAT_RATE: f32 = 0.12;
/// The rate of the wing beat in flight, in radians a step.
const FLYING_BEAT_RATE: f32 = 0.5;
/// How far a boss is drawn knocked back, for each step that is left of showing a hit.
const BOSS_RECOIL: f32 = 0.6;

/// Returns the shapes of an enemy of a kind, at rest and facing down.
pub(crate) fn portrait(kind: Kind, position: Vector) -> Vec<Shape> {
    let mut pen = Pen::new(position, DOWN);
    draw_kind(&mut pen, kind, enemy_colour(kind), 1.0, PORTRAIT_ASTEROID_RADIUS);
    pen.shapes
}

/// Returns the shapes of an enemy in play, drawn at `position`. `ticks` is the game's step, which
/// times its wings.
pub(super) fn enemy(enemy: &Enemy, position: Vector, ticks: u32) -> Vec<Shape> {
    let mut pen = Pen::new(position, heading(enemy));
    if enemy.kind == Kind::Boss {
        // It recoils instead of flashing: under steady fire, a flash of that size would strobe.
        pen.at.y -= f32::from(enemy.flash_steps) * BOSS_RECOIL;
    } else if enemy.flash_steps > 0 {
        pen.tint = Some(WHITE);
    }
    // A leader takes two hits, and shows the first.
    let is_cracked = enemy.kind == Kind::Leader && enemy.health == 1;
    let colour = if is_cracked { DANGER } else { enemy_colour(enemy.kind) };
    let beat_rate =
        if enemy.flight == Flight::InFormation { RESTING_BEAT_RATE } else { FLYING_BEAT_RATE };
    let beat = (ticks as f32 * beat_rate).sin();
    draw_kind(&mut pen, enemy.kind, colour, beat, enemy.radius());
    if is_cracked {
        let crack = [(-5., 2.), (1., -2.), (5., -8.), (-1., -4.)];
        pen.polygon(&crack, INK);
    }
    pen.shapes
}

/// Returns the direction that an enemy faces.
fn heading(enemy: &Enemy) -> Vector {
    // An asteroid spins, one way or the other by the side that it drifts to.
    if let Flight::Falling(_) = enemy.flight {
        let angle = enemy.age as f32 * ASTEROID_SPIN * enemy.velocity.x.signum();
        return vector(angle.cos(), angle.sin());
    }
    let is_at_rest = enemy.flight == Flight::InFormation || enemy.velocity == Vector::ZERO;
    if is_at_rest || enemy.kind == Kind::Boss { DOWN } else { enemy.velocity }
}

/// Draws an enemy. An asteroid ignores `beat`, and the others ignore `asteroid_radius`.
fn draw_kind(pen: &mut Pen, kind: Kind, colour: Colour, beat: f32, asteroid_radius: f32) {
    match kind {
        Kind::Moth => draw_moth(pen, colour, beat),
        Kind::Wasp => draw_wasp(pen, colour, beat),
        Kind::Leader => draw_leader(pen, colour, beat),
        Kind::Boss => draw_boss(pen, colour, beat),
        Kind::Asteroid => draw_asteroid(pen, colour, asteroid_radius),
    }
}

/// Returns the share of their full width that wings have at a point in their beat.
fn wing_spread(beat: f32) -> f32 {
    0.82 + 0.18 * beat
}

/// Draws a moth, with a spot on each fore wing.
fn draw_moth(pen: &mut Pen, colour: Colour, beat: f32) {
    let hind_wing = [(1., -1.), (8., -3.), (9., -8.), (4., -8.)];
    let fore_wing = [(1., 2.), (9., 7.), (12., 3.), (10., -2.), (1., -2.)];
    let antenna = [(0.6, 6.), (4., 10.5), (1.6, 5.5)];
    let body = [(0., -8.), (2.4, -2.), (2.4, 5.), (0., 7.), (-2.4, 5.), (-2.4, -2.)];
    let spread = wing_spread(beat);
    pen.mirrored_polygons(&hind_wing, spread, shaded(colour, SHADOW_PERCENT));
    pen.mirrored_polygons(&fore_wing, spread, colour);
    pen.eyes(7.5 * spread, 2., 1.5, INK); // The spots.
    pen.mirrored_polygons(&antenna, 1., WHITE);
    pen.polygon(&body, WHITE);
    pen.eyes(1.3, 4.5, 0.9, INK);
}

/// Draws a wasp, with two stripes.
fn draw_wasp(pen: &mut Pen, colour: Colour, beat: f32) {
    let wing = [(1., 2.), (8., 1.), (12., -5.), (9., -6.5), (2., -1.)];
    let body = [(0., -12.), (3.6, -6.), (3.8, -1.), (0., 2.), (-3.8, -1.), (-3.6, -6.)];
    let rear_stripe = [(3.6, -6.), (3.7, -4.4), (-3.7, -4.4), (-3.6, -6.)];
    let front_stripe = [(3.8, -2.6), (3.7, -1.), (-3.7, -1.), (-3.8, -2.6)];
    let jaw = [(1., 7.), (2., 11.), (3.6, 6.)];
    pen.mirrored_polygons(&wing, wing_spread(beat), WASP_WING);
    pen.polygon(&body, colour);
    pen.polygon(&rear_stripe, INK);
    pen.polygon(&front_stripe, INK);
    pen.mirrored_polygons(&jaw, 1., shaded(colour, SHADOW_PERCENT));
    pen.disc(0., 4.4, 3.8, colour); // The head.
    pen.eyes(2., 5.2, 1.4, DANGER);
}

/// Draws a leader, which is a horned beetle.
fn draw_leader(pen: &mut Pen, colour: Colour, beat: f32) {
    let wing = [(3., 3.), (13., 5.), (14., -3.), (10., -11.), (3., -4.)];
    let horn = [(2., 6.), (4., 13.), (6.5, 9.), (5., 4.)];
    let wing_case = [(0.3, 4.), (6., 3.), (7., -3.), (4., -9.), (0.3, -10.)];
    let dark = shaded(colour, SHADOW_PERCENT);
    pen.mirrored_polygons(&wing, wing_spread(beat), dark);
    pen.mirrored_polygons(&horn, 1., WHITE);
    pen.mirrored_polygons(&wing_case, 1., colour);
    pen.eyes(3.4, -3., 1.3, dark); // The spots on the wing cases.
    pen.disc(0., 5., 4.2, dark); // The head.
    pen.eyes(2., 6., 1.4, FLAME);
}

/// Draws a boss, with six legs and one great eye.
fn draw_boss(pen: &mut Pen, colour: Colour, beat: f32) {
    for (y, reach) in [(-14., 38.), (-2., 42.), (9., 36.)] {
        let leg =
            [(14., y - 4.), (reach - 8., y - 6.), (reach, y + 10. + 3. * beat), (14., y + 4.)];
        pen.mirrored_polygons(&leg, 1., shaded(colour, 45));
    }
    let fang = [(7., 18.), (9., 33.), (16., 25.), (16., 13.)];
    let body = [
        (0., -27.),
        (18., -21.),
        (27., -4.),
        (21., 15.),
        (0., 24.),
        (-21., 15.),
        (-27., -4.),
        (-18., -21.),
    ];
    let plate = [(1., -24.), (16., -19.), (23., -4.), (18., 6.), (1., -4.)];
    pen.mirrored_polygons(&fang, wing_spread(beat), WHITE);
    pen.polygon(&body, shaded(colour, SHADOW_PERCENT));
    pen.mirrored_polygons(&plate, 1., colour);
    pen.eyes(15., 11., 2.6, FLAME);
    // The great eye's socket, white and pupil.
    pen.disc(0., 7., 9.5, INK);
    pen.disc(0., 7., 7., WHITE);
    pen.disc(0., 9., 3.4 + beat, DANGER);
}

/// Draws an asteroid, with a lit face and three craters.
fn draw_asteroid(pen: &mut Pen, colour: Colour, radius: f32) {
    let unit_outline = [
        (1.05, 0.1),
        (0.7, 0.8),
        (-0.1, 1.05),
        (-0.85, 0.65),
        (-1.05, -0.15),
        (-0.55, -0.9),
        (0.25, -1.0),
        (0.85, -0.6),
    ];
    let outline = |scale: f32, shift: f32| {
        unit_outline.map(|(x, y)| ((x * scale + shift) * radius, (y * scale + shift) * radius))
    };
    pen.polygon(&outline(1.0, 0.0), shaded(colour, SHADOW_PERCENT));
    pen.polygon(&outline(0.84, -0.08), colour);
    let craters = [(-0.35, -0.25, 0.24), (0.3, 0.25, 0.17), (0.2, -0.5, 0.1)];
    for (x, y, size) in craters {
        pen.disc(x * radius, y * radius, size * radius, shaded(colour, 68));
    }
}
