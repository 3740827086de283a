//! Contact between two cars. Each collides as a row of three circles, as wide as the car.

use super::car::{Car, HALF_WIDTH};
use crate::engine::Vector;

/// The metres from a car's middle to the centres of its front and rear circles.
const HALF_WHEELBASE: f32 = 1.5;
/// The share of their closing speed at which two cars rebound.
const RESTITUTION: f32 = 0.25;
/// The metres between two centres under which the line through them has no reliable direction.
const COINCIDENT: f32 = 0.01;
/// How strongly a car keeps its heading in a collision, in m/s. It is added to the car's forward
/// speed when the new heading is worked out, so a greater value turns the car less.
const HEADING_STABILITY: f32 = 20.0;

/// How fast each of two cars was moving towards the other when they met, in m/s.
pub(super) struct Impact {
    first: f32,
    second: f32,
}

impl Impact {
    /// Returns how fast the cars were approaching each other, in m/s.
    pub fn closing_speed(&self) -> f32 {
        self.first + self.second
    }

    /// Returns the index of the car that drove into the other.
    pub fn culprit(&self) -> usize {
        if self.second > self.first { 1 } else { 0 }
    }
}

/// Pushes two overlapping cars apart and makes them rebound. Returns `None` if they do not touch.
pub(super) fn collide(first: &mut Car, second: &mut Car) -> Option<Impact> {
    let gap = narrowest_gap(first, second).filter(|gap| gap.length() < 2.0 * HALF_WIDTH)?;
    let normal = if gap.length() < COINCIDENT {
        first.heading.perpendicular()
    } else {
        gap.with_length(1.0)
    };
    let impact =
        Impact { first: first.velocity().dot(normal), second: -second.velocity().dot(normal) };
    let impulse = impact.closing_speed().max(0.0) * (1.0 + RESTITUTION) / 2.0;
    let half_overlap = HALF_WIDTH - gap.length() / 2.0;
    for (car, away) in [(first, normal * -1.0), (second, normal)] {
        car.at += away * half_overlap;
        let velocity = car.velocity() + away * impulse;
        // A car cannot slide sideways, so a blow turns it: the less, the slower it is.
        car.heading = (velocity + car.heading * (HEADING_STABILITY + impulse)).with_length(1.0);
        car.speed = velocity.dot(car.heading).max(0.0);
    }
    Some(impact)
}

/// Returns the shortest vector from the centre of one of the first car's circles to the centre of
/// one of the second's.
fn narrowest_gap(first: &Car, second: &Car) -> Option<Vector> {
    let centres = |car: &Car| {
        [-HALF_WHEELBASE, 0.0, HALF_WHEELBASE].map(|along| car.at + car.heading * along)
    };
    let gaps = centres(first).into_iter().flat_map(|own| centres(second).map(|other| other - own));
    gaps.min_by(|a, b| a.length().total_cmp(&b.length()))
}
