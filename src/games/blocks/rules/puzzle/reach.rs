//! The search for every place where a piece can be brought to rest, which is called a *landing*,
//! and for the first move on the way there.
//!
//! The *well* is the pit that pieces fall into. A piece turns within a square, its *bounding box*,
//! and its *facing* is how far it has turned. A *kick* is a small shift that makes a turn fit. A
//! *spin* is the bonus for turning a T into a tight gap.

use std::collections::{HashSet, VecDeque};

use crate::games::blocks::rules::{
    input::Input,
    piece::{FACINGS, Piece, Turn},
    rule_set::Rules,
    scoring::Spin,
    well::{CELLS_PER_PIECE, HEIGHT, Position, Well},
};

/// The most cells by which a piece's bounding box can stick out past a piece's own cells.
const BOX_MARGIN: i32 = 2;
/// The number of rows that the bottom of a bounding box can be in.
const BOX_ROWS: usize = HEIGHT + 2 * BOX_MARGIN as usize;
/// The most rows by which a kick can lower a piece.
const DEEPEST_KICK: i32 = 2;
/// The number of variants of [`Spin`].
const SPINS: usize = 3;

/// The moves that a piece may make on its way to a landing.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Moves {
    /// It is turned and shifted, and then dropped.
    StraightDrop,
    /// It may also be lowered, and then slid or turned under an overhang.
    WithTucks,
}

/// The effect of a landing on the game. Two landings with equal footprints lead to the same game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Footprint {
    /// The cells that are filled, sorted.
    cells: [Position; CELLS_PER_PIECE],
    spin: Spin,
}

impl Footprint {
    fn of(piece: Piece, well: &Well) -> Self {
        let mut cells = piece.cells();
        cells.sort_unstable();
        Self { cells, spin: Spin::of(piece, well) }
    }
}

/// A place where a piece can come to rest.
pub(super) struct Landing {
    /// The piece as it lies there.
    pub piece: Piece,
    pub footprint: Footprint,
    /// The first move on the shortest way there, or `None` if the piece only has to be dropped.
    pub first_move: Option<Input>,
}

/// The set of the positions and facings of a piece that a search has reached.
struct Visited {
    /// For each facing, spin and row, a bit for each column.
    columns: [[[u16; BOX_ROWS]; SPINS]; FACINGS],
}

impl Visited {
    /// Adds a piece, and returns whether it is new.
    fn insert(&mut self, piece: Piece, well: &Well) -> bool {
        let spin = Spin::of(piece, well) as usize;
        let row = (piece.y + BOX_MARGIN) as usize;
        let columns = &mut self.columns[usize::from(piece.facing)][spin][row];
        let column = 1 << (piece.x + BOX_MARGIN);
        let is_new = *columns & column == 0;
        *columns |= column;
        is_new
    }
}

/// Returns every landing that a piece can reach from `start`, those that take the fewest moves
/// first.
pub(super) fn landings(start: Piece, rules: Rules, well: &Well, moves: Moves) -> Vec<Landing> {
    let mut landings = Vec::new();
    let mut footprints = HashSet::new();
    let mut visited = Visited { columns: [[[0; BOX_ROWS]; SPINS]; FACINGS] };
    let mut frontier = VecDeque::from([(start, None)]);
    let lowest_open_row = well.used_rows().len() as i32 + DEEPEST_KICK;
    while let Some((piece, first_move)) = frontier.pop_front() {
        if !visited.insert(piece, well) {
            continue;
        }
        let lower = piece.lowered(well);
        // Between the start and the floor, a drop ends where one from higher up does.
        if lower.is_none() || piece.y >= start.y - DEEPEST_KICK {
            let landed = piece.dropped(well);
            let footprint = Footprint::of(landed, well);
            if footprints.insert(footprint) {
                landings.push(Landing { piece: landed, footprint, first_move });
            }
        }
        for (input, moved) in turns_and_shifts(piece, rules, well) {
            if let Some(moved) = moved {
                frontier.push_back((moved, first_move.or(Some(input))));
            }
        }
        if moves == Moves::WithTucks
            && let Some(lower) = lower
        {
            // Above the highest filled cell every row allows the same moves, so those rows are
            // skipped.
            let lower = Piece { y: lower.y.min(lowest_open_row), ..lower };
            frontier.push_back((lower, first_move.or(Some(Input::SOFT_DROP))));
        }
    }
    landings
}

/// Returns each input that turns or shifts, with the piece after it if the move is possible.
fn turns_and_shifts(piece: Piece, rules: Rules, well: &Well) -> [(Input, Option<Piece>); 4] {
    [
        (Input { turn: 1, ..Input::WAIT }, piece.turned(Turn::Clockwise, rules, well)),
        (Input { turn: -1, ..Input::WAIT }, piece.turned(Turn::Anticlockwise, rules, well)),
        (Input { shift: -1, ..Input::WAIT }, piece.shifted((-1, 0), well)),
        (Input { shift: 1, ..Input::WAIT }, piece.shifted((1, 0), well)),
    ]
}
