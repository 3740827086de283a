//! The stars behind the game, which are always the same.

use super::colours::{NIGHT, WHITE};
use crate::{
    engine::{Rng, Vector, vector},
    games::starfall::rules::FIELD,
    picture::{Shape, shaded},
};

/// The number of stars.
const STAR_COUNT: usize = 110;
/// The seed that places them.
const SEED: u64 = 7;
/// The values of [`Star::nearness`], which the stars take in turn. Most are far away.
const NEARNESSES: [f32; 6] = [1.0, 1.0, 1.0, 2.0, 2.0, 3.0];

/// One of the stars.
pub(crate) struct Star {
    /// Where it is at the start.
    pub position: Vector,
    /// How near it is, from 1 for the farthest to 3 for the nearest.
    pub nearness: f32,
}

/// Returns every star.
pub(crate) fn stars() -> impl Iterator<Item = Star> {
    let mut rng = Rng::new(SEED);
    NEARNESSES.into_iter().cycle().take(STAR_COUNT).map(move |nearness| {
        let x = rng.below(FIELD.x as usize) as f32;
        let y = rng.below(FIELD.y as usize) as f32;
        Star { position: vector(x, y), nearness }
    })
}

/// Returns the night sky with its stars. The nearer a star is, the larger and brighter.
pub(super) fn night_sky() -> Vec<Shape> {
    let mut shapes = vec![Shape::rectangle([0.0; 2], FIELD.into(), NIGHT)];
    for Star { position, nearness } in stars() {
        let radius = 0.3 + 0.2 * nearness;
        let colour = shaded(WHITE, 25 * nearness as u16);
        shapes.push(Shape::circle(position.into(), radius, colour));
    }
    shapes
}
