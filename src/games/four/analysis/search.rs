//! The solver's search: negamax with a null window, on bitboards.
//!
//! It only ever asks whether the score reaches some *target*, and finds the score by asking that
//! repeatedly. A table remembers the bounds that it has proved.
//!
//! A *score* is for the *mover*, who is the player to move. A draw is 0. A win is 1 plus the number
//! of further discs that the winner would have played had the board been filled, so a quicker win
//! scores more. A loss is the negative of the winner's score.
//!
//! A *threat* is an empty cell that would complete a player's line. A *block* is a fixed cell that
//! discs rest on. A *node* is a position that is visited. `B` is a set of cells, one bit for each,
//! in which shifting left by 1 moves a cell up its column.

use rayon::ThreadPool;

use super::{
    bits::{self, Bits, Geometry},
    cores::{self, Cores, GivesUp, HAS_THREADS, Searched},
    table::{Bounds, Table},
};
use crate::games::four::rules::{Board, State};

/// The number of nodes between one call to `gives_up` and the next.
const NODES_BETWEEN_POLLS: u64 = 4096;
/// The fewest free cells at which a position counts as early in the game. Only an early position
/// shares its entry in the table with its mirror image, since later the mirroring costs more than
/// it saves.
const MIN_FREE_CELLS_WHEN_EARLY: i32 = 28;
/// The fewest free cells at which it pays to look up each move's result before searching any.
const MIN_FREE_CELLS_TO_PEEK: i32 = 10;
/// Early in a game, the search first looks for a win by either player within this many moves.
const QUICK_END_MOVES: i32 = 6;
/// The most moves that a position can have.
const MAX_MOVES: usize = *Board::SIDE_LENGTHS.end() as usize;

/// A position, as the player to move sees it.
#[derive(Clone, Copy)]
struct Position<B> {
    /// The discs of the player to move.
    own: B,
    /// The discs of the other player.
    other: B,
    /// The cells that no disc can reach any more.
    filled: B,
    /// The number of cells that a disc can still reach.
    free_cells: i32,
}

impl<B: Bits> Position<B> {
    fn of(state: &State) -> Self {
        Self {
            own: bits::discs(state, state.turn()),
            other: bits::discs(state, 1 - state.turn()),
            filled: bits::filled(state),
            free_cells: state.board().room_left() as i32,
        }
    }

    /// Returns the position after the player to move takes a cell.
    #[inline]
    fn after(self, cell: B) -> Self {
        Self {
            own: self.other,
            other: self.own | cell,
            filled: self.filled | cell,
            free_cells: self.free_cells - 1,
        }
    }

    #[inline]
    fn is_early(self) -> bool {
        self.free_cells >= MIN_FREE_CELLS_WHEN_EARLY
    }

    /// Returns the lowest score possible, which is that of losing to the other player's next disc.
    #[inline]
    fn worst_score(self) -> i32 {
        -self.free_cells / 2
    }

    /// Returns the highest score possible without a win at once, which is that of winning with the
    /// mover's second disc from now.
    #[inline]
    fn best_delayed_score(self) -> i32 {
        (self.free_cells - 1) / 2
    }
}

/// A move, with a guess at how good it is.
#[derive(Clone, Copy)]
struct RatedMove<B> {
    /// The cell where the disc lands, as a set of one.
    cell: B,
    /// The number of threats that the mover has after it, as [`Search::rate`] counts them.
    threats: u32,
}

/// The moves of a position, with the most promising first. Equal ones keep their order.
struct MoveList<B> {
    moves: [RatedMove<B>; MAX_MOVES],
    len: usize,
}

impl<B: Bits> MoveList<B> {
    #[inline]
    fn new() -> Self {
        Self { moves: [RatedMove { cell: B::NONE, threats: 0 }; MAX_MOVES], len: 0 }
    }

    /// Adds a move after all those that have at least as many threats.
    #[inline]
    fn insert(&mut self, new: RatedMove<B>) {
        let mut index = self.len;
        while index > 0 && self.moves[index - 1].threats < new.threats {
            self.moves[index] = self.moves[index - 1];
            index -= 1;
        }
        self.moves[index] = new;
        self.len += 1;
    }

    #[inline]
    fn as_slice(&self) -> &[RatedMove<B>] {
        &self.moves[..self.len]
    }
}

/// A search from one position of a game for two that is not over.
pub(super) struct Search<'a, B> {
    /// The bounds proved so far on positions' scores.
    table: &'a Table,
    /// The number of positions visited, including those of the solver's earlier searches.
    pub nodes: u64,
    /// Says, given `nodes`, whether the search must stop.
    gives_up: GivesUp<'a>,
    /// The threads that may help, if any.
    cores: Option<&'a Cores>,
    /// The position that the search starts from.
    root: Position<B>,
    geometry: &'a Geometry<B>,
    /// Whether the blocks are their own mirror image, so that mirrored positions score alike.
    is_symmetric: bool,
    /// The second, fourth… cells from the top of each column. If a column is cut into pairs from
    /// the top, these are the lower cell of each pair.
    lower_of_pairs: B,
}

