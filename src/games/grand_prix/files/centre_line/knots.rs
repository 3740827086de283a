//! Conversion of a centre line's points into a level's knots.
//!
//! A *centre line* is a CSV table of the points along the middle of a track. A *knot* is a point
//! that a level's track passes through, with the track's width there. A *notice* tells the user
//! what the importer changed.

use crate::{
    engine::{Vector, vector},
    formats::{FormatError, text::Line},
    games::grand_prix::{
        files::limits::{knot_fault, too_many_points},
        rules::{Knot, Level},
    },
    language::Message,
};

/// The fewest points that make a loop.
const MIN_POINTS: usize = 3;
/// The distance in metres, along x plus along y, within which two points are the same.
const SAME_POINT_METRES: f64 = 0.05;
/// The number of millimetres in a metre. Knots are rounded to the millimetre.
const MILLIMETRES_PER_METRE: f32 = 1000.0;

/// One row of a centre line, in metres and with y upwards.
pub(super) struct Point<'a> {
    /// The line that it was read from.
    pub line: Line<'a>,
    pub x: f64,
    pub y: f64,
    /// The track's width to the right of the point.
    pub right: f64,
    /// The track's width to the left of the point.
    pub left: f64,
}

impl Point<'_> {
    fn coincides_with(&self, other: &Self) -> bool {
        (self.x - other.x).abs() + (self.y - other.y).abs() < SAME_POINT_METRES
    }
}

/// Returns a knot for each distinct point, with a notice if any width had to be changed.
pub(super) fn from_points(
    mut points: Vec<Point<'_>>,
    notices: &mut Vec<Message>,
) -> Result<Vec<Knot>, FormatError> {
    if points.len() > Level::MOST_KNOTS {
        return Err(FormatError::new(too_many_points()));
    }
    remove_repeats(&mut points);
    if points.len() < MIN_POINTS {
        return Err(FormatError::new(message!("grand-prix-csv-too-few", fewest = MIN_POINTS)));
    }
    let narrowest = *Level::WIDTHS.start();
    let widest = *Level::WIDTHS.end();
    let positions = positions_in_level(&points);
    let mut knots = Vec::new();
    let mut clamped = 0_usize;
    for (index, point) in points.iter().enumerate() {
        let mut knot = centred_knot(point, &positions, index);
        // A width of nothing or less is left to be refused.
        if knot.width > 0.0 && !Level::WIDTHS.contains(&knot.width) {
            knot.width = knot.width.clamp(narrowest, widest);
            clamped += 1;
        }
        if let Some(cause) = knot_fault(&knot, || message!("grand-prix-file-this-point")) {
            return Err(point.line.error(cause));
        }
        knots.push(knot);
    }
    if clamped > 0 {
        notices.push(message!(
            "grand-prix-csv-clamped",
            clamped,
            least = narrowest as u32,
            most = widest as u32
        ));
    }
    Ok(knots)
}

/// Removes each point that repeats the one before it, and a last point that repeats the first.
fn remove_repeats(points: &mut Vec<Point<'_>>) {
    points.dedup_by(|point, previous| point.coincides_with(previous));
    if let [first, .., last] = points.as_slice()
        && first.coincides_with(last)
    {
        points.pop();
    }
}

/// Returns the points with y downwards. If any is beyond [`Level::FARTHEST`], as a map's
/// coordinates may be, all are moved so that the first is at the origin.
fn positions_in_level(points: &[Point<'_>]) -> Vec<Vector> {
    let farthest = f64::from(Level::FARTHEST);
    let is_far = points.iter().any(|point| point.x.abs().max(point.y.abs()) > farthest);
    let origin_x = if is_far { points[0].x } else { 0.0 };
    let origin_y = if is_far { points[0].y } else { 0.0 };
    let position =
        |point: &Point<'_>| vector((point.x - origin_x) as f32, (origin_y - point.y) as f32);
    points.iter().map(position).collect()
}

/// Returns the knot midway between the track's edges at `point`, which is at `positions[index]`.
fn centred_knot(point: &Point<'_>, positions: &[Vector], index: usize) -> Knot {
    let next = positions[(index + 1) % positions.len()];
    let previous = positions[(index + positions.len() - 1) % positions.len()];
    let rightwards = (next - previous).with_length(1.0).perpendicular();
    let centre = positions[index] + rightwards * ((point.right - point.left) / 2.0) as f32;
    let width = (point.right + point.left) as f32;
    Knot { at: vector(rounded(centre.x), rounded(centre.y)), width: rounded(width) }
}

/// Returns a length in metres, rounded to the millimetre.
fn rounded(metres: f32) -> f32 {
    (metres * MILLIMETRES_PER_METRE).round() / MILLIMETRES_PER_METRE
}
