//! A modest player for `autoplay`: it looks three half moves ahead and counts material.

use cozy_chess::Board;

use crate::{
    engine::Rng,
    games::chess::rules::{Input, Piece, State, resolve::legal_moves},
};

const DEPTH: usize = 3;
const MATE: i32 = 100_000;
/// In the order of [`Piece::ALL`].
const VALUES: [i32; 6] = [100, 300, 320, 500, 900, 0];

/// For the side to move. A pawn is worth more as it advances, so that an ending makes progress.
fn material(board: &Board) -> i32 {
    let worth = |side| {
        let pieces = Piece::ALL
            .into_iter()
            .map(|piece| VALUES[piece as usize] * board.colored_pieces(side, piece).len() as i32);
        let pawns = board.colored_pieces(side, Piece::Pawn).into_iter();
        pieces.chain(pawns.map(|pawn| 4 * pawn.rank().relative_to(side) as i32)).sum::<i32>()
    };
    worth(board.side_to_move()) - worth(!board.side_to_move())
}

fn value(board: &Board, depth: usize, mut least: i32, most: i32) -> i32 {
    if !board.generate_moves(|_| true) {
        return if board.checkers().is_empty() { 0 } else { -MATE - depth as i32 };
    } else if depth == 0 {
        return material(board);
    }
    for chosen in legal_moves(board) {
        let mut next = board.clone();
        next.play_unchecked(chosen);
        least = least.max(-value(&next, depth - 1, -most, -least));
        if least >= most {
            break;
        }
    }
    least
}

/// Chance picks among moves that are about as good.
pub(crate) fn choose(state: &State, rng: &mut Rng) -> Input {
    let rated = state.legal_moves().into_iter().map(|chosen| {
        let mut next = state.board.clone();
        next.play_unchecked(chosen);
        let value = -value(&next, DEPTH - 1, -2 * MATE, 2 * MATE);
        (value + if value < MATE { rng.below(12) as i32 } else { 0 }, chosen)
    });
    rated
        .max_by_key(|&(value, _)| value)
        .map_or(Input::Resign(state.turn()), |(_, chosen)| state.name(chosen))
}