impl<'a, B: Bits> Search<'a, B> {
    /// Prepares a search whose count of visited positions starts at `nodes`.
    pub fn new(
        state: &State,
        geometry: &'a Geometry<B>,
        table: &'a Table,
        cores: Option<&'a Cores>,
        nodes: u64,
        gives_up: GivesUp<'a>,
    ) -> Self {
        let root = Position::<B>::of(state);
        let blocked = root.filled ^ root.own ^ root.other;
        let is_symmetric = geometry.mirrored(blocked) == blocked;
        let lower_of_pairs = bits::cells_where(state, |cell, _| cell.y % 2 == 1);
        Self { table, nodes, gives_up, cores, root, geometry, is_symmetric, lower_of_pairs }
    }

    /// Returns the score if it lies within `window`, and otherwise a value at or past the nearer
    /// end of that range. Returns `None` if it gives up.
    pub fn run(&mut self, window: Bounds) -> Option<i32> {
        let root = self.root;
        let threats = self.geometry.threats(root.own, root.filled);
        if threats & self.geometry.landings(root.filled) != B::NONE {
            return Some((root.free_cells + 1) / 2);
        }
        let mut bounds = Bounds {
            lower: window.lower.max(root.worst_score()),
            upper: window.upper.min(root.best_delayed_score()),
        };
        // A target far from 0 is quick to decide, since it cuts the search off early.
        let quick_end_moves = if root.is_early() { QUICK_END_MOVES } else { 0 };
        let mut quick_targets = (1..=quick_end_moves)
            .flat_map(|moves| [root.best_delayed_score() - moves, root.worst_score() + moves + 1]);
        while bounds.lower < bounds.upper {
            let target = quick_targets
                .find(|&target| bounds.lower < target.min(0) && target.max(1) <= bounds.upper)
                .unwrap_or_else(|| bisect(bounds))
                .clamp(bounds.lower + 1, bounds.upper);
            let proved = self.negamax(root, target)?;
            if proved >= target {
                bounds.lower = proved;
            } else {
                bounds.upper = proved;
            }
        }
        Some(bounds.lower)
    }

    /// Finds whether a position's score is at least `target`. If it is, returns a lower bound that
    /// is at least `target`; if not, an upper bound below it. Returns `None` if it gives up.
    ///
    /// The player to move must have no win at once.
    fn negamax(&mut self, position: Position<B>, target: i32) -> Option<i32> {
        let nodes_before = self.nodes;
        self.nodes += 1;
        if self.nodes.is_multiple_of(NODES_BETWEEN_POLLS) && (self.gives_up)(self.nodes) {
            return None;
        }
        let dangers = self.geometry.threats(position.other, position.filled);
        let safe_moves = self.safe_moves(position, dangers);
        if safe_moves == B::NONE {
            return Some(position.worst_score());
        }
        if position.free_cells <= 2 {
            return Some(0);
        }

        let mut bounds = self.static_bounds(position, target);
        let key = self.key(position);
        let table = self.table.part_for(position.free_cells);
        if bounds.is_undecided(target) {
            let stored = table.bounds(key);
            bounds.lower = bounds.lower.max(stored.lower);
            bounds.upper = bounds.upper.min(stored.upper);
        }
        if bounds.lower >= target {
            return Some(bounds.lower);
        }
        if bounds.upper < target {
            return Some(bounds.upper);
        }

        let mut moves = MoveList::new();
        for column in &self.geometry.columns {
            let cell = safe_moves & column.cells;
            if cell == B::NONE {
                continue;
            }
            if let Some(assured) = self.peek(position, cell).filter(|&score| score >= target) {
                return Some(assured);
            }
            moves.insert(self.rate(position, cell, dangers));
        }

        let best = self.best_of(position, moves.as_slice(), target)?;
        if best >= target {
            bounds.lower = best;
        } else {
            bounds.upper = best;
        }
        table.store(key, bounds, self.nodes - nodes_before);
        Some(best)
    }

    /// Searches moves in their order until one reaches `target`, and returns the best of their
    /// bounds. Returns `None` if it gives up.
    #[inline]
    fn best_of(
        &mut self,
        position: Position<B>,
        moves: &[RatedMove<B>],
        target: i32,
    ) -> Option<i32> {
        let nodes_before = self.nodes;
        let mut best = i32::MIN;
        for (index, rated) in moves.iter().enumerate() {
            if HAS_THREADS
                && index + 1 < moves.len()
                && let Some(cores) = self.cores
                && let Some(pool) = cores.worth_using_after(self.nodes - nodes_before)
            {
                return Some(best.max(self.share_out(pool, position, &moves[index..], target)?));
            }
            best = best.max(-self.negamax(position.after(rated.cell), 1 - target)?);
            if best >= target {
                break;
            }
        }
        Some(best)
    }

