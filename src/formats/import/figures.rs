//! Turns walls that a map draws as shapes into wall cells.
//!
//! Such a shape is a *figure*, and to *take* a cell is to make it a wall. A figure takes the cells
//! whose centres it covers. One that is thinner than a cell also takes those that it runs through,
//! so that no wall vanishes or leaks. Everything is measured in cells.

use std::ops::RangeInclusive;

use super::geometry::{Point, ROUNDING_MARGIN, Transform, point};
use crate::{
    formats::FormatError,
    grid::{Area, Cell, Mask},
    language::Message,
};

/// The steps in an [`Allowance`]. A step is one corner of a figure, or one row that an edge
/// crosses.
const MAX_STEPS: usize = 5_000_000;
/// The farthest from the map's corner that a figure may reach and still be drawn.
const MAX_COORDINATE: f64 = 1e9;
/// The distance from a grid line within which an edge is taken to follow it.
const SNAP: f64 = 0.1;
/// The place in a cell that a figure must cover, along either axis. It is just past the centre, so
/// that an edge through the centre has it on one side.
const CENTRE: f64 = 0.5 + ROUNDING_MARGIN;

/// The shape of a wall.
pub(super) enum Figure {
    /// A rectangle, as the transform that maps the unit square onto it. It may have no area.
    Rectangle(Transform),
    /// The ellipse that fits in such a rectangle.
    Ellipse(Transform),
    /// A filled outline.
    Polygon(Vec<Point>),
    /// A line through some points.
    Line(Vec<Point>),
}

impl Figure {
    /// Returns its corners, or those of the rectangle round an ellipse.
    fn corners(&self) -> Vec<Point> {
        match self {
            Self::Rectangle(shape) | Self::Ellipse(shape) => shape.corners().into(),
            Self::Polygon(points) | Self::Line(points) => points.clone(),
        }
    }

    /// Returns the cells that it may reach, or `None` if it is too far away to be drawn.
    pub fn bounds(&self) -> Option<Area> {
        let [min, max] = extremes(&self.corners())?;
        let columns = span(min.x, max.x);
        let rows = span(min.y, max.y);
        Some(Area {
            min: Cell::new(*columns.start(), *rows.start()),
            max: Cell::new(*columns.end(), *rows.end()),
        })
    }

    /// Returns whether it is made of whole cells.
    fn follows_grid(&self) -> bool {
        let corners = self.corners();
        matches!(self, Self::Rectangle(_) | Self::Polygon(_))
            && area_of(&corners) > SNAP
            && edges(&corners).all(|edge| is_on_grid_line(edge, SNAP))
    }
}

/// The steps of work that a map's figures may still cost, so that a small file cannot take hours.
pub(super) struct Allowance(usize);

impl Default for Allowance {
    fn default() -> Self {
        Self(MAX_STEPS)
    }
}

impl Allowance {
    /// Uses up some steps, or returns the error that names the limit if too few are left.
    pub fn spend(&mut self, steps: usize) -> Result<(), FormatError> {
        self.0 = self.0.checked_sub(steps).ok_or_else(|| {
            FormatError::new(message!("import-shapes-too-intricate", limit = MAX_STEPS))
        })?;
        Ok(())
    }
}

/// Returns the cells of an area that some figures take, with notices about any that were rounded
/// or that take none.
pub(super) fn paint(
    figures: &[Figure],
    area: Area,
    notices: &mut Vec<Message>,
) -> Result<Mask, FormatError> {
    let mut painter =
        Painter { area, mask: Mask::empty(area.size()), runs: 0, allowance: Allowance::default() };
    let mut rounded = 0_usize;
    let mut missed = 0_usize;
    for figure in figures {
        let runs_before = painter.runs;
        painter.paint(figure)?;
        if painter.runs == runs_before {
            missed += 1;
        } else if !figure.follows_grid() {
            rounded += 1;
        }
    }
    if rounded > 0 {
        notices.push(message!("import-shapes-rounded", shapes = rounded));
    }
    if missed > 0 {
        notices.push(message!("import-shapes-outside", shapes = missed));
    }
    Ok(painter.mask)
}

/// Draws figures into a mask of the cells that they take.
struct Painter {
    /// The part of the map that `mask` covers.
    area: Area,
    mask: Mask,
    /// The number of stretches of a row that have been set. It shows whether a figure took any
    /// cell.
    runs: usize,
    allowance: Allowance,
}

impl Painter {
    /// Takes one figure's cells. An ellipse or a polygon that is too small to cover a cell's centre
    /// still takes the cell at its middle.
    fn paint(&mut self, figure: &Figure) -> Result<(), FormatError> {
        let corners = figure.corners();
        let Some([min, max]) = extremes(&corners) else { return Ok(()) };
        match figure {
            Figure::Rectangle(shape) => {
                self.fill_polygon(&corners)?;
                self.trace_if_thin(*shape)
            }
            Figure::Ellipse(shape) => {
                let runs_before = self.runs;
                self.fill_ellipse(*shape)?;
                if self.runs == runs_before {
                    self.trace([(min + max) * 0.5; 2])?;
                }
                self.trace_if_thin(*shape)
            }
            Figure::Polygon(_) if (max.x - min.x).max(max.y - min.y) <= 1.0 => {
                self.trace([(min + max) * 0.5; 2])
            }
            Figure::Polygon(points) => self.paint_polygon(points),
            Figure::Line(points) => {
                for &edge in points.array_windows() {
                    self.trace(edge)?;
                }
                Ok(())
            }
        }
    }

