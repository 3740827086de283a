//! Tests of the shape that a table's points make, which tell a race track from other numbers. A
//! point is `[x, y]`, in metres.

/// The least metres that a track spans along each axis.
const LEAST_EXTENT: f64 = 50.0;
/// The greatest share of a lap that may lie between the last point and the first.
const MOST_CLOSING_SHARE: f64 = 0.4;

/// Returns the length of the closed loop through the points, in metres.
pub(super) fn lap_length(points: &[[f64; 2]]) -> f64 {
    let next = points.iter().cycle().skip(1);
    points.iter().zip(next).map(|(&from, &to)| distance(from, to)).sum()
}

/// Returns whether the path turns by less than a right angle at two thirds or more of its points. A
/// track does, and the numbers in a map of tiles do not.
pub(super) fn is_smooth(points: &[[f64; 2]]) -> bool {
    let keeps_direction = |&&[before, at, after]: &&[[f64; 2]; 3]| {
        (at[0] - before[0]) * (after[0] - at[0]) + (at[1] - before[1]) * (after[1] - at[1]) > 0.0
    };
    let smooth_points = points.array_windows().filter(keeps_direction).count();
    3 * smooth_points >= 2 * points.len().saturating_sub(2)
}

/// Returns whether points go smoothly round a circuit, and come back to near the first.
pub(super) fn is_circuit(points: &[[f64; 2]]) -> bool {
    let [first, .., last] = *points else { return false };
    extent(points, 0).min(extent(points, 1)) >= LEAST_EXTENT
        && distance(last, first) <= MOST_CLOSING_SHARE * lap_length(points)
        && is_smooth(points)
}

/// Returns how far some points span along an axis: 0 for the first, and 1 for the second.
pub(super) fn extent(points: &[[f64; 2]], axis: usize) -> f64 {
    let values = || points.iter().map(|point| point[axis]);
    values().reduce(f64::max).unwrap_or(0.0) - values().reduce(f64::min).unwrap_or(0.0)
}

fn distance(from: [f64; 2], to: [f64; 2]) -> f64 {
    (to[0] - from[0]).hypot(to[1] - from[1])
}
