//! The drawing of a *source*: a broken lamp that burns, and spawns enemies until it is put out.
//!
//! A *great* one is larger. `ticks` is the number of steps played.

use super::{BRASS, draw_rod};
use crate::{
    engine::{Vector, vector},
    picture::{
        Colour, Pen, Shape,
        people::{GLOW, INK, STEEL, WHITE, upright_pen},
        shaded,
    },
};

/// How fast a flame flickers, in radians a step.
const FLICKER_PACE: f32 = 0.21;
/// The steps in which a puff of smoke rises and is gone.
const SMOKE_STEPS: u32 = 72;
/// The colour of the bulb's glass.
const GLASS: Colour = [0xDD, 0xE6, 0xF5];
/// The colours of a flame, from its edge to its core, each with its share of the flame's size.
const FLAME_LAYERS: [(Colour, f32); 3] =
    [(GLOW, 1.0), ([0xFF, 0x7A, 0x2E], 0.72), ([0xFF, 0xE2, 0x7A], 0.42)];

/// Draws a source: a huge light bulb on a tripod, leaning and burst open, with flames and smoke
/// coming out of it.
pub(super) fn draw_source(at: Vector, is_great: bool, ticks: u32) -> Vec<Shape> {
    let mut pen = upright_pen(at, if is_great { 2.3 } else { 1.15 });
    draw_stand(&mut pen);
    draw_smoke(&mut pen, ticks);
    let upright = pen.rotation;
    // The bulb leans to the left, and the flames rise straight from the hole in its side.
    pen.rotation = vector(0.97, -0.24);
    draw_burst_bulb(&mut pen);
    pen.rotation = upright;
    let time = ticks as f32 * FLICKER_PACE;
    for (colour, share) in FLAME_LAYERS {
        draw_flame(&mut pen, -0.6, 7. * share, time, colour);
        draw_flame(&mut pen, 4.2, 7.5 * share, time + 2.0, colour);
        draw_flame(&mut pen, 1.8, 11. * share, time + 4.0, colour);
    }
    pen.shapes
}

/// Draws the tripod on a scorched patch, among splinters of glass.
fn draw_stand(pen: &mut Pen) {
    let patch = [(-10., 7.), (-5., 4.6), (5., 4.6), (10., 7.), (5., 9.8), (-5., 9.8)];
    pen.polygon(&patch, INK);
    for foot in [(-6., 8.), (-0.6, 9.), (5., 8.)] {
        draw_rod(pen, (-0.8, 3.), foot, 1.1, STEEL);
    }
    pen.polygon(&[(6.4, 6.), (9., 6.6), (7., 8.)], GLASS);
    pen.polygon(&[(-9., 6.8), (-7.2, 5.4), (-7.4, 7.6)], GLASS);
    pen.polygon(&[(1.4, 8.), (3.2, 7.6), (2.6, 9.2)], GLASS);
}

/// Draws three puffs of smoke, which grow and thin as they rise.
fn draw_smoke(pen: &mut Pen, ticks: u32) {
    for puff in 0..3 {
        let age = (ticks % SMOKE_STEPS + puff * SMOKE_STEPS / 3) % SMOKE_STEPS;
        let risen = age as f32 / SMOKE_STEPS as f32;
        let x = 2. + 3. * (risen * 5. + puff as f32).sin();
        pen.disc(x, -18. - 11. * risen, 2. + 2.6 * risen, [0x8A, 0x80, 0x96]);
        if let Some(shape) = pen.shapes.last_mut() {
            shape.opacity = 0.55 * (1. - risen);
        }
    }
}

/// Draws one layer of a flame as a drop whose tip sways. `x` and `height` are in the pen's units,
/// and `phase` is in radians.
fn draw_flame(pen: &mut Pen, x: f32, height: f32, phase: f32, colour: Colour) {
    let base = -11.;
    let radius = 0.27 * height;
    let tip = (x + 0.2 * height * (0.7 * phase).cos(), base - height * (1. + 0.16 * phase.sin()));
    pen.disc(x, base - 0.3 * radius, radius, colour);
    pen.polygon(
        &[(x - radius, base - 0.6 * radius), tip, (x + radius, base - 0.6 * radius)],
        colour,
    );
}

/// Draws a bulb with a jagged hole in it, its filament and its screw cap.
fn draw_burst_bulb(pen: &mut Pen) {
    let sooty = shaded(GLASS, 38);
    for (margin, colour) in [(0., GLASS), (0.9, sooty)] {
        pen.disc(0., -8., 7. - margin, colour);
        let neck =
            [(margin - 5., -3.6), (5. - margin, -3.6), (2.7 - margin, 0.), (margin - 2.7, 0.)];
        pen.polygon(&neck, colour);
    }
    // The hole, whose rim is teeth of glass
    pen.disc(4., -12., 4.4, INK);
    for tooth in [
        [(-1.4, -14.8), (1.8, -13.), (-0.8, -11.6)],
        [(-0.8, -10.8), (2., -10.), (0.8, -7.8)],
        [(2.4, -7.2), (4.6, -9.6), (5., -7.)],
        [(5., -7.), (7.4, -10.4), (7., -7.)],
    ] {
        pen.polygon(&tooth, GLASS);
    }
    let filament =
        [(-0.8, 0.), (-3., -7.), (-1.6, -5.6), (-0.4, -7.2), (0.8, -5.6), (2., -6.4), (0.8, 0.)];
    for &[from, to] in filament.array_windows() {
        draw_rod(pen, from, to, 0.7, BRASS);
    }
    draw_rod(pen, (-0.8, -11.), (-3.4, -10.), 0.5, WHITE); // Crack
    draw_rod(pen, (-3.4, -10.), (-5.6, -11.4), 0.5, WHITE);
    pen.rectangle(-2.7, 0., 5.4, 3.8, shaded(BRASS, 85));
    for y in [0.9, 2.3] {
        pen.rectangle(-2.7, y, 5.4, 0.6, shaded(BRASS, 45)); // Thread
    }
}
