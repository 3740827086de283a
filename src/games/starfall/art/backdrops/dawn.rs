//! Sunrise over a blue planet, which turns slowly below the ship.

use super::parts::{ellipse, graded_sky, heading, streaming_stars};
use crate::{
    engine::{Rng, Vector, vector},
    picture::{Colour, Shape, hex},
};

/// The centre of the planet, far below the sky.
const PLANET: Vector = vector(120.0, 690.0);
/// The radius of the planet.
const RADIUS: f32 = 440.0;
/// The point of the horizon behind which the sun is rising.
const SUN: Vector = vector(268.0, 279.0);
/// The angle through which things on the planet move before they begin again, in radians. It is
/// wider than the part that is in sight.
const SWEEP: f32 = 1.4;

/// Patches of one kind on the planet's face.
struct Patches {
    seed: u64,
    count: usize,
    /// Half the width and half the height of a patch near the horizon. Nearer ones are larger.
    radii: Vector,
    /// The angle through which they move in a step, in radians.
    speed: f32,
    colour: Colour,
}

/// The planet's land.
const LAND: Patches =
    Patches { seed: 3, count: 26, radii: vector(20.0, 3.5), speed: 0.00016, colour: hex(0x14463E) };
/// The planet's clouds.
const CLOUDS: Patches = Patches {
    seed: 11,
    count: 44,
    radii: vector(13.0, 0.9),
    speed: 0.00026,
    colour: hex(0x2C4A70),
};

/// Returns the backdrop after some steps.
pub(super) fn draw(steps: f32) -> Vec<Shape> {
    let mut shapes = graded_sky(hex(0x050818), hex(0x16255A));
    shapes.extend(streaming_stars(steps));
    for radius in [150.0, 120.0, 95.0, 74.0, 56.0, 42.0, 30.0, 21.0] {
        shapes.push(Shape::circle(SUN.into(), radius, hex(0xF05A28)).with_opacity(0.055));
    }
    shapes.push(Shape::circle(SUN.into(), 11.0, hex(0xE08A3C)));
    shapes.push(Shape::circle(SUN.into(), 8.0, hex(0xFFE2A8)));
    for (height, opacity) in [(14.0, 0.1), (6.0, 0.14), (1.6, 0.6)] {
        let air = Shape::circle(PLANET.into(), RADIUS + height, hex(0x4C9CF0));
        shapes.push(air.with_opacity(opacity));
    }
    shapes.push(Shape::circle(PLANET.into(), RADIUS, hex(0x123C6C)));
    shapes.push(Shape::circle(PLANET.into(), RADIUS - 7.0, hex(0x0D2F5A)));
    shapes.push(Shape::circle(PLANET.into(), RADIUS - 30.0, hex(0x0A264C)));
    shapes.extend(LAND.draw(steps));
    shapes.extend(CLOUDS.draw(steps));
    shapes
}

impl Patches {
    /// Returns the patches as they have moved round the planet after some steps.
    fn draw(&self, steps: f32) -> impl Iterator<Item = Shape> {
        let mut rng = Rng::new(self.seed);
        (0..self.count).map(move |_| {
            let start = rng.below(1000) as f32 / 1000.0 * SWEEP;
            let depth = 8.0 + rng.below(100) as f32;
            let size = (0.6 + rng.below(70) as f32 / 100.0) * (1.0 + depth / 60.0);
            let tilt = (start + steps * self.speed) % SWEEP - SWEEP / 2.0;
            let centre = PLANET + vector(0.0, depth - RADIUS).rotated(heading(tilt));
            ellipse(centre, self.radii * size, tilt, self.colour)
        })
    }
}
