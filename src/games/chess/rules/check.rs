//! The checks that find a position's problems.
//!
//! The generator is cozy-chess's move generator. A right is a side's right to castle on one wing,
//! the king's or the queen's.

use cozy_chess::BoardBuilderError;

use super::{
    Color, Piece, PlacedPiece, Position, Rank, Square, Wing, attacks::attacks, castling::home_rank,
    cell_of, piece_name, side_name,
};
use crate::{
    engine::{Place, Problem},
    language::Phrase,
};

/// The number of pawns that a side starts with.
const MAX_PAWNS: usize = 8;
/// The number of pieces that a side starts with, its pawns included.
const MAX_PIECES: usize = 16;
/// The pieces that a pawn can become, each with the number that a side starts with.
const STARTING_COUNTS: [(Piece, usize); 4] =
    [(Piece::Queen, 1), (Piece::Rook, 2), (Piece::Bishop, 2), (Piece::Knight, 2)];
/// The most pieces that can give check at once: the one that moved, and one that it uncovered.
const MAX_CHECKERS: usize = 2;

impl Position {
    /// Returns the position's errors and warnings.
    pub fn problems(&self) -> Vec<Problem> {
        let mut problems = self.check_side(Color::White);
        problems.extend(self.check_side(Color::Black));
        problems.extend(self.check_waiting_king());
        problems.extend(self.check_movers_king());
        // The generator's reasons are vague, so it is asked only if no error explains a refusal.
        if !problems.iter().any(Problem::is_error) {
            problems.extend(self.check_with_generator());
        }
        problems
    }

    /// Reports what is wrong with one side's pieces and rights.
    fn check_side(&self, side: Color) -> Vec<Problem> {
        let kings: Vec<Square> = self.squares_of(Piece::King, side).collect();
        let mut problems = Vec::new();
        problems.extend(check_kings(side, &kings));
        problems.extend(self.squares_of(Piece::Pawn, side).filter_map(|at| check_pawn(side, at)));
        let pawns = self.count(Piece::Pawn, side);
        let pieces = self.pieces().filter(|placed| placed.side == side).count();
        problems.extend(check_count(side, piece_name(Piece::Pawn), pawns, MAX_PAWNS));
        problems.extend(check_count(side, phrase!("chess-piece"), pieces, MAX_PIECES));
        if problems.is_empty() {
            problems.extend(self.check_promotions(side));
        }
        for wing in Wing::BOTH {
            problems.extend(self.check_castling(side, wing, &kings));
        }
        problems
    }

    /// Warns of a side that has more extra pieces than missing pawns. Each piece beyond the
    /// starting number must be a promoted pawn.
    fn check_promotions(&self, side: Color) -> Option<Problem> {
        let pawns = self.count(Piece::Pawn, side);
        let promoted: usize = STARTING_COUNTS
            .into_iter()
            .map(|(piece, at_start)| self.count(piece, side).saturating_sub(at_start))
            .sum();
        if pawns + promoted <= MAX_PAWNS {
            return None;
        }
        let message = message!("chess-problem-promotions", side = side_name(side), count = pawns);
        Some(Problem::warning("too-many-promoted", message, Place::Level))
    }

    /// Reports a right to castle whose king or rook is not in place. `kings` are the squares of
    /// that side's kings.
    fn check_castling(&self, side: Color, wing: Wing, kings: &[Square]) -> Option<Problem> {
        let rook = self.castling_rook(side, wing)?;
        let wing = wing.name();
        let message = if matches!(kings, [king] if king.rank() != home_rank(side)) {
            message!("chess-problem-castling-king", side = side_name(side), wing)
        } else if self.piece(rook) != Some((Piece::Rook, side)) {
            message!(
                "chess-problem-castling-rook",
                side = side_name(side),
                wing,
                square = rook.to_string()
            )
        } else {
            return None;
        };

        Some(Problem::error("castling", message, place_of(rook)))
    }

    /// Reports that the side which has just moved is in check.
    fn check_waiting_king(&self) -> Option<Problem> {
        let turn = self.builder.side_to_move;
        let (square, piece) = self.checkers(!turn).next()?;
        let message = message!(
            "chess-problem-wrong-check",
            side = side_name(!turn),
            piece = piece_name(piece),
            square = square.to_string(),
            mover = side_name(turn)
        );
        Some(Problem::error("wrong-side-in-check", message, place_of(square)))
    }

    /// Reports that the side to move is in check from more pieces than one move can bring about.
    fn check_movers_king(&self) -> Option<Problem> {
        let turn = self.builder.side_to_move;
        let (square, _) = self.checkers(turn).nth(MAX_CHECKERS)?;
        let message = message!("chess-problem-impossible-check", side = side_name(turn));
        Some(Problem::error("impossible-check", message, place_of(square)))
    }

    /// Reports whatever else makes the move generator refuse the position.
    fn check_with_generator(&self) -> Option<Problem> {
        let error = self.to_board().err()?;
        if let BoardBuilderError::InvalidEnPassant = error
            && let Some(square) = self.builder.en_passant
        {
            let message = message!("chess-problem-en-passant", square = square.to_string());
            return Some(Problem::error("en-passant", message, place_of(square)));
        }
        let message = message!("chess-problem-position", cause = error.to_string());
        Some(Problem::error("position", message, Place::Level))
    }

    /// Returns the enemy pieces that attack a side's king, each with its square.
    fn checkers(&self, side: Color) -> impl Iterator<Item = (Square, Piece)> {
        let occupied = self.pieces().map(|placed| placed.square).collect();
        let kings = self.squares_of(Piece::King, side).collect();
        self.pieces()
            .filter(move |&PlacedPiece { square, piece, side: owner }| {
                owner != side && !attacks(piece, owner, square, occupied).is_disjoint(kings)
            })
            .map(|checker| (checker.square, checker.piece))
    }

    fn count(&self, piece: Piece, side: Color) -> usize {
        self.squares_of(piece, side).count()
    }
}

/// Reports a side that has no king, or several.
fn check_kings(side: Color, kings: &[Square]) -> Option<Problem> {
    let name = side_name(side);
    match *kings {
        [] => Some(Problem::error(
            "kings",
            message!("chess-problem-no-king", side = name),
            Place::Level,
        )),
        [_] => None,
        [.., last] => {
            let message = message!("chess-problem-kings", side = name, count = kings.len());
            Some(Problem::error("kings", message, place_of(last)))
        }
    }
}

/// Reports a pawn on the first or last rank.
fn check_pawn(side: Color, square: Square) -> Option<Problem> {
    if !matches!(square.rank(), Rank::First | Rank::Eighth) {
        return None;
    }
    let name = side_name(side);
    let message = message!("chess-problem-pawn-rank", side = name, square = square.to_string());
    Some(Problem::error("pawn-rank", message, place_of(square)))
}

/// Reports a side that has more of something than it starts with. `noun` names the thing, in the
/// singular.
fn check_count(side: Color, piece: Phrase, count: usize, max: usize) -> Option<Problem> {
    if count <= max {
        return None;
    }
    let name = side_name(side);
    let message = message!("chess-problem-too-many", side = name, count, piece, max);
    Some(Problem::error("too-many", message, Place::Level))
}

/// Returns a square as the place of a problem.
fn place_of(square: Square) -> Place {
    Place::Cell(cell_of(square).into())
}
