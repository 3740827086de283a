//! Single pieces on the screen, and their names.

use egui::{Color32, Painter, Pos2, Rect};

use crate::{
    games::chess::{
        art::{piece_shapes, square_colour},
        rules::{Color, Piece, Square, piece_name, side_name},
    },
    language::Message,
    ui::{shapes, style::theme},
};

/// A kind of piece with the side that owns it, paired as cozy-chess pairs them.
pub(super) type ColouredPiece = (Piece, Color);

/// Returns a piece's name with its side's, as in "White rook".
pub(super) fn describe_piece((piece, side): ColouredPiece) -> String {
    tr!("chess-coloured-piece", side = side_name(side), piece = piece_name(piece))
}

/// Returns the name of the undo step that places a piece.
pub(super) fn describe_placing((piece, side): ColouredPiece) -> Message {
    message!("chess-edit-place", side = side_name(side), piece = piece_name(piece))
}

/// Paints a piece as large as it is on a square of `size` points.
pub(super) fn paint_piece(
    painter: &Painter,
    (piece, side): ColouredPiece,
    centre: Pos2,
    size: f32,
) {
    // The piece's corner is half a square up and left of the origin, which centres it.
    shapes::paint(painter, &piece_shapes(piece, side, [-0.5; 2]), centre, size);
}

/// Paints a piece on a light square of its own, since black pieces are lost on a dark panel.
pub(super) fn paint_tile(painter: &Painter, piece: ColouredPiece, rect: Rect) {
    painter.rect_filled(rect, theme::RADIUS, tile_colour());
    paint_piece(painter, piece, rect.center(), rect.size().min_elem());
}

/// Returns the colour behind pieces that are off the board, which is that of a light square.
pub(super) fn tile_colour() -> Color32 {
    // a2 is a light square, and `false` leaves it unmarked.
    shapes::to_color32(square_colour(Square::A2, false))
}
