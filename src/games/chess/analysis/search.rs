//! The bot's search for the best move: alpha-beta, one half move deeper each time.
//!
//! A *value* is for the side to move, in hundredths of a pawn. A *depth* is the half moves still to
//! look ahead, and a *ply* is the half moves since the search began. A *window* is the range of
//! values that matter: its start is what the side to move is already sure of, and its end is the
//! most that the other side will allow.

use std::ops::Range;

use cozy_chess::Board;

use super::{
    evaluation::evaluate,
    ordering::{MoveOrder, gain},
    table::{Entry, Table},
    trail::{Trail, after},
};
use crate::{
    engine::Job,
    games::chess::rules::{Move, Piece, State, has_legal_move},
};

/// The value of having mated. Each ply that a mate takes makes it worth 1 less.
pub(super) const MATE: i32 = 30_000;
/// The furthest that any line is followed.
pub(super) const MAX_PLY: i32 = 64;
/// A value beyond any that the search gives.
const INFINITY: i32 = 32_000;
/// The most that a capture may be worth beyond the piece that it takes.
const CAPTURE_MARGIN: i32 = 200;
/// What each half move may cost a side that is far ahead, near the end of a line.
const MARGIN_PER_PLY: i32 = 110;
/// The depth up to which that margin is trusted.
const MAX_MARGIN_DEPTH: i32 = 3;
/// The least depth at which passes and late moves are searched less deeply.
const MIN_REDUCED_DEPTH: i32 = 3;

/// Returns whether a value is that of a mate, by either side.
pub(super) fn is_mate(value: i32) -> bool {
    value.abs() >= MATE - MAX_PLY
}

/// How far a search goes. No limit is a time, so that a search always repeats.
#[derive(Clone, Copy)]
pub(super) struct Limits {
    /// The greatest depth.
    pub depth: i32,
    /// The positions after which it stops, once it has looked at each move.
    pub positions: usize,
    /// Whether it follows captures past that depth. If not, it overlooks that a piece is guarded.
    pub follows_captures: bool,
}

/// The move that a search found best.
#[derive(Clone, Copy)]
pub(super) struct BestMove {
    pub legal: Move,
    pub value: i32,
    /// The depth at which it was found.
    pub depth: i32,
}

/// A position within a search.
#[derive(Clone, Copy)]
struct Node<'a> {
    board: &'a Board,
    depth: i32,
    ply: i32,
}

/// A search from one position.
pub(super) struct Search<'a> {
    root: &'a Board,
    limits: Limits,
    job: &'a Job,
    trail: Trail,
    table: Table,
    order: MoveOrder,
    /// The positions visited so far.
    visited: usize,
    /// Whether it has looked at each move, and so may stop.
    has_answer: bool,
}

impl<'a> Search<'a> {
    pub fn new(state: &'a State, limits: Limits, job: &'a Job) -> Self {
        Self {
            root: state.board(),
            limits,
            job,
            trail: Trail::of(state),
            table: Table::new(limits.positions),
            order: MoveOrder::new(),
            visited: 0,
            has_answer: false,
        }
    }

    /// Returns the best move, or `None` if there is no legal one. `bias` is called once for each
    /// move, and gives what is added to its value unless that is a mate.
    pub fn run(&mut self, mut bias: impl FnMut() -> i32) -> Option<BestMove> {
        let mut moves: Vec<(Move, i32)> =
            self.order.moves(self.root, None).map(|legal| (legal, bias())).collect();
        let mut best = None;
        for depth in 1..=self.limits.depth {
            let is_complete = self.search_root(&mut moves, depth, &mut best).is_some();
            self.has_answer = true;
            // A mate within the depth cannot be bettered.
            if !is_complete || best.is_none_or(|best| MATE - best.value.abs() <= depth) {
                break;
            }
        }
        best
    }

