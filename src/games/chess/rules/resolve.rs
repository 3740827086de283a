//! Finding the legal move that a written move means.
//!
//! The candidates are the pieces of the side to move that fit what was written. A wing is the
//! king's or the queen's side of the board.

use cozy_chess::Board;

use super::{Move, Piece, Wing, WrittenMove, candidates::Candidates, explain, side_name};
use crate::language::Message;

/// The reason why an input cannot be played, as a phrase for the user.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{reason}")]
pub(crate) struct Refusal {
    pub reason: Message,
}

/// Returns the one legal move that fits a written move.
pub(super) fn resolve_move(board: &Board, written: WrittenMove) -> Result<Move, Refusal> {
    let candidates = Candidates::new(board, written);
    if let Some(wing) = intended_castling(board, written, &candidates) {
        return resolve_castling(board, wing);
    }
    let WrittenMove { to, promotion, .. } = written;
    let movers = candidates.able_to_move(promotion);
    match movers.next_square() {
        Some(from) if movers.len() == 1 => Ok(Move { from, to, promotion }),
        Some(_) => Err(Refusal { reason: explain::ambiguous_move(candidates.piece, movers, to) }),
        None => Err(Refusal { reason: explain::illegal_move(board, written, &candidates) }),
    }
}

/// Returns the move that castles on a wing, if it is legal.
pub(super) fn resolve_castling(board: &Board, wing: Wing) -> Result<Move, Refusal> {
    let side = board.side_to_move();
    let refusal = |cause: Message| Refusal {
        reason: message!(
            "chess-refusal-castling",
            side = side_name(side),
            wing = wing.name(),
            cause
        ),
    };
    let Some(rook) = wing.rook(board.castle_rights(side), side) else {
        return Err(refusal(message!("chess-refusal-has-moved")));
    };
    // cozy-chess writes castling as the king taking its own rook.
    let castling = Move { from: board.king(side), to: rook, promotion: None };
    if board.is_legal(castling) {
        Ok(castling)
    } else {
        Err(refusal(explain::illegal_castling(board, wing, rook)))
    }
}

/// Returns the wing to castle on, if a move that is written from the king's square means castling.
/// It does if the king goes on to a rook that may castle, or more than one square along its rank to
/// where castling puts it.
fn intended_castling(
    board: &Board,
    written: WrittenMove,
    candidates: &Candidates<'_>,
) -> Option<Wing> {
    if candidates.piece != Piece::King
        || candidates.squares.is_empty()
        || written.promotion.is_some()
    {
        return None;
    }
    let side = board.side_to_move();
    let from = written.origin()?;
    let to = written.to;
    let is_long_step =
        from.rank() == to.rank() && (from.file() as u8).abs_diff(to.file() as u8) > 1;
    Wing::BOTH.into_iter().find(|wing| {
        wing.rook(board.castle_rights(side), side) == Some(to)
            || (is_long_step && wing.king_destination(side) == to)
    })
}
