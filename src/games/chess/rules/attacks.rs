//! Which squares the pieces attack.
//!
//! A `BitBoard` is a set of squares.

use cozy_chess::{BitBoard, Board};

use super::{Color, Piece, Square};

/// Returns the squares that a piece attacks, when the `occupied` squares block its way.
pub(super) fn attacks(piece: Piece, side: Color, from: Square, occupied: BitBoard) -> BitBoard {
    match piece {
        Piece::Pawn => cozy_chess::get_pawn_attacks(from, side),
        Piece::Knight => cozy_chess::get_knight_moves(from),
        Piece::Bishop => cozy_chess::get_bishop_moves(from, occupied),
        Piece::Rook => cozy_chess::get_rook_moves(from, occupied),
        Piece::Queen => {
            cozy_chess::get_bishop_moves(from, occupied)
                | cozy_chess::get_rook_moves(from, occupied)
        }
        Piece::King => cozy_chess::get_king_moves(from),
    }
}

/// Returns the square of an enemy of the side to move that would attack `target`, if the pieces
/// stood on `occupied` and those on `captured` were gone.
pub(super) fn find_attacker(
    board: &Board,
    target: Square,
    occupied: BitBoard,
    captured: BitBoard,
) -> Option<Square> {
    let enemy = !board.side_to_move();
    (board.colors(enemy) - captured).into_iter().find(|&from| {
        board.piece_on(from).is_some_and(|piece| attacks(piece, enemy, from, occupied).has(target))
    })
}
