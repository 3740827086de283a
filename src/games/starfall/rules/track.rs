//! The smooth line that a wave of enemies flies in along.
//!
//! A *path* is the few points that the designer gives, and a *track* is the line through them. The
//! *sky* is the field of play, which is 320 units wide and 360 high. Distances are in those units.

use super::field::FIELD;
use crate::{
    engine::{Vector, vector},
    grid::Cell,
};

/// The distance between a track's points.
const SPACING: f32 = 4.0;
/// How far outside the sky a track begins, if its path begins inside.
const LEAD_IN: f32 = 30.0;
/// The number of straight pieces that stand in for the spline between two points of a path.
const SAMPLES_PER_SPAN: u8 = 16;

/// A spline through a wave's path, as evenly spaced points so that it is flown at an even speed.
#[derive(Clone, Debug)]
pub(crate) struct Track {
    points: Vec<Vector>,
}

impl Track {
    /// Returns the track for a path. One that starts in sight is led in from outside the sky.
    pub fn through(path: &[Cell]) -> Self {
        let mut knots: Vec<Vector> =
            path.iter().map(|point| vector(point.x as f32, point.y as f32)).collect();
        let Some(&first) = knots.first() else { return Self { points: Vec::new() } };
        if let Some(entrance) = entrance_for(first) {
            knots.insert(0, entrance);
        }

        let last = knots.len() - 1;
        let mut end = knots[0];
        let mut points = vec![end];
        for span in 0..last {
            let controls = [span.saturating_sub(1), span, span + 1, (span + 2).min(last)]
                .map(|index| knots[index]);
            for sample in 1..=SAMPLES_PER_SPAN {
                let share = f32::from(sample) / f32::from(SAMPLES_PER_SPAN);
                let target = Vector::catmull_rom(controls, share);
                while !end.is_within(SPACING, target) {
                    end += (target - end).with_length(SPACING);
                    points.push(end);
                }
            }
        }
        Self { points }
    }

    pub fn points(&self) -> &[Vector] {
        &self.points
    }

    /// Returns the position at a distance along the track, or `None` beyond its end. A negative
    /// distance gives its start.
    pub(super) fn position_at(&self, distance: f32) -> Option<Vector> {
        let place = distance.max(0.0) / SPACING;
        let behind = self.points.get(place as usize)?;
        let ahead = self.points.get(place as usize + 1)?;
        Some(behind.lerp(*ahead, place.fract()))
    }
}

/// Returns where a track enters from: the point nearest to `first`, its path's first point, that is
/// [`LEAD_IN`] above or beside the sky. Returns `None` if `first` is outside the sky already.
fn entrance_for(first: Vector) -> Option<Vector> {
    if !(0.0..=FIELD.x).contains(&first.x) || !(0.0..=FIELD.y).contains(&first.y) {
        return None;
    }
    let entrances =
        [vector(first.x, -LEAD_IN), vector(-LEAD_IN, first.y), vector(FIELD.x + LEAD_IN, first.y)];
    let distance = |entrance: &Vector| (*entrance - first).length();
    entrances.into_iter().min_by(|a, b| distance(a).total_cmp(&distance(b)))
}
