//! The line that a wave flies in along.

use super::FIELD;
use crate::{
    engine::{Vector, vector},
    grid::Cell,
};

/// The distance between a track's points.
const SPACING: f32 = 4.0;
const OUT_OF_SIGHT: f32 = 30.0;

#[derive(Clone, Debug)]
pub(crate) struct Track(Vec<Vector>);

impl Track {
    /// A path that starts in sight is led in from the nearest side, or from the top.
    pub fn through(path: &[Cell]) -> Self {
        let mut knots: Vec<Vector> =
            path.iter().map(|point| vector(point.x as f32, point.y as f32)).collect();
        let Some(&first) = knots.first() else { return Self(Vec::new()) };
        if (0.0..=FIELD.x).contains(&first.x) && (0.0..=FIELD.y).contains(&first.y) {
            let doors = [
                vector(first.x, -OUT_OF_SIGHT),
                vector(-OUT_OF_SIGHT, first.y),
                vector(FIELD.x + OUT_OF_SIGHT, first.y),
            ];
            knots.splice(
                ..0,
                doors
                    .into_iter()
                    .min_by(|a, b| (*a - first).length().total_cmp(&(*b - first).length())),
            );
        }
        let (mut points, last) = (vec![knots[0]], knots.len() - 1);
        for span in 0..last {
            let around = [span.saturating_sub(1), span, span + 1, (span + 2).min(last)]
                .map(|index| knots[index]);
            for target in
                (1..=16u8).map(|part| Vector::along_spline(around, f32::from(part) / 16.0))
            {
                while let Some(&from) =
                    points.last().filter(|from| !from.is_within(SPACING, target))
                {
                    points.push(from + (target - from).with_length(SPACING));
                }
            }
        }
        Self(points)
    }

    pub fn points(&self) -> &[Vector] {
        &self.0
    }

    /// None beyond its end.
    pub(crate) fn at(&self, distance: f32) -> Option<Vector> {
        let place = distance.max(0.0) / SPACING;
        Some(self.0.get(place as usize)?.towards(*self.0.get(place as usize + 1)?, place.fract()))
    }
}
