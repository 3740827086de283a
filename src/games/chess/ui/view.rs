//! The board on the screen, and the moving of pieces by drags and clicks.
//!
//! A piece is *lifted* from when it is picked, by a press or a click, until it is put down.

use egui::{Align2, Color32, CursorIcon, Painter, Pos2, Rect, StrokeKind, Ui, Vec2, pos2};

use super::pieces::{ColouredPiece, describe_piece, paint_piece};
use crate::{
    games::chess::{
        art::square_colour,
        rules::{File, PlacedPiece, Position, Rank, Square, cell_of},
    },
    grid::{Cell, Size},
    ui::{
        board::{BoardGrid, BoardInput, Touch},
        form_factor::FormFactor,
        input::HeldInput,
        shapes,
        style::theme,
    },
};

/// The colour of the frame round the squares.
const FRAME: Color32 = Color32::from_rgb(0x4A, 0x32, 0x22);
/// The colour of the frame's outer edge.
const FRAME_EDGE: Color32 = Color32::from_rgb(0x6B, 0x4B, 0x33);
/// The colour of the letters and numbers on the frame.
const COORDINATES: Color32 = Color32::from_rgb(0xE3, 0xCD, 0xA8);
/// The width of the frame, in squares.
const FRAME_WIDTH: f32 = 0.32;
/// The least gap between the frame and the edge of the canvas, in points.
const MARGIN: f32 = 10.0;

/// Returns the square in a cell, or `None` for a cell off the board.
pub(super) fn square_at(cell: Cell) -> Option<Square> {
    Square::ALL.into_iter().find(|&square| cell_of(square) == cell)
}

/// Returns the outer edge of a board's frame.
pub(super) fn frame_of(grid: BoardGrid) -> Rect {
    grid.rect.expand(grid.cell_size * FRAME_WIDTH)
}

/// A piece that the user has moved: where it was lifted, and where it was put down.
pub(super) struct Carried {
    pub from: Square,
    /// The square that it was put on, or `None` if it was dropped off the board.
    pub to: Option<Square>,
    /// Whether it was dragged there, as opposed to being moved by two clicks.
    pub was_dragged: bool,
}

/// A piece that is ready to be painted.
struct Sprite {
    piece: ColouredPiece,
    /// The centre of its square.
    home: Pos2,
    /// Its offset from there, in points, while it is dragged or sliding.
    offset: Vec2,
}

/// The way that the board faces, and what the user is doing to it.
#[derive(Default)]
pub(super) struct BoardView {
    /// The pointer's gesture, and the cursor that the keys move.
    pub input: BoardInput,
    /// Whether Black is at the bottom.
    pub is_turned: bool,
    /// The square of the piece that has been picked to move.
    pub lifted: Option<Square>,
    /// Whether the press under way is a second one on the lifted piece, so that a click puts it
    /// down.
    is_second_press: bool,
}

impl BoardView {
    /// Puts the lifted piece back, or else hides the cursor. Returns whether there was either.
    pub fn put_down(&mut self) -> bool {
        self.input.abandon_gesture();
        self.lifted.take().is_some() || self.input.cursor.take().is_some()
    }

    /// Returns the largest board that fits in a part of the screen, with its frame.
    pub fn lay_out(&self, ui: &Ui, room: Rect) -> BoardGrid {
        let size = Size::new(File::NUM as i32, Rank::NUM as i32);
        let margin = if FormFactor::of(ui).is_small() { 0.0 } else { MARGIN };
        let mut grid = BoardGrid::fitted(room.shrink(margin), size, Vec2::splat(2.0 * FRAME_WIDTH));
        grid.is_flipped = self.is_turned;
        grid
    }

    /// Returns this frame's touches, and names the squares for a screen reader. A touch is a press,
    /// a drag or a release, by the pointer or the keys. `held` is the keys and buttons that are
    /// down.
    pub fn listen(
        &mut self,
        ui: &Ui,
        grid: BoardGrid,
        position: &Position,
        held: &HeldInput,
    ) -> Vec<Touch> {
        // An undo or a step back may have taken the lifted piece away.
        self.lifted = self.lifted.filter(|&square| position.piece(square).is_some());
        self.input.read_touches(ui, grid, grid.rect, held, |cell| describe_cell(position, cell))
    }

