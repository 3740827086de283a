//! Finds the cells in pixel art whose grid is not exact, because it was scaled by a fraction, given
//! a margin or flecked with stray pixels.
//!
//! An *edge* is a boundary between wall and floor, and a *gap* is the distance between neighbouring
//! edges. In such art each gap is still about a whole number of cells.

use super::bitmap::Bitmap;

/// The side of the smallest cell, in pixels. An edge that is shorter than this is a fleck.
const MIN_CELL_PIXELS: usize = 4;
/// The distance in pixels by which rounding may have moved an edge.
const ROUNDING_PIXELS: f64 = 1.0;
/// A gap may be one more pixel out for every this many cells that it spans.
const CELLS_PER_PIXEL_OF_DRIFT: f64 = 10.0;

/// The pixel in the middle of each column and each row of cells.
pub(super) struct Centres {
    pub columns: Vec<usize>,
    pub rows: Vec<usize>,
}

/// Returns the centres of the cells, or `None` if the picture's edges fit no grid.
pub(super) fn detect(bitmap: &Bitmap) -> Option<Centres> {
    let across = Axis::horizontal(bitmap);
    let down = Axis::vertical(bitmap);
    let gaps: Vec<f64> = across.gaps().chain(down.gaps()).collect();
    let cell_size = estimate_cell_size(&gaps)?;
    if !gaps.iter().all(|&gap| is_whole_cells(gap, cell_size)) {
        return None;
    }
    Some(Centres { columns: across.centres(cell_size), rows: down.centres(cell_size) })
}

/// Returns the mean of the gaps that are one cell wide, if there are several and none is too small.
fn estimate_cell_size(gaps: &[f64]) -> Option<f64> {
    let smallest = gaps.iter().copied().reduce(f64::min)?;
    let single_cells: Vec<f64> =
        gaps.iter().copied().filter(|&gap| gap <= smallest + ROUNDING_PIXELS).collect();
    if smallest < MIN_CELL_PIXELS as f64 || single_cells.len() < 2 {
        return None;
    }
    Some(single_cells.iter().sum::<f64>() / single_cells.len() as f64)
}

/// Returns whether a gap is close to a whole number of cells. Both lengths are in pixels.
fn is_whole_cells(gap: f64, cell_size: f64) -> bool {
    let cells = gap / cell_size;
    let error = (gap - cells.round() * cell_size).abs();
    error <= ROUNDING_PIXELS + cells / CELLS_PER_PIXEL_OF_DRIFT
}

/// The places along one side of a picture at which edges between wall and floor cross it.
struct Axis {
    /// The length of the side, in pixels.
    length: usize,
    /// The first pixel after each edge, in order.
    edges: Vec<usize>,
}

impl Axis {
    /// Returns the x axis, with the places where vertical edges cross it.
    fn horizontal(bitmap: &Bitmap) -> Self {
        let mut changes = vec![0; bitmap.width];
        for y in 0..bitmap.height {
            for (count, [left, right]) in changes[1..].iter_mut().zip(bitmap.row(y).array_windows())
            {
                // Pixels are 0 or 1, so this counts a change without a branch.
                *count += usize::from(left ^ right);
            }
        }
        Self::from_changes(&changes)
    }

    /// Returns the y axis, with the places where horizontal edges cross it.
    fn vertical(bitmap: &Bitmap) -> Self {
        let changes_at = |y: usize| {
            let pairs = bitmap.row(y.saturating_sub(1)).iter().zip(bitmap.row(y));
            pairs.filter(|(above, below)| above != below).count()
        };
        let changes: Vec<usize> = (0..bitmap.height).map(changes_at).collect();
        Self::from_changes(&changes)
    }

    /// Finds the edges, given how many pixels of each line differ from those of the line before.
    fn from_changes(changes: &[usize]) -> Self {
        let edges = (0..changes.len()).filter(|&line| changes[line] >= MIN_CELL_PIXELS).collect();
        Self { length: changes.len(), edges }
    }

    /// Returns the distances between neighbouring edges, in pixels.
    fn gaps(&self) -> impl Iterator<Item = f64> {
        self.edges.array_windows().map(|[start, end]| (end - start) as f64)
    }

    /// Returns the middle pixel of each cell. A margin of less than half a cell has none.
    fn centres(&self, cell_size: f64) -> Vec<usize> {
        let mut centres = Vec::new();
        let mut start = 0;
        for &end in self.edges.iter().chain([&self.length]) {
            let span = end - start;
            let cells = (span as f64 / cell_size).round() as usize;
            centres.extend((0..cells).map(|cell| start + (2 * cell + 1) * span / (2 * cells)));
            start = end;
        }
        centres
    }
}
