//! Polar lights, which sway over snowy mountains and a forest.

use super::parts::{fixed_stars, graded_sky};
use crate::{
    engine::Rng,
    games::starfall::rules::FIELD,
    picture::{Colour, Shape, hex},
};

/// The number of upright rays in a curtain of light.
const RAYS: u8 = 64;
/// The height of each layer of a ray, as a share of the whole. They overlap at the ray's foot,
/// where it is brightest.
const LAYERS: [f32; 4] = [1.0, 0.62, 0.34, 0.12];
/// The opacity of each layer.
const LAYER_OPACITY: f32 = 0.085;
/// The `x`, the `y` and half the width of each mountain's peak, from the back to the front.
const PEAKS: [(f32, f32, f32); 6] = [
    (104.0, 272.0, 96.0),
    (232.0, 280.0, 90.0),
    (26.0, 286.0, 88.0),
    (304.0, 266.0, 104.0),
    (168.0, 298.0, 80.0),
    (72.0, 312.0, 70.0),
];
/// The distance between trees.
const TREE_SPACING: f32 = 8.0;

/// A curtain of light.
struct Curtain {
    /// The `y` about which its foot waves, at the left of the sky.
    foot: f32,
    /// How much lower its foot is at the right.
    slope: f32,
    /// The height of its tallest rays.
    height: f32,
    /// The angle at which its waves begin, in radians.
    phase: f32,
    colour: Colour,
}

/// The curtains, from the back to the front.
const CURTAINS: [Curtain; 2] = [
    Curtain { foot: 70.0, slope: 50.0, height: 85.0, phase: 2.0, colour: hex(0x9A50F0) },
    Curtain { foot: 250.0, slope: -60.0, height: 110.0, phase: 0.0, colour: hex(0x18C09A) },
];

/// Returns the backdrop after some steps.
pub(super) fn draw(steps: f32) -> Vec<Shape> {
    let mut shapes = graded_sky(hex(0x050814), hex(0x081C28));
    shapes.extend(fixed_stars());
    for curtain in &CURTAINS {
        shapes.extend((0..RAYS).flat_map(|ray| curtain.ray(ray, steps)));
    }
    shapes.extend(PEAKS.into_iter().flat_map(mountain));
    shapes.extend(forest());
    shapes
}

impl Curtain {
    /// Returns the layers of the ray with this number, from the left.
    fn ray(&self, ray: u8, steps: f32) -> [Shape; LAYERS.len()] {
        let width = FIELD.x / f32::from(RAYS);
        let foot_at = |x: f32| {
            let wave = 20.0 * (x * 0.024 + self.phase + steps * 0.005).sin();
            let ripple = 7.0 * (x * 0.07 + self.phase - steps * 0.008).sin();
            self.foot + self.slope * x / FIELD.x + wave + ripple
        };
        let left = f32::from(ray) * width;
        let right = left + width;
        let shimmer = (left * 0.47 + steps * 0.012).sin() * (left * 0.11 + self.phase).cos();
        let height = self.height * (0.75 + 0.25 * shimmer);
        LAYERS.map(|share| {
            let corners = [
                [left, foot_at(left)],
                [left, foot_at(left) - share * height],
                [right, foot_at(right) - share * height],
                [right, foot_at(right)],
            ];
            Shape::polygon(corners.into_iter(), self.colour).with_opacity(LAYER_OPACITY)
        })
    }
}

/// Returns a mountain, which is lit from the left and has snow at its peak.
fn mountain((x, y, half_width): (f32, f32, f32)) -> [Shape; 4] {
    // A point is given as shares of the half width and of the height, from the peak.
    let face = |points: &[(f32, f32)], colour: Colour| {
        let place =
            |&(across, down): &(f32, f32)| [x + across * half_width, y + down * (FIELD.y - y)];
        Shape::polygon(points.iter().map(place), colour)
    };
    [
        face(&[(0., 0.), (1., 1.), (-1., 1.)], hex(0x0B1626)),
        face(&[(0., 0.), (0.18, 1.), (-1., 1.)], hex(0x14263A)),
        face(&[(0., 0.), (0.3, 0.3), (0.17, 0.38), (0.05, 0.28)], hex(0x20344C)),
        face(&[(0., 0.), (0.05, 0.28), (-0.12, 0.4), (-0.3, 0.3)], hex(0x324A62)),
    ]
}

/// Returns a row of fir trees along the bottom of the sky.
fn forest() -> impl Iterator<Item = Shape> {
    let mut rng = Rng::new(5);
    (0..=(FIELD.x / TREE_SPACING) as u8).map(move |tree| {
        let x = f32::from(tree) * TREE_SPACING + rng.below(5) as f32 - 2.0;
        let top = FIELD.y - 13.0 - rng.below(14) as f32;
        let corners = [[x, top], [x + 6.5, FIELD.y], [x - 6.5, FIELD.y]];
        Shape::polygon(corners.into_iter(), hex(0x03080E))
    })
}
