//! The exact search for forced mates.
//!
//! The *attacker* is the side that would mate, and the *defender* the other. A mate *in N* takes N
//! of the attacker's moves against the best defence. A line that the rules draw on the way, by
//! repetition or by the fifty-move rule, is no mate.

use cozy_chess::Board;

use super::trail::{Trail, after};
use crate::{
    engine::Job,
    games::chess::rules::{Color, Move, State, has_legal_move, legal_moves},
};

/// The longest mate that is looked for unless more is asked. It takes a fraction of a second.
pub(crate) const USUAL_MATE_LENGTH: usize = 3;
/// The longest mate that can be looked for. On a full board that takes minutes.
pub(crate) const MAX_MATE_LENGTH: usize = 5;

/// A mate that one side can force.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Mate {
    pub attacker: Color,
    /// The attacker's moves that it takes. No quicker mate can be forced.
    pub length: usize,
    /// Every first move that mates as quickly, if the attacker is to move.
    pub first_moves: Vec<Move>,
    /// The moves to the mate, with the longest defence.
    pub line: Vec<Move>,
}

/// What a search for a mate found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum MateFinding {
    Forced(Mate),
    /// It is proved that neither side can force a mate within this many moves.
    NoneWithin(usize),
    /// The game has ended already.
    GameOver,
}

/// Looks for a mate by either side in at most `longest` moves. Returns `None` if the job is
/// cancelled.
pub(crate) fn find_mate(state: &State, longest: usize, job: &Job) -> Option<MateFinding> {
    if state.ending().is_some() {
        return Some(MateFinding::GameOver);
    }
    let mut search = MateSearch { trail: Trail::of(state), defences: vec![None; longest + 1], job };
    let board = state.board();
    let moves = state.legal_moves();
    for length in 1..=longest {
        let mut first_moves = Vec::new();
        for &legal in &moves {
            if search.does_move_mate(board, legal, length)? {
                first_moves.push(legal);
            }
        }
        let mate = if !first_moves.is_empty() {
            let line = search.attacking_line(board, length)?;
            Mate { attacker: state.turn(), length, first_moves, line }
        } else if search.is_lost(board, length)? {
            let line = search.defending_line(board, length)?;
            Mate { attacker: !state.turn(), length, first_moves, line }
        } else {
            continue;
        };
        return Some(MateFinding::Forced(mate));
    }
    Some(MateFinding::NoneWithin(longest))
}

/// A search that tries every move. Its methods return `None` if the job is cancelled.
struct MateSearch<'a> {
    trail: Trail,
    /// For each number of moves left, the defence that last held. It is tried first, since one reply
    /// often answers many attacks.
    defences: Vec<Option<Move>>,
    job: &'a Job,
}

impl MateSearch<'_> {
    /// Returns what `look` finds on the board after a move.
    fn look_after<T>(
        &mut self,
        board: &Board,
        legal: Move,
        look: impl FnOnce(&mut Self, &Board) -> T,
    ) -> T {
        let next = after(board, legal);
        self.trail.enter(&next);
        let found = look(self, &next);
        self.trail.leave();
        found
    }

    /// Returns whether the attacker, who is to move, can mate within some moves.
    fn can_mate(&mut self, board: &Board, within: usize) -> Option<bool> {
        Some(self.mating_move(board, within)?.is_some())
    }

    /// Returns a move with which the attacker mates within some moves, if there is one.
    fn mating_move(&mut self, board: &Board, within: usize) -> Option<Option<Move>> {
        if self.job.is_cancelled() {
            return None;
        }
        if within > 0 && !self.trail.is_drawn(board) {
            for legal in legal_moves(board) {
                if self.does_move_mate(board, legal, within)? {
                    return Some(Some(legal));
                }
            }
        }
        Some(None)
    }

    /// Returns whether one of the attacker's moves mates within some moves, itself included.
    fn does_move_mate(&mut self, board: &Board, legal: Move, within: usize) -> Option<bool> {
        if within == 1 {
            return Some(is_checkmate(&after(board, legal)));
        }
        self.look_after(board, legal, |search, next| search.is_lost(next, within - 1))
    }

    /// Returns whether the defender, who is to move, is mated now or within some moves.
    fn is_lost(&mut self, board: &Board, within: usize) -> Option<bool> {
        let mut replies = legal_moves(board);
        if replies.is_empty() {
            return Some(is_checkmate(board));
        }
        if self.trail.is_drawn(board) {
            return Some(false);
        }
        if let Some(index) = replies.iter().position(|&reply| Some(reply) == self.defences[within])
        {
            replies.swap(0, index);
        }
        for reply in replies {
            if !self.look_after(board, reply, |search, next| search.can_mate(next, within))? {
                self.defences[within] = Some(reply);
                return Some(false);
            }
        }
        Some(true)
    }

    /// Returns the moves to the mate, where the attacker is to move and needs exactly `length`.
    fn attacking_line(&mut self, board: &Board, length: usize) -> Option<Vec<Move>> {
        let Some(legal) = self.mating_move(board, length)? else { return Some(Vec::new()) };
        let rest =
            self.look_after(board, legal, |search, next| search.defending_line(next, length - 1))?;
        Some([vec![legal], rest].concat())
    }

    /// Returns the moves to the mate, where the defender is to move and lasts exactly `length`.
    fn defending_line(&mut self, board: &Board, length: usize) -> Option<Vec<Move>> {
        for reply in legal_moves(board) {
            if !self.look_after(board, reply, |search, next| search.can_mate(next, length - 1))? {
                let rest = self
                    .look_after(board, reply, |search, next| search.attacking_line(next, length))?;
                return Some([vec![reply], rest].concat());
            }
        }
        Some(Vec::new())
    }
}

/// Returns whether the side to move is mated.
fn is_checkmate(board: &Board) -> bool {
    !board.checkers().is_empty() && !has_legal_move(board)
}
