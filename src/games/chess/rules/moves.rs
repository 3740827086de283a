//! The legal moves on a board, and their standard notation.

use cozy_chess::{BitBoard, Board};

use super::{Input, Move, Piece, Rank, Square, Wing, WrittenMove};

/// Returns every legal move of the side to move.
pub(crate) fn legal_moves(board: &Board) -> Vec<Move> {
    let mut moves = Vec::new();
    board.generate_moves(|moves_of_piece| {
        moves.extend(moves_of_piece);
        // Returning true would stop the generator.
        false
    });
    moves
}

/// Returns whether the side to move has any legal move. The generator stops at the first, and
/// returns whether it was stopped.
pub(crate) fn has_legal_move(board: &Board) -> bool {
    board.generate_moves(|_| true)
}

/// Returns the square that a pawn has just passed over, whether or not it can be captured there.
pub(super) fn en_passant_square(board: &Board) -> Option<Square> {
    Some(Square::new(board.en_passant()?, Rank::Sixth.relative_to(board.side_to_move())))
}

/// Returns a legal move in standard algebraic notation, with no more of its starting square than is
/// needed. If another piece of its kind could go to the same square, the file tells them apart
/// (`Nbd2`), or else the rank (`R1a3`), or else both.
pub(super) fn standard_notation(board: &Board, legal: Move) -> Input {
    if let Some(wing) = Wing::of_move(board, legal) {
        return Input::Castle(wing);
    }
    let Move { from, to, promotion } = legal;
    let piece = board.piece_on(from).filter(|&piece| piece != Piece::Pawn);
    let is_pawn_capture = piece.is_none() && from.file() != to.file();
    let rivals = piece.map_or(BitBoard::EMPTY, |piece| rivals(board, piece, legal));
    let shares_file = !rivals.is_disjoint(from.file().bitboard());
    let shares_rank = !rivals.is_disjoint(from.rank().bitboard());
    let is_rank_enough = shares_file && !shares_rank;
    let needs_file = is_pawn_capture || (!rivals.is_empty() && !is_rank_enough);
    Input::Move(WrittenMove {
        piece,
        file: needs_file.then_some(from.file()),
        rank: shares_file.then_some(from.rank()),
        captures: board.occupied().has(to) || is_pawn_capture,
        to,
        promotion,
    })
}

/// Returns the squares of the other pieces of the side to move, of the kind `piece`, that could
/// legally go where the move `legal` goes.
fn rivals(board: &Board, piece: Piece, legal: Move) -> BitBoard {
    let others = board.colored_pieces(board.side_to_move(), piece) - legal.from.bitboard();
    others.into_iter().filter(|&from| board.is_legal(Move { from, ..legal })).collect()
}
