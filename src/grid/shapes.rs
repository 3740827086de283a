//! The cells that the drawing tools cover. Most shapes are given as areas, which may overlap.

use std::iter;

use super::{Area, Cell, Size};

/// Returns the cells of a straight line, including both ends.
///
/// Each cell shares a side with the one before, so that a line of floor can be walked and a line of
/// wall has no gap at the corners.
pub(crate) fn line(from: Cell, to: Cell) -> impl Iterator<Item = Cell> {
    let offset = to - from;
    let columns = i64::from(offset.x).abs();
    let rows = i64::from(offset.y).abs();
    let mut across = 0;
    let mut down = 0;
    let rest = (0..columns + rows).map(move |_| {
        // From centre to centre, the line next crosses a column's edge at (across + ½) / columns of
        // its length, and a row's at (down + ½) / rows. This compares them without dividing.
        let meets_column_first = (1 + 2 * across) * rows <= (1 + 2 * down) * columns;
        if meets_column_first && across < columns {
            across += 1;
        } else {
            down += 1;
        }
        from + Cell::new(across as i32 * offset.x.signum(), down as i32 * offset.y.signum())
    });
    iter::once(from).chain(rest)
}

/// Returns what a square brush, `brush` cells wide, covers when it is drawn along a line.
pub(crate) fn stroke(from: Cell, to: Cell, brush: i32) -> Vec<Area> {
    let radius = (brush - 1) / 2;
    let to_corner = Cell::new(radius, radius);
    line(from, to)
        .map(|cell| Area::from_min_size(cell - to_corner, Size::new(brush, brush)))
        .collect()
}

/// Returns the outline of a rectangle, `thickness` cells deep.
pub(crate) fn frame(area: Area, thickness: i32) -> Vec<Area> {
    let Some(hole) = area.grown(-thickness) else { return vec![area] };
    let top = Area::spanning(area.min, Cell::new(area.max.x, hole.min.y - 1));
    let bottom = Area::spanning(Cell::new(area.min.x, hole.max.y + 1), area.max);
    let left = Area::spanning(area.min, Cell::new(hole.min.x - 1, area.max.y));
    let right = Area::spanning(Cell::new(hole.max.x + 1, area.min.y), area.max);
    vec![top, bottom, left, right]
}

/// Returns the filled ellipse that touches all four sides of `area`, as its rows from the top.
pub(crate) fn ellipse(area: Area) -> Vec<Area> {
    let size = area.size();
    (0..size.height)
        .map(|row| {
            let inset = ellipse_inset(size, row);
            Area::row(area.min.y + row, area.min.x + inset, area.max.x - inset)
        })
        .collect()
}

/// Returns how many cells at each end of a row lie outside an ellipse of this size.
fn ellipse_inset(Size { width, height }: Size, row: i32) -> i32 {
    let half_rows_from_middle = (2 * row + 1 - height).abs();
    // The middle rows always reach the sides, however flat the ellipse.
    let unit_y = if half_rows_from_middle <= 1 {
        0.0
    } else {
        f64::from(half_rows_from_middle) / (f64::from(height) - 0.5)
    };
    // The ellipse is half a cell smaller than its area each way, which rounds off small ones.
    let half_width = (1.0 - unit_y * unit_y).sqrt() * (f64::from(width) - 0.5) / 2.0;
    let inset = (f64::from(width - 1) / 2.0 - half_width).ceil() as i32;
    inset.clamp(0, (width - 1) / 2)
}

/// Returns the outline of an ellipse, `thickness` cells deep, with no gap at the corners.
pub(crate) fn ring(area: Area, thickness: i32) -> Vec<Area> {
    let rows = ellipse(area);
    let mut outline = Vec::new();
    for (index, &row) in rows.iter().enumerate() {
        if let Some(hole) = hole_in_row(&rows, index, thickness) {
            outline.push(Area::row(row.min.y, row.min.x, hole.min.x - 1));
            outline.push(Area::row(row.min.y, hole.max.x + 1, row.max.x));
        } else {
            outline.push(row);
        }
    }
    outline
}

/// Returns the part of an ellipse's row that lies inside its outline, if any does. `rows` is the
/// filled ellipse, and `index` is into it.
fn hole_in_row(rows: &[Area], index: usize, thickness: i32) -> Option<Area> {
    let above = rows[index.checked_sub(thickness as usize)?];
    let below = rows.get(index + thickness as usize)?;
    let left = above.min.x.max(below.min.x) + thickness;
    let right = above.max.x.min(below.max.x) - thickness;
    (left <= right).then(|| Area::row(rows[index].min.y, left, right))
}
