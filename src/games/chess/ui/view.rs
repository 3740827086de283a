//! The board on the screen, and a piece in the hand.

use egui::{Align2, Color32, Painter, Pos2, Rect, Ui, Vec2, vec2};

use crate::{
    games::chess::{
        files::{cell_of, piece_shapes, square_colour},
        rules::{Color, Piece, Position, Square, piece_name, side_name},
    },
    grid::{Cell, Size},
    ui::{
        board::{BoardInput, Grid, Touch},
        input::HeldInput,
        shapes,
        style::theme,
    },
};

const FRAME: Color32 = Color32::from_rgb(0x4A, 0x32, 0x22);
const FRAME_EDGE: Color32 = Color32::from_rgb(0x6B, 0x4B, 0x33);
const COORDINATES: Color32 = Color32::from_rgb(0xE3, 0xCD, 0xA8);
/// In squares.
const FRAME_WIDTH: f32 = 0.32;

pub(super) fn square_at(cell: Cell) -> Option<Square> {
    Square::ALL.into_iter().find(|&square| cell_of(square) == cell)
}

pub(super) fn described((piece, side): (Piece, Color)) -> String {
    format!("{} {}", side_name(side), piece_name(piece))
}

pub(super) fn paint_piece(
    painter: &Painter,
    (piece, side): (Piece, Color),
    centre: Pos2,
    size: f32,
) {
    shapes::paint(painter, &piece_shapes(piece, side, [-0.5; 2]), centre, size);
}

/// On a square of its own, as black pieces are lost on a dark panel.
pub(super) fn paint_tile(painter: &Painter, piece: (Piece, Color), rect: Rect) {
    painter.rect_filled(rect, theme::RADIUS, shapes::colour(square_colour(Square::A2, false)));
    paint_piece(painter, piece, rect.center(), rect.size().min_elem());
}

/// A piece that was put down, on a square or off the board.
pub(super) struct Carried {
    pub from: Square,
    pub to: Option<Square>,
    pub was_dragged: bool,
}

#[derive(Default)]
pub(super) struct BoardView {
    pub input: BoardInput,
    pub is_turned: bool,
    pub lifted: Option<Square>,
    /// Whether the press under way is a second one on the lifted piece, so that a click puts it down.
    is_second_press: bool,
}

impl BoardView {
    /// Gives whether there was a piece or a cursor to put away.
    pub fn put_down(&mut self) -> bool {
        self.input.let_go();
        self.lifted.take().is_some() || self.input.cursor.take().is_some()
    }

    pub fn lay_out(
        &mut self,
        ui: &Ui,
        position: &Position,
        input: &HeldInput,
    ) -> (Grid, Vec<Touch>) {
        let mut grid =
            Grid::fit(ui.max_rect().shrink(10.0), Size::new(8, 8), Vec2::splat(2.0 * FRAME_WIDTH));
        grid.is_turned = self.is_turned;
        let name = |cell| {
            let name = |square: Square| match position.piece(square) {
                Some(piece) => format!("{square} {}", described(piece)),
                None => square.to_string(),
            };
            square_at(cell).map(name).unwrap_or_default()
        };
        self.lifted = self.lifted.filter(|&square| position.piece(square).is_some());
        (grid, self.input.listen(ui, grid, grid.rect, input, name))
    }

    /// A drag, or two clicks. `lifts_instead` says whether a second click takes up another piece.
    pub fn carry(
        &mut self,
        touch: Touch,
        position: &Position,
        lifts_instead: impl Fn(Square, Square) -> bool,
    ) -> Option<Carried> {
        let carried = match (touch, self.lifted) {
            (Touch::Press { secondary: true, .. }, _) => None,
            (Touch::Press { at: cell, .. }, lifted) => {
                let to = square_at(cell)?;
                let Some(from) = lifted.filter(|&from| from != to && !lifts_instead(from, to))
                else {
                    (self.lifted, self.is_second_press) =
                        (position.piece(to).map(|_| to), lifted == Some(to));
                    return None;
                };
                Some(Carried { from, to: Some(to), was_dragged: false })
            }
            (Touch::Release(cell), Some(from)) if cell != cell_of(from) => {
                Some(Carried { from, to: square_at(cell), was_dragged: true })
            }
            (Touch::Release(_), Some(_)) if self.is_second_press => None,
            _ => return None,
        };
        self.lifted = None;
        carried
    }

    pub fn paint_squares(&self, painter: &Painter, grid: Grid, marked: &[Square]) {
        let frame = grid.rect.expand(grid.cell * FRAME_WIDTH);
        painter.rect(frame, 8, FRAME, (2.0, FRAME_EDGE), egui::StrokeKind::Inside);
        for square in Square::ALL {
            let (rect, is_marked) = (
                grid.square(cell_of(square)),
                marked.contains(&square) || self.lifted == Some(square),
            );
            painter.rect_filled(rect, 0, shapes::colour(square_colour(square, is_marked)));
            if square.file() as usize == square.rank() as usize {
                let (font, middle) = (
                    theme::strong((grid.cell * 0.18).round().max(8.0)),
                    grid.cell * FRAME_WIDTH / 2.0,
                );
                let labels = [
                    (egui::pos2(rect.center().x, frame.max.y - middle), char::from(square.file())),
                    (egui::pos2(frame.min.x + middle, rect.center().y), char::from(square.rank())),
                ];
                for (at, label) in labels {
                    painter.text(at, Align2::CENTER_CENTER, label, font.clone(), COORDINATES);
                }
            }
        }
    }

    /// `sliding` gives how far a piece still is from its square.
    pub fn paint_pieces(
        &self,
        ui: &Ui,
        grid: Grid,
        position: &Position,
        sliding: impl Fn(Square) -> Vec2,
    ) {
        let hand = self.lifted.zip(ui.pointer_latest_pos()).filter(|_| self.input.is_held());
        let mut pieces: Vec<_> = position
            .pieces()
            .map(|(square, piece, side)| {
                let home = grid.square(cell_of(square)).center();
                let held =
                    hand.filter(|&(lifted, _)| lifted == square).map(|(_, pointer)| pointer - home);
                (home, held.unwrap_or_else(|| sliding(square)), (piece, side))
            })
            .collect();
        pieces.sort_by_key(|&(_, offset, _)| offset != vec2(0.0, 0.0));
        self.input.show_cursor(ui, grid);
        for (home, offset, piece) in pieces {
            paint_piece(ui.painter(), piece, home + offset, grid.cell);
        }
        if hand.is_some() {
            ui.set_cursor_icon(egui::CursorIcon::Grabbing);
        }
    }
}
