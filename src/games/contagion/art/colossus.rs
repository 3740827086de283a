//! The dog's last form, which is a dog no more: one great eye over a maw, hovering on wings and
//! trailing tentacles. Only her collar is left, hung on a horn.
//!
//! It is seen from the front. Coordinates are in the pen's units, from its middle, with y
//! downwards.

use super::{AMBER, MOUTH};
use crate::{
    engine::{Vector, vector},
    picture::{
        Colour, Pen, Shape,
        people::{GLOW, INK, RED, WHITE},
        shaded,
    },
};

/// The colour of its body and tentacles.
const HIDE: Colour = [0x17, 0x6B, 0x70];
/// The colour of the skin of its wings.
const MEMBRANE: Colour = [0x7A, 0x24, 0x9E];
/// The colour of its horns and of the bones in its wings.
const BONE: Colour = [0xE6, 0xDC, 0xC0];
/// The colour of its eyes.
const VENOM: Colour = [0xC8, 0xFF, 0x4A];
/// The number of discs in a tentacle.
const TENTACLE_DISCS: usize = 18;

/// Draws the colossus. `side` is 1 if it looks right and -1 if left, and `sway` is the beat of its
/// wings and tentacles, from -1 to 1.
pub(super) fn draw_colossus(mut pen: Pen, side: f32, sway: f32, is_mouth_open: bool) -> Vec<Shape> {
    draw_wings(&mut pen, sway);
    for (root, curl) in [(3.6, 0.15), (2.2, 0.11), (0.8, 0.04)] {
        draw_tentacles(&mut pen, root, curl + 0.035 * sway);
    }
    draw_horns(&mut pen);
    pen.disc(0., -2.6, 5.2, INK);
    pen.disc(0., -2.6, 4.9, HIDE);
    pen.disc(0., -3.6, 3.7, shaded(HIDE, 130));
    draw_eyes(&mut pen, side);
    draw_maw(&mut pen, is_mouth_open);
    draw_collar(&mut pen);
    pen.shapes
}

/// Draws a straight part and its mirror image. It narrows from one half-width to the other.
fn draw_limbs(pen: &mut Pen, [from, to]: [Vector; 2], [wide, narrow]: [f32; 2], colour: Colour) {
    let across = (to - from).perpendicular().with_length(1.0);
    let corners =
        [from - across * wide, from + across * wide, to + across * narrow, to - across * narrow];
    pen.mirrored_polygons(&corners.map(|corner| (corner.x, corner.y)), 1., colour);
}

/// Draws two wings like a bat's, with skin between the fingers.
fn draw_wings(pen: &mut Pen, sway: f32) {
    let shoulder = vector(3.6, -3.4);
    let wrist = vector(8.2, -9.4 + 0.8 * sway);
    let tips = [
        vector(14.4, -6.6 + 1.6 * sway),
        vector(12.8, -1.4 + 1.2 * sway),
        vector(8.8, 1. + 0.6 * sway),
        vector(3.6, 0.),
    ];
    for (&[outer, inner], brightness) in tips.array_windows().zip([125, 100, 78]) {
        let notch = outer.lerp(inner, 0.5).lerp(wrist, 0.24);
        for tip in [outer, inner] {
            let corners = [wrist, tip, notch].map(|corner| (corner.x, corner.y));
            pen.mirrored_polygons(&corners, 1., shaded(MEMBRANE, brightness));
        }
    }
    let armpit = [wrist, tips[3], shoulder].map(|corner| (corner.x, corner.y));
    pen.mirrored_polygons(&armpit, 1., shaded(MEMBRANE, 78));
    for &tip in &tips[..3] {
        draw_limbs(pen, [wrist, tip], [0.26, 0.08], BONE);
    }
    draw_limbs(pen, [shoulder, wrist], [0.75, 0.45], HIDE);
    draw_limbs(pen, [wrist, wrist + vector(0.5, -1.9)], [0.45, 0.02], BONE);
    pen.eyes(wrist.x, wrist.y, 0.65, HIDE);
}

/// Draws a tentacle and its mirror image. It hangs from `root` units off the middle, and turns
/// outwards by about `curl` radians at each disc.
fn draw_tentacles(pen: &mut Pen, root: f32, curl: f32) {
    let mut at = vector(root, 0.4);
    let mut heading = vector(0., 0.5);
    let mut discs = Vec::new();
    for index in 0..TENTACLE_DISCS {
        let share = index as f32 / TENTACLE_DISCS as f32;
        discs.push((at, 1.05 - 0.75 * share));
        at += heading;
        heading = heading.rotated(vector(1., -2. * curl * share)).with_length(0.5);
    }
    for (margin, colour) in [(0.2, INK), (0., HIDE)] {
        for &(centre, radius) in &discs {
            pen.eyes(centre.x, centre.y, radius + margin, colour);
        }
    }
    for &(centre, radius) in discs.iter().skip(5).step_by(3) {
        pen.eyes(centre.x, centre.y, 0.55 * radius, GLOW);
    }
}

/// Draws two horns that curve inwards, and a crest between them.
fn draw_horns(pen: &mut Pen) {
    let bend = vector(4.3, -9.2);
    draw_limbs(pen, [vector(2.6, -6.), bend], [1.05, 0.65], BONE);
    draw_limbs(pen, [bend, vector(3.1, -12.4)], [0.65, 0.03], BONE);
    pen.eyes(bend.x, bend.y, 0.65, BONE);
    pen.polygon(&[(-1., -7.), (0., -10.), (1., -7.)], GLOW);
}

/// Draws the great eye, which looks to one side, and the four small ones.
fn draw_eyes(pen: &mut Pen, side: f32) {
    pen.disc(0., -4., 2.5, INK);
    pen.disc(0., -4., 2.2, VENOM);
    let x = 0.5 * side;
    pen.polygon(&[(x, -5.9), (x + 0.6, -4.), (x, -2.1), (x - 0.6, -4.)], INK);
    // The lids slope down to the middle, in a scowl.
    pen.mirrored_polygons(&[(0., -5.1), (2.7, -6.2), (1.4, -7.), (0., -7.)], 1., shaded(HIDE, 60));
    pen.eyes(3.5, -4.2, 0.55, VENOM);
    pen.eyes(3.9, -2.6, 0.4, VENOM);
}

/// Draws a mouth as wide as its face, with a row of fangs above and below.
fn draw_maw(pen: &mut Pen, is_open: bool) {
    let chin = if is_open { 3. } else { 1.3 };
    pen.polygon(&[(-3.7, -1.2), (3.7, -1.2), (2.3, chin), (-2.3, chin)], MOUTH);
    for x in [0.6, 1.8, 2.9] {
        pen.mirrored_polygons(&[(x - 0.55, -1.2), (x + 0.55, -1.2), (x - 0.1, 0.3)], 1., WHITE);
    }
    for x in [0., 1.3] {
        pen.mirrored_polygons(&[(x - 0.5, chin), (x + 0.5, chin), (x, chin - 1.1)], 1., WHITE);
    }
}

/// Draws her old collar, with its tag, round one horn.
fn draw_collar(pen: &mut Pen) {
    pen.polygon(&[(2.9, -8.9), (4.9, -8.1), (4.6, -7.4), (2.6, -8.2)], RED);
    pen.disc(4.7, -7.1, 0.42, AMBER);
}
