//! Moves as UCI writes them: two squares, and the letter of any promotion, as in `e7e8q`.
//!
//! Castling is the king's own move in standard chess (`e1g1`), and in Chess960 the king taking its
//! rook (`e1h1`).

use crate::games::chess::rules::{Move, State};

/// Returns a legal move as an engine is to be told it.
pub(super) fn write_move(state: &State, legal: Move, is_chess960: bool) -> String {
    let to = if is_chess960 { legal.to } else { state.destination(legal) };
    Move { to, ..legal }.to_string()
}

/// Returns the legal move that a word means, with castling in either notation. If the king could
/// also step to that square, the step is meant.
pub(super) fn read_move(state: &State, word: &str) -> Option<Move> {
    let legal_moves = state.legal_moves();
    [true, false].into_iter().find_map(|is_chess960| {
        let is_meant = |legal| write_move(state, legal, is_chess960).eq_ignore_ascii_case(word);
        legal_moves.iter().copied().find(|&legal| is_meant(legal))
    })
}