    /// Returns the line of best play that begins with a move, as far as the table remembers it.
    pub fn line(&self, first: BestMove) -> Vec<Move> {
        let mut line = vec![first.legal];
        let mut board = after(self.root, first.legal);
        while line.len() < first.depth as usize
            && let Some(next) = self.table.get(&board).and_then(|entry| entry.best)
            && board.is_legal(next)
        {
            board.play_unchecked(next);
            line.push(next);
        }
        line
    }

    /// Searches each of the root's moves, with its bias, and keeps the best one first. Returns
    /// `None` if it was stopped. `best` is then still sound, since the former best is tried first.
    fn search_root(
        &mut self,
        moves: &mut [(Move, i32)],
        depth: i32,
        best: &mut Option<BestMove>,
    ) -> Option<()> {
        let root = Node { board: self.root, depth, ply: 0 };
        let mut assured = -INFINITY;
        for index in 0..moves.len() {
            let (legal, bias) = moves[index];
            let needed = if is_mate(assured) { assured } else { assured - bias };
            let value = self.try_move(root, legal, index, needed..INFINITY)?;
            if value > needed {
                assured = if is_mate(value) { value } else { value + bias };
                *best = Some(BestMove { legal, value, depth });
                moves[..=index].rotate_right(1);
            }
        }
        Some(())
    }

    /// Returns the value of a node's move, which is the one with this `index` in the order tried.
    /// Any but the first is expected to be worse, which a narrow and shallow search shows quickly.
    fn try_move(
        &mut self,
        node: Node,
        legal: Move,
        index: usize,
        window: Range<i32>,
    ) -> Option<i32> {
        let board = after(node.board, legal);
        let gives_check = !board.checkers().is_empty();
        let extension = i32::from(gives_check && self.limits.follows_captures);
        let depth = node.depth - 1 + extension;
        if index > 0 {
            let is_quiet =
                !gives_check && node.board.checkers().is_empty() && gain(node.board, legal) == 0;
            let is_reduced = is_quiet && node.depth >= MIN_REDUCED_DEPTH && node.ply > 0;
            // The later a quiet move comes, the less it is looked into.
            let reduction = if is_reduced { (index as i32).ilog2() as i32 * 2 / 3 } else { 0 };
            let narrow = window.start..window.start + 1;
            let value = self.descend(node, &board, depth - reduction, narrow.clone())?;
            if value <= window.start || (reduction == 0 && narrow == window) {
                return Some(value);
            }
        }
        self.descend(node, &board, depth, window)
    }

    /// Searches a board that follows a node. The window and the value are for the node's side.
    fn descend(
        &mut self,
        from: Node,
        board: &Board,
        depth: i32,
        window: Range<i32>,
    ) -> Option<i32> {
        self.trail.enter(board);
        let node = Node { board, depth, ply: from.ply + 1 };
        let value = self.value_of(node, -window.end..-window.start);
        self.trail.leave();
        Some(-value?)
    }

    /// Returns a node's value if it is within the window, and otherwise a bound at or past the
    /// nearer end. Returns `None` if the search must stop.
    fn value_of(&mut self, node: Node, window: Range<i32>) -> Option<i32> {
        let Node { board, depth, ply } = node;
        self.visited += 1;
        let is_spent = self.visited > self.limits.positions || self.job.is_cancelled();
        if is_spent && self.has_answer {
            return None;
        }
        if !has_legal_move(board) {
            return Some(if board.checkers().is_empty() { 0 } else { ply - MATE });
        }
        // A side that gains by repeating a position once will repeat it again.
        if self.trail.is_drawn(board) || self.trail.occurrences(board) > 1 {
            return Some(0);
        }
        if ply >= MAX_PLY || (depth <= 0 && !self.limits.follows_captures) {
            return Some(evaluate(board));
        }
        if depth <= 0 {
            return self.settle(node, window);
        }
        let remembered = self.table.get(board);
        // A wide window is on the line of best play, which is always searched in full.
        if window.len() == 1 {
            if let Some(value) = remembered.and_then(|entry| recall(entry, depth, &window)) {
                return Some(value);
            }
            if self.is_surely_past(node, window.end)? {
                return Some(window.end);
            }
        }
        self.search_moves(node, window, remembered.and_then(|entry| entry.best))
    }