    /// Fills a polygon, and takes the cells along its edges too if it is thin.
    fn paint_polygon(&mut self, points: &[Point]) -> Result<(), FormatError> {
        let runs_before = self.runs;
        self.fill_polygon(points)?;
        let perimeter: f64 = edges(points).map(|[start, end]| (end - start).length()).sum();
        // A polygon of whole cells has at most 4 of perimeter to each cell.
        if self.runs == runs_before || 4.0 * area_of(points) < perimeter - ROUNDING_MARGIN {
            for edge in edges(points).filter(|&edge| !is_on_grid_line(edge, ROUNDING_MARGIN)) {
                self.trace(edge)?;
            }
        }
        Ok(())
    }

    /// Takes the cells whose centres are inside a polygon, by the even-odd rule.
    fn fill_polygon(&mut self, points: &[Point]) -> Result<(), FormatError> {
        // Each is a row, and the first column whose centre is past an edge in that row.
        let mut crossings = Vec::new();
        for edge @ [start, end] in edges(points) {
            for row in self.rows(centres(start.y.min(end.y), start.y.max(end.y)))? {
                crossings.push((row, first_centre_from(x_at(edge, f64::from(row) + CENTRE))));
            }
        }
        crossings.sort_unstable();
        for &[(row, entry), (_, exit)] in crossings.as_chunks().0 {
            self.set(row, entry..=exit.saturating_sub(1));
        }
        Ok(())
    }

    /// Takes the cells whose centres are inside the ellipse that fits in a rectangle.
    fn fill_ellipse(&mut self, shape: Transform) -> Result<(), FormatError> {
        let middle = shape.apply(point(0.5, 0.5));
        let across = shape.across * 0.5;
        let down = shape.down * 0.5;
        let half_height = across.y.hypot(down.y);
        // The middles of its chords lie on a line, which moves by `slant` in each row.
        let slant = (across.x * across.y + down.x * down.y) / half_height.powi(2);
        let longest_half_chord = across.cross(down).abs() / half_height;
        for row in self.rows(centres(middle.y - half_height, middle.y + half_height))? {
            let below = f64::from(row) + CENTRE - middle.y;
            let half = longest_half_chord * (1.0 - (below / half_height).powi(2)).max(0.0).sqrt();
            let x = middle.x + slant * below;
            self.set(row, centres(x - half, x + half));
        }
        Ok(())
    }

    /// Takes the cells along the middle of a rectangle, if it is thinner than a cell.
    fn trace_if_thin(&mut self, shape: Transform) -> Result<(), FormatError> {
        let Transform { across, down, .. } = shape;
        if across.length().min(down.length()) > 1.0 - ROUNDING_MARGIN {
            return Ok(());
        }
        let long = if across.length() > down.length() { across } else { down };
        // It stops half a cell short of each end, which keeps it out of a cell that it only grazes.
        let reach = long * (0.5 - 0.5 / long.length().max(1.0));
        let middle = shape.apply(point(0.5, 0.5));
        self.trace([middle - reach, middle + reach])
    }

    /// Takes the cells that a straight line runs through.
    fn trace(&mut self, edge @ [start, end]: [Point; 2]) -> Result<(), FormatError> {
        let top = start.y.min(end.y);
        let bottom = start.y.max(end.y);
        for row in self.rows(span_up_to(top, bottom, self.area.max.y))? {
            let [from, to] = if bottom - top < ROUNDING_MARGIN {
                [start.x, end.x]
            } else {
                [0.0, 1.0].map(|side| x_at(edge, (f64::from(row) + side).clamp(top, bottom)))
            };
            self.set(row, span_up_to(from.min(to), from.max(to), self.area.max.x));
        }
        Ok(())
    }

    /// Returns those of some rows that are in the area, and spends a step of the allowance on each.
    fn rows(&mut self, rows: RangeInclusive<i32>) -> Result<RangeInclusive<i32>, FormatError> {
        let inside = self.area.min.y.max(*rows.start())..=self.area.max.y.min(*rows.end());
        self.allowance.spend(inside.clone().count())?;
        Ok(inside)
    }

    /// Takes some columns of a row, as far as they are in the area.
    fn set(&mut self, row: i32, columns: RangeInclusive<i32>) {
        let Area { min, max } = self.area;
        let first = min.x.max(*columns.start());
        let last = max.x.min(*columns.end());
        if first <= last {
            self.mask.fill([Area::row(row - min.y, first - min.x, last - min.x)], true);
            self.runs += 1;
        }
    }
}

