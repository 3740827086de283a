//! The mapping between a board's cells and the screen.

use egui::{Color32, Painter, Pos2, Rect, StrokeKind, Vec2, vec2};

use crate::{
    grid::{Cell, Size},
    ui::style::theme::INK,
};

/// The smallest cell that fitting a board gives, in points.
const MIN_FITTED_CELL: f32 = 8.0;
/// The largest cell that fitting a board gives, in points.
const MAX_FITTED_CELL: f32 = 140.0;

/// Where a board lies on the screen. Drawing and hit testing both use it, so they agree.
#[derive(Clone, Copy)]
pub(crate) struct BoardGrid {
    /// The part of the screen that the cells cover.
    pub rect: Rect,
    /// The side of a cell, in points.
    pub cell_size: f32,
    /// Whether the board is seen from the far side, and so is turned half way round.
    pub is_flipped: bool,
    /// The board's size, in cells.
    pub(super) size: Size,
}

impl BoardGrid {
    /// Returns a board with its top left corner at a screen position.
    pub fn new(corner: Pos2, cell_size: f32, size: Size) -> Self {
        let rect = Rect::from_min_size(corner, extent(size) * cell_size);
        Self { rect, cell_size, is_flipped: false, size }
    }

    /// Returns a board in the middle of a rectangle, as large as fits.
    ///
    /// `margin` is the space to leave, in cells, on the two sides of each axis together.
    pub fn fitted(within: Rect, size: Size, margin: Vec2) -> Self {
        let largest_cell = (within.size() / (extent(size) + margin)).min_elem();
        let cell_size = largest_cell.floor().clamp(MIN_FITTED_CELL, MAX_FITTED_CELL);
        let corner = (within.center() - extent(size) * cell_size / 2.0).round();
        Self::new(corner, cell_size, size)
    }

    /// Converts a cell of the board to its column and row on the screen, or the other way.
    pub(super) fn orient(self, cell: Cell) -> Cell {
        if self.is_flipped {
            Cell::new(self.size.width - 1, self.size.height - 1) - cell
        } else {
            cell
        }
    }

    /// Returns the rectangle of the screen that a cell covers.
    pub fn cell_rect(self, cell: Cell) -> Rect {
        let Cell { x, y } = self.orient(cell);
        let corner = self.rect.min + vec2(x as f32, y as f32) * self.cell_size;
        Rect::from_min_size(corner, Vec2::splat(self.cell_size))
    }

    /// Returns the cell under a screen position. It may be off the board.
    pub fn cell_at(self, position: Pos2) -> Cell {
        let offset = ((position - self.rect.min) / self.cell_size).floor();
        self.orient(Cell::new(offset.x as i32, offset.y as i32))
    }

    /// Draws a ring inside a cell, with a dark edge so that it shows on any colour.
    pub fn draw_outline(self, painter: &Painter, cell: Cell, colour: Color32) {
        let rect = self.cell_rect(cell);
        let dark_edge = (5.0, INK.gamma_multiply(0.6));
        painter.rect_stroke(rect, 4, dark_edge, StrokeKind::Inside);
        painter.rect_stroke(rect.shrink(1.0), 3, (3.0, colour), StrokeKind::Inside);
    }
}

/// Returns a board's size as a vector, in cells.
fn extent(size: Size) -> Vec2 {
    vec2(size.width as f32, size.height as f32)
}
