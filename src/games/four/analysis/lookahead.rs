//! The bots' search, which looks a fixed number of moves ahead, for two players or three.
//!
//! Each `u128` is a set of cells, one bit for each. A *line* is a straight run of cells that wins
//! if one player holds them all. The *mover* is the player to move.

use std::array;

use super::bits::{self, ColumnCells, Geometry};
use crate::games::four::rules::{Column, Level, State};

/// The value of a win, which is more than any position that is not won is worth.
const WIN: i32 = 1 << 24;
/// The extra value of a win for each move that it comes sooner.
const SPEED_BONUS: i32 = 1000;
/// A value beyond any that the search gives. A move that wins at once has it.
const INFINITY: i32 = 2 * WIN;

/// What a position is worth to each player.
type Values = [i32; Level::MAX_PLAYERS];

/// A position in the search.
#[derive(Clone, Copy)]
struct Node {
    /// The discs of each player.
    discs: [u128; Level::MAX_PLAYERS],
    /// The cells that no disc can reach any more.
    filled: u128,
    /// The player to move.
    turn: usize,
}

impl Node {
    /// Returns whether the owner of `discs` could still complete `line`: each of its cells is
    /// theirs or can still be reached.
    fn is_open_to(&self, line: u128, discs: u128) -> bool {
        line & self.filled & !discs == 0
    }
}

/// A move, and what it is worth to the player who makes it.
pub(super) struct ValuedMove {
    pub column: Column,
    pub value: i32,
}

/// A search from one position.
pub(super) struct Lookahead {
    /// The position that the search starts from.
    root: Node,
    /// The shape of the board and of its lines.
    geometry: Geometry<u128>,
    /// The lines that somebody can still make from the root.
    open_lines: Vec<u128>,
    players: usize,
}

impl Lookahead {
    pub fn new(state: &State) -> Self {
        let root = Node {
            discs: array::from_fn(|player| bits::discs(state, player)),
            filled: bits::filled(state),
            turn: state.turn(),
        };
        let geometry = Geometry::of(state);
        let mut open_lines = geometry.lines();
        open_lines.retain(|&line| root.discs.iter().any(|&discs| root.is_open_to(line, discs)));
        Self { root, geometry, open_lines, players: state.players() }
    }

    /// Values each legal move, from the middle outwards. `depth` counts that move itself.
    pub fn value_moves(&self, depth: usize) -> impl Iterator<Item = ValuedMove> {
        let root = self.root;
        let wins = self.threats(root);
        self.moves(root).map(move |ColumnCells { column, cells: landing }| {
            let value = if wins & landing != 0 {
                INFINITY
            } else {
                self.search(self.after(root, landing), depth - 1, -INFINITY, INFINITY)[root.turn]
            };
            ValuedMove { column, value }
        })
    }

    /// Returns what a position is worth to each player, looking `depth` moves ahead, if each does
    /// what is best for itself.
    ///
    /// With two players it prunes: `alpha` is what the mover is already sure of, and at `beta` the
    /// mover stops looking, since the other player would never allow that much.
    fn search(&self, node: Node, depth: usize, mut alpha: i32, beta: i32) -> Values {
        let landings = self.geometry.landings(node.filled);
        if landings == 0 {
            return [0; Level::MAX_PLAYERS];
        }
        if depth == 0 {
            return self.evaluate(node);
        }
        if self.threats(node) & landings != 0 {
            let win = WIN + depth as i32 * SPEED_BONUS;
            return array::from_fn(|player| if player == node.turn { win } else { -win });
        }
        let mut best = [i32::MIN; Level::MAX_PLAYERS];
        for landing in self.moves(node) {
            let values = self.search(self.after(node, landing.cells), depth - 1, -beta, -alpha);
            if values[node.turn] > best[node.turn] {
                best = values;
            }
            if self.players == 2 {
                alpha = alpha.max(best[node.turn]);
                if alpha >= beta {
                    break;
                }
            }
        }
        best
    }

    /// Estimates a position's values: each player's prospects, less the mean of the others'.
    fn evaluate(&self, node: Node) -> Values {
        let prospects = node.discs.map(|discs| self.prospects(node, discs));
        let total: i32 = prospects.iter().sum();
        let rivals = self.players as i32 - 1;
        prospects.map(|own| own - (total - own) / rivals)
    }

    /// Returns how promising one player's `discs` are. Each line that the player could still
    /// complete adds the cube of the number of their discs in it.
    fn prospects(&self, node: Node, discs: u128) -> i32 {
        if discs == 0 {
            return 0;
        }
        let lines = self.open_lines.iter().filter(|&&line| node.is_open_to(line, discs));
        lines.map(|line| (line & discs).count_ones().pow(3) as i32).sum()
    }

    /// Returns the empty cells that would complete a line for the player to move.
    fn threats(&self, node: Node) -> u128 {
        self.geometry.threats(node.discs[node.turn], node.filled)
    }

    /// Returns each column that has room, with the one cell where a disc would land.
    fn moves(&self, node: Node) -> impl Iterator<Item = ColumnCells<u128>> {
        let landings = self.geometry.landings(node.filled);
        let columns = self.geometry.columns.iter();
        columns
            .map(move |&whole| ColumnCells { cells: whole.cells & landings, ..whole })
            .filter(|landing| landing.cells != 0)
    }

    /// Returns the position after the player to move takes a cell.
    fn after(&self, mut node: Node, cell: u128) -> Node {
        node.discs[node.turn] |= cell;
        node.filled |= cell;
        node.turn = (node.turn + 1) % self.players;
        node
    }
}