    /// Applies one touch of a drag or of two clicks. Returns the move when it puts a piece down.
    ///
    /// `lifts_instead` is given the lifted piece's square and a clicked one. It says whether the
    /// click lifts the piece there, in place of moving the first piece to it.
    pub fn carry(
        &mut self,
        touch: Touch,
        position: &Position,
        lifts_instead: impl Fn(Square, Square) -> bool,
    ) -> Option<Carried> {
        match touch {
            Touch::Press { secondary: true, .. } => {
                self.lifted = None;
                None
            }
            Touch::Press { at, .. } => self.press(square_at(at)?, position, lifts_instead),
            Touch::Drag(_) => None,
            Touch::Release(cell) => self.release(cell),
        }
    }

    /// Moves the lifted piece to a square, or lifts the piece that is there.
    fn press(
        &mut self,
        square: Square,
        position: &Position,
        lifts_instead: impl Fn(Square, Square) -> bool,
    ) -> Option<Carried> {
        if let Some(from) = self.lifted
            && from != square
            && !lifts_instead(from, square)
        {
            self.lifted = None;
            return Some(Carried { from, to: Some(square), was_dragged: false });
        }
        self.is_second_press = self.lifted == Some(square);
        self.lifted = position.piece(square).map(|_| square);
        None
    }

    /// Drops a piece that was dragged off its square. One that was only clicked stays lifted. A
    /// second click puts it back.
    fn release(&mut self, cell: Cell) -> Option<Carried> {
        let from = self.lifted?;
        if cell != cell_of(from) {
            self.lifted = None;
            return Some(Carried { from, to: square_at(cell), was_dragged: true });
        }
        if self.is_second_press {
            self.lifted = None;
        }
        None
    }

    /// Paints the frame and the squares. The lifted piece's square is marked too.
    pub fn paint_squares(&self, painter: &Painter, grid: BoardGrid, marked: &[Square]) {
        let frame = frame_of(grid);
        painter.rect(frame, 8, FRAME, (2.0, FRAME_EDGE), StrokeKind::Inside);
        for square in Square::ALL {
            let is_marked = marked.contains(&square) || self.lifted == Some(square);
            let colour = shapes::to_color32(square_colour(square, is_marked));
            painter.rect_filled(grid.cell_rect(cell_of(square)), 0, colour);
            // The long diagonal has one square of each file and of each rank.
            if square.file() as usize == square.rank() as usize {
                paint_coordinates(painter, grid, frame, square);
            }
        }
    }

    /// Paints the keyboard's cursor and the pieces. `slide_offset` gives, for a square, the offset
    /// in points of a piece that is still sliding towards it.
    pub fn paint_pieces(
        &self,
        ui: &Ui,
        grid: BoardGrid,
        position: &Position,
        slide_offset: impl Fn(Square) -> Vec2,
    ) {
        let is_dragging = self.lifted.is_some() && self.input.has_gesture();
        let hand = if is_dragging { ui.pointer_latest_pos() } else { None };
        let sprite = |PlacedPiece { square, piece, side }| {
            let home = grid.cell_rect(cell_of(square)).center();
            let offset = match hand {
                Some(pointer) if self.lifted == Some(square) => pointer - home,
                _ => slide_offset(square),
            };
            Sprite { piece: (piece, side), home, offset }
        };
        let mut sprites: Vec<Sprite> = position.pieces().map(sprite).collect();
        // A moving piece passes over those that stand still.
        sprites.sort_by_key(|sprite| sprite.offset != Vec2::ZERO);

        self.input.draw_cursor(ui, grid);
        for Sprite { piece, home, offset } in sprites {
            paint_piece(ui.painter(), piece, home + offset, grid.cell_size);
        }
        if hand.is_some() {
            ui.set_cursor_icon(CursorIcon::Grabbing);
        }
    }
}

/// Returns a cell's square and the piece on it, as in "e4 White pawn".
fn describe_cell(position: &Position, cell: Cell) -> String {
    let Some(square) = square_at(cell) else { return String::new() };
    match position.piece(square) {
        Some(piece) => format!("{square} {}", describe_piece(piece)),
        None => square.to_string(),
    }
}

/// Paints a square's file on the bottom of the frame, and its rank on the left.
fn paint_coordinates(painter: &Painter, grid: BoardGrid, frame: Rect, square: Square) {
    let centre = grid.cell_rect(cell_of(square)).center();
    let font = theme::strong((grid.cell_size * 0.18).round().max(8.0));
    let inset = grid.cell_size * FRAME_WIDTH / 2.0;
    let below = pos2(centre.x, frame.max.y - inset);
    let beside = pos2(frame.min.x + inset, centre.y);
    painter.text(below, Align2::CENTER_CENTER, square.file(), font.clone(), COORDINATES);
    painter.text(beside, Align2::CENTER_CENTER, square.rank(), font, COORDINATES);
}