    /// Does what [`Self::best_of`] does, with the moves side by side on the threads of a pool.
    #[cold]
    fn share_out(
        &mut self,
        pool: &ThreadPool,
        position: Position<B>,
        moves: &[RatedMove<B>],
        target: i32,
    ) -> Option<i32> {
        let gives_up = |nodes| (self.gives_up)(self.nodes + nodes);
        let searched = cores::best_of(pool, moves, target, &gives_up, |rated, gives_up| {
            let mut branch = Search { nodes: 0, gives_up, ..*self };
            let reply = branch.negamax(position.after(rated.cell), 1 - target);
            Searched { score: reply.map(|score| -score), nodes: branch.nodes }
        });
        self.nodes += searched.nodes;
        searched.score
    }

    /// Returns the moves that do not lose at once. `dangers` are the other player's threats.
    #[inline]
    fn safe_moves(&self, position: Position<B>, dangers: B) -> B {
        let landings = self.geometry.landings(position.filled);
        let must_block = landings & dangers;
        let under_dangers = dangers >> 1;
        if must_block == B::NONE {
            return landings & !under_dangers;
        }
        let is_single = must_block & (must_block - B::ONE) == B::NONE;
        if is_single { must_block & !under_dangers } else { B::NONE }
    }

    /// Returns the bounds on a score that can be had without searching, for a position that has a
    /// move that does not lose at once. The slower tests are made only if they may show whether the
    /// score reaches `target`.
    #[inline]
    fn static_bounds(&self, position: Position<B>, target: i32) -> Bounds {
        let mut bounds = Bounds {
            lower: position.worst_score() + 1,
            upper: position.best_delayed_score().min(self.upper_bound_by_following(position)),
        };
        if bounds.is_undecided(target) && !position.is_early() {
            // Nobody wins without the cells for a line.
            let empty = self.geometry.all_cells & !position.filled;
            if target > 0 && !self.geometry.has_line(position.own | empty) {
                bounds.upper = 0;
            } else if target <= 0 && !self.geometry.has_line(position.other | empty) {
                bounds.lower = 0;
            }
        }
        bounds
    }

    /// Returns the most that the mover can score if the other player *follows*, by always replying
    /// in the same column. Returns `i32::MAX` if that proves nothing.
    ///
    /// Following is possible when every column has an even number of free cells. The mover then
    /// gets the lower cell of each pair, and the other player the upper.
    #[inline]
    fn upper_bound_by_following(&self, position: Position<B>) -> i32 {
        let geometry = self.geometry;
        let empty = geometry.all_cells & !position.filled;
        let can_follow = geometry.landings(position.filled) & !self.lower_of_pairs == B::NONE;
        if !can_follow || geometry.has_line(position.own | (empty & self.lower_of_pairs)) {
            i32::MAX
        } else if geometry.has_line(position.other | (empty & !self.lower_of_pairs)) {
            -1
        } else {
            0
        }
    }

    /// Returns the least that playing `cell` scores according to the table, or `None` if the game
    /// is too near its end for the look-up to pay.
    #[inline]
    fn peek(&self, position: Position<B>, cell: B) -> Option<i32> {
        if position.free_cells < MIN_FREE_CELLS_TO_PEEK {
            return None;
        }
        let next = position.after(cell);
        Some(-self.table.part_for(next.free_cells).bounds(self.key(next)).upper)
    }

    /// Rates a move by the threats that the mover has after it. `dangers` are the other player's
    /// threats. A threat just above one of those does not count, since it is never reached first.
    #[inline]
    fn rate(&self, position: Position<B>, cell: B, dangers: B) -> RatedMove<B> {
        let threats = self.geometry.threats(position.own | cell, position.filled | cell);
        RatedMove { cell, threats: (threats & !(dangers << 1)).count() }
    }

    /// Returns a position's key in the table. Early in a game, its mirror image shares the key.
    #[inline]
    fn key(&self, position: Position<B>) -> u128 {
        let key = self.geometry.key(position.own, position.filled);
        if self.is_symmetric && position.is_early() {
            key.min(self.geometry.mirrored(key)).into()
        } else {
            key.into()
        }
    }
}

/// Returns the next target to try, to narrow the bounds. It is their middle, or half of the bound
/// on the middle's side of 0 if that is further from 0, since such a target is quicker to decide.
fn bisect(Bounds { lower, upper }: Bounds) -> i32 {
    let middle = (lower + upper + 1).div_euclid(2);
    if middle > 0 { middle.max((upper + 1) / 2) } else { middle.min(lower / 2 + 1) }
}
