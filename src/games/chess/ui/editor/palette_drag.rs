//! Dragging a piece from the palette on to the board.

use egui::{CursorIcon, Id, LayerId, Order, Pos2, Rect, Ui};

use crate::{
    games::chess::{
        rules::{Square, cell_of},
        ui::{
            pieces::{ColouredPiece, paint_piece},
            view::square_at,
        },
    },
    ui::{
        board::BoardGrid,
        input::HeldInput,
        style::theme::colours,
        widgets::{Pointer, Touch},
    },
};

/// A piece's button in the palette.
#[derive(Clone, Copy)]
pub(super) struct Tile {
    pub piece: ColouredPiece,
    pub rect: Rect,
}

/// The state of a drag that begins in the palette.
#[derive(Default)]
pub(super) struct PaletteDrag {
    pointer: Pointer,
    /// The tile on which the pointer's button went down, while it is down.
    source: Option<Tile>,
}

impl PaletteDrag {
    /// Returns whether a piece is held.
    pub fn is_under_way(&self) -> bool {
        self.source.is_some()
    }

    /// Puts the piece back, and returns whether one was held.
    pub fn cancel(&mut self) -> bool {
        self.pointer.cancel();
        self.source.take().is_some()
    }

    /// Follows the pointer, and returns a piece that has been dropped on the board with its square.
    /// `held` is the keys and buttons that are down.
    pub fn listen(
        &mut self,
        ui: &Ui,
        tiles: &[Tile],
        grid: BoardGrid,
        held: &HeldInput,
    ) -> Option<(ColouredPiece, Square)> {
        let palette = tiles.iter().fold(Rect::NOTHING, |all, tile| all.union(tile.rect));
        let mut dropped = None;
        for touch in self.pointer.read_touches(ui, palette, held.is_blocked, |position| position) {
            match touch {
                Touch::Press { at, secondary: false } => {
                    self.source = tiles.iter().copied().find(|tile| tile.rect.contains(at));
                }
                Touch::Release(at) => {
                    let piece = self.source.take().map(|tile| tile.piece);
                    dropped = piece.zip(square_at(grid.cell_at(at))).or(dropped);
                }
                Touch::Press { .. } | Touch::Drag(_) => {}
            }
        }
        dropped
    }

    /// Paints the piece under the pointer, once that has left its tile, and outlines the square on
    /// which it would land.
    pub fn paint(&self, ui: &Ui, grid: BoardGrid) {
        let Some(tile) = self.source else { return };
        let has_left = |hand: &Pos2| !tile.rect.contains(*hand);
        let Some(hand) = ui.pointer_latest_pos().filter(has_left) else { return };
        // It passes over the panels too.
        let painter = ui.layer_painter(LayerId::new(Order::Tooltip, Id::unique("dragged piece")));
        if let Some(square) = square_at(grid.cell_at(hand)) {
            grid.draw_outline(&painter, cell_of(square), colours(ui).accent);
        }
        paint_piece(&painter, tile.piece, hand, grid.cell_size);
        ui.set_cursor_icon(CursorIcon::Grabbing);
    }
}