    /// Returns whether a node's side is so far ahead that its value must reach a target: by a wide
    /// margin, or even if it passed.
    fn is_surely_past(&mut self, node: Node, target: i32) -> Option<bool> {
        let Node { board, depth, .. } = node;
        let own = board.colors(board.side_to_move());
        // With only pawns, having to move is often a burden, so a pass proves nothing.
        let has_officer = !(own - board.pieces(Piece::Pawn) - board.pieces(Piece::King)).is_empty();
        if !has_officer || is_mate(target) || !board.checkers().is_empty() {
            return Some(false);
        }
        let surplus = evaluate(board) - target;
        if depth <= MAX_MARGIN_DEPTH && surplus >= MARGIN_PER_PLY * depth {
            return Some(true);
        }
        if surplus >= 0
            && depth >= MIN_REDUCED_DEPTH
            && let Some(passed) = board.null_move()
        {
            let shallow = depth - MIN_REDUCED_DEPTH - depth / 6;
            return Some(self.descend(node, &passed, shallow, target - 1..target)? >= target);
        }
        Some(false)
    }

    /// Returns a node's value from those of its moves, and remembers it.
    fn search_moves(&mut self, node: Node, window: Range<i32>, first: Option<Move>) -> Option<i32> {
        let mut value = -INFINITY;
        let mut best = first;
        for (index, legal) in self.order.moves(node.board, first).enumerate() {
            let assured = window.start.max(value);
            value = value.max(self.try_move(node, legal, index, assured..window.end)?);
            if value > assured {
                best = Some(legal);
            }
            if value >= window.end {
                if gain(node.board, legal) == 0 {
                    self.order.reward(node.board, legal, node.depth);
                }
                break;
            }
        }
        // A mate's value depends on the ply, so it would be wrong if the position came up elsewhere.
        let lower = if value > window.start && !is_mate(value) { value } else { -INFINITY };
        let upper = if value < window.end && !is_mate(value) { value } else { INFINITY };
        let entry =
            Entry { depth: node.depth as i16, lower: lower as i16, upper: upper as i16, best };
        self.table.insert(node.board, entry);
        Some(value)
    }

    /// Returns the value of a node at the end of a line, once its captures have been played out.
    fn settle(&mut self, node: Node, window: Range<i32>) -> Option<i32> {
        let board = node.board;
        // The first answers are owed whatever the limit, so a crowded board must not make them slow.
        if self.visited > self.limits.positions {
            return Some(evaluate(board));
        }
        let is_in_check = !board.checkers().is_empty();
        let standing = if is_in_check { -INFINITY } else { evaluate(board) };
        let mut value = standing;
        if value >= window.end {
            return Some(value);
        }
        for legal in self.order.moves(board, None) {
            let assured = window.start.max(value);
            let gain = gain(board, legal);
            if !is_in_check && gain == 0 {
                break;
            }
            if !is_in_check && standing + gain + CAPTURE_MARGIN <= assured {
                return Some(value.max(standing + gain + CAPTURE_MARGIN));
            }
            value = value.max(self.descend(node, &after(board, legal), 0, assured..window.end)?);
            if value >= window.end {
                break;
            }
        }
        Some(value)
    }
}

/// Returns the bound in an entry that lies outside a window, if the entry is deep enough.
fn recall(entry: Entry, depth: i32, window: &Range<i32>) -> Option<i32> {
    let lower = i32::from(entry.lower);
    let upper = i32::from(entry.upper);
    if i32::from(entry.depth) < depth {
        None
    } else if lower >= window.end {
        Some(lower)
    } else {
        (upper <= window.start).then_some(upper)
    }
}