/// Returns the least and the greatest coordinates of some points, or `None` if there are none or
/// any is past [`MAX_COORDINATE`].
fn extremes(points: &[Point]) -> Option<[Point; 2]> {
    let is_near = |at: &Point| at.x.abs() <= MAX_COORDINATE && at.y.abs() <= MAX_COORDINATE;
    if !points.iter().all(is_near) {
        return None;
    }
    let fold = |pick: fn(f64, f64) -> f64| {
        points
            .iter()
            .copied()
            .reduce(|one, other| point(pick(one.x, other.x), pick(one.y, other.y)))
    };
    Some([fold(f64::min)?, fold(f64::max)?])
}

/// Returns the edges of a polygon, the closing one too.
fn edges(points: &[Point]) -> impl Iterator<Item = [Point; 2]> {
    points.iter().zip(points.iter().cycle().skip(1)).map(|(&start, &end)| [start, end])
}

/// Returns the area of a polygon, by the shoelace formula.
fn area_of(points: &[Point]) -> f64 {
    let first = points.first().copied().unwrap_or_default();
    edges(points).map(|[start, end]| (start - first).cross(end - first)).sum::<f64>().abs() / 2.0
}

/// Returns whether both ends of an edge are within `tolerance` of one grid line.
fn is_on_grid_line([start, end]: [Point; 2], tolerance: f64) -> bool {
    let is_on_line = |one: f64, other: f64| {
        (one - one.round()).abs() <= tolerance && (other - one.round()).abs() <= tolerance
    };
    is_on_line(start.x, end.x) || is_on_line(start.y, end.y)
}

/// Returns the x at which an edge reaches a y. The edge must not be horizontal.
fn x_at([start, end]: [Point; 2], y: f64) -> f64 {
    start.x + (end.x - start.x) * (y - start.y) / (end.y - start.y)
}

/// Returns the first row or column whose centre is at or past a coordinate.
fn first_centre_from(coordinate: f64) -> i32 {
    (coordinate - CENTRE).ceil() as i32
}

/// Returns the rows or columns whose centres are from `low` up to, and not including, `high`.
fn centres(low: f64, high: f64) -> RangeInclusive<i32> {
    first_centre_from(low)..=first_centre_from(high).saturating_sub(1)
}

/// Returns the rows or columns that a stretch runs through. One that only lies on a grid line gets
/// the row or column after that line.
fn span(low: f64, high: f64) -> RangeInclusive<i32> {
    let first = (low + ROUNDING_MARGIN).floor() as i32;
    first..=first.max((high - ROUNDING_MARGIN).floor() as i32)
}

/// Returns the [`span`] of a stretch. If the stretch lies on the far edge of the `last` row or
/// column, it returns that one, so that a line along the map's edge stays in the map.
fn span_up_to(low: f64, high: f64, last: i32) -> RangeInclusive<i32> {
    let is_on_far_edge = |value: f64| (value - f64::from(last) - 1.0).abs() <= ROUNDING_MARGIN;
    if is_on_far_edge(low) && is_on_far_edge(high) { last..=last } else { span(low, high) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{engine::Rng, grid::Size};

    /// Returns a rectangle or an ellipse's box, of 2 to 8 cells a side, at any place and angle.
    fn any_box(rng: &mut Rng) -> Transform {
        let mut up_to = |most: f64| rng.below(10_007) as f64 / 10_007.0 * most;
        let size = point(2.0 + up_to(6.0), 2.0 + up_to(6.0));
        let turned = Transform::scale(size).then(Transform::rotation(up_to(360.0)));
        turned.moved(point(up_to(12.0), up_to(12.0)))
    }

    /// Asserts that figures take just the cells whose centres pass a test. The test is given a
    /// centre's place in the figure's box, from -1 to 1 each way.
    fn assert_takes_centres(figure: fn(Transform) -> Figure, is_inside: fn(Point) -> bool) {
        let size = Size::new(12, 12);
        let mut rng = Rng::new(1);
        for _ in 0..200 {
            let shape = any_box(&mut rng);
            let expected = Mask::from_fn(size, |cell| {
                let at = Point::corner_of(cell) + point(0.5, 0.5) - shape.apply(point(0.5, 0.5));
                let in_box = point(at.cross(shape.down), shape.across.cross(at));
                is_inside(in_box * (2.0 / shape.across.cross(shape.down)))
            });
            let painted = paint(&[figure(shape)], size.area(), &mut Vec::new()).unwrap();
            assert_eq!(painted, expected, "{shape:?}");
        }
    }

    #[test]
    fn a_rectangle_takes_the_cells_whose_centres_it_covers() {
        assert_takes_centres(Figure::Rectangle, |at| at.x.abs().max(at.y.abs()) < 1.0);
    }

    #[test]
    fn an_ellipse_takes_the_cells_whose_centres_it_covers() {
        assert_takes_centres(Figure::Ellipse, |at| at.length() < 1.0);
    }

    #[test]
    fn too_many_long_edges_are_refused() {
        let zigzag = (0..6000).map(|index| point(0.0, f64::from(index % 2 * 1024))).collect();
        let painted = paint(&[Figure::Polygon(zigzag)], Size::new(1, 1024).area(), &mut Vec::new());
        let cause = painted.unwrap_err().cause;
        assert_eq!(cause, "the walls' shapes are past the limit of 5,000,000 parts");
    }
}
