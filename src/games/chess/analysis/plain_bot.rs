//! The bot that `autoplay` uses unless it is given a strength: it looks three half moves ahead and
//! counts material. A seed must go on giving the same game, so its judgement never changes.
//!
//! A *half move* is one side's move, and *material* is the worth of a side's pieces. Values are in
//! centipawns, which are hundredths of a pawn.

use cozy_chess::Board;

use super::trail::after;
use crate::{
    engine::Rng,
    games::chess::rules::{Color, Input, Piece, State, has_legal_move, legal_moves},
};

/// The number of half moves that the bot looks ahead, its own included.
const DEPTH: usize = 3;
/// The value of giving mate. A sooner mate is worth slightly more.
const MATE: i32 = 100_000;
/// A value beyond any that the search gives.
const INFINITY: i32 = 2 * MATE;
/// The value of each rank that a pawn has advanced, so that an endgame makes progress.
const PAWN_ADVANCE_BONUS: i32 = 4;
/// A random number below this is added to the value of each move that does not lead to mate.
const NOISE: usize = 12;

/// Returns the bot's move. Chance picks among moves that are about as good. With no legal move,
/// the bot resigns.
pub(super) fn choose(state: &State, rng: &mut Rng) -> Input {
    let best = state.legal_moves().into_iter().max_by_key(|&legal| {
        let value = -negamax(&after(state.board(), legal), DEPTH - 1, -INFINITY, INFINITY);
        if value < MATE { value + rng.below(NOISE) as i32 } else { value }
    });
    match best {
        Some(legal) => state.input_for(legal),
        None => Input::Resign(state.turn()),
    }
}

/// Returns a board's value for the side to move, by alpha-beta search. It looks `depth` half moves
/// ahead. `alpha` is the value that this side is already sure of, and `beta` the most that the
/// other side will allow it.
fn negamax(board: &Board, depth: usize, mut alpha: i32, beta: i32) -> i32 {
    if !has_legal_move(board) {
        let is_stalemate = board.checkers().is_empty();
        return if is_stalemate { 0 } else { -MATE - depth as i32 };
    }
    if depth == 0 {
        let side = board.side_to_move();
        return material(board, side) - material(board, !side);
    }
    for legal in legal_moves(board) {
        alpha = alpha.max(-negamax(&after(board, legal), depth - 1, -beta, -alpha));
        if alpha >= beta {
            break;
        }
    }
    alpha
}

/// Returns the value of a side's pieces, with the bonus for its advanced pawns.
fn material(board: &Board, side: Color) -> i32 {
    let pieces: i32 = Piece::ALL
        .into_iter()
        .map(|piece| piece_value(piece) * board.colored_pieces(side, piece).len() as i32)
        .sum();
    let pawns = board.colored_pieces(side, Piece::Pawn).into_iter();
    let ranks_advanced: i32 = pawns.map(|pawn| pawn.rank().relative_to(side) as i32).sum();
    pieces + PAWN_ADVANCE_BONUS * ranks_advanced
}

/// Returns the value of one piece. The king has none, since both sides always have one.
fn piece_value(piece: Piece) -> i32 {
    match piece {
        Piece::Pawn => 100,
        Piece::Knight => 300,
        Piece::Bishop => 320,
        Piece::Rook => 500,
        Piece::Queen => 900,
        Piece::King => 0,
    }
}
