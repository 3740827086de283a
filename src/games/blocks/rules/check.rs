//! The problems of a level that can be found without a search.
//!
//! The *stack* is the cells that are filled at the start, and the *sequence* is the level's own
//! list of first pieces. The *well* is the pit that pieces fall into.

use strum::VariantArray;

use super::{
    kind::Kind,
    level::{Afterwards, Goal, Level},
    piece::Piece,
    scoring::{Clear, QUAD, Spin},
    well::{CELLS_PER_PIECE, Position, WIDTH},
};
use crate::{
    engine::{Place, Problem},
    grid::Cell,
    language::Message,
};

/// An upper bound on the points that one piece can earn for being dropped, even if a turn lifts it
/// and it is dropped again.
const MOST_DROP_POINTS: u64 = 100;

impl Level {
    /// Returns the problems that are quick to find, which include every error.
    pub fn quick_check(&self) -> Vec<Problem> {
        let mut problems = Vec::new();
        for y in self.stack.full_rows() {
            let message = message!("blocks-full-row", row = y + 1);
            problems.push(Problem::error("full-row", message, place_of(Position { x: 0, y })));
        }
        if let Some(cell) = self.blocked_entry_cell() {
            let message = message!("blocks-no-entry");
            problems.push(Problem::error("no-entry", message, place_of(cell)));
        }
        if self.sequence.is_empty() && self.afterwards != Afterwards::Random {
            let message = message!("blocks-no-pieces");
            problems.push(Problem::error("no-pieces", message, Place::Level));
        } else if let Some(message) = self.goal_error() {
            problems.push(Problem::error("goal", message, Place::Level));
        }
        if self.is_timed && self.goal == Goal::Endless {
            let message = message!("blocks-never-timed");
            problems.push(Problem::warning("never-timed", message, Place::Level));
        }
        problems
    }

    /// Returns a filled cell that is in the way of the first piece as it enters, if there is one.
    /// If that piece is random, every kind is tried.
    fn blocked_entry_cell(&self) -> Option<Position> {
        let possible_first_pieces = self.sequence.get(..1).unwrap_or(Kind::VARIANTS);
        possible_first_pieces
            .iter()
            .flat_map(|&kind| Piece::entering(kind, self.rules).cells())
            .find(|&cell| !self.stack.well().is_free(cell))
    }

    /// Returns a message if counting shows that the goal is out of reach, or already met.
    fn goal_error(&self) -> Option<Message> {
        let well = self.stack.well();
        let cells = self.stack.count();
        let pieces_run_out = self.afterwards == Afterwards::Stop;
        let pieces = if pieces_run_out { self.sequence.len() } else { usize::MAX };
        let supply = || message!("blocks-count-pieces", count = pieces);
        let message = match self.goal {
            Goal::Lines(0) | Goal::Score(0) => message!("blocks-goal-of-nothing"),
            Goal::Lines(lines) if !well.can_fill_rows(lines as usize, pieces) => {
                message!("blocks-too-few-for-lines", count = lines, pieces = supply())
            }
            Goal::Clear if cells % 2 == 1 => {
                message!("blocks-odd-cells", count = cells, width = WIDTH)
            }
            Goal::Clear if !well.can_be_emptied(pieces) => {
                message!("blocks-cells-do-not-add-up", pieces = supply(), cells)
            }
            Goal::Score(score) if pieces_run_out && self.score_bound() < score.into() => {
                message!("blocks-too-few-for-score", pieces = supply(), score)
            }
            _ => return None,
        };
        Some(message)
    }

    /// Returns a generous upper bound on the points that the level's own sequence can score.
    fn score_bound(&self) -> u64 {
        let pieces = self.sequence.len() as u32;
        let lines = (self.stack.count() + CELLS_PER_PIECE as u32 * pieces) / WIDTH as u32;
        let speed = self.rules.speed_after(self.speed, lines);
        let points = |clear: Clear| clear.points(self.rules, speed);

        // Each row is counted at the most that one can earn: a T-spin (a T turned into a tight gap)
        // that clears one row with every bonus, or a quarter of a four-row clear. Each piece also
        // earns a T-spin that clears nothing.
        let empty_spin = Clear { lines: 0, spin: Spin::Full, combo: 0, is_back_to_back: true };
        let single_spin = Clear { lines: 1, combo: lines, ..empty_spin };
        let quad = Clear::new(QUAD, Spin::None);
        let most_per_line = points(single_spin).max(points(quad) / u64::from(QUAD));
        let most_per_piece = points(empty_spin) + MOST_DROP_POINTS;
        u64::from(lines) * most_per_line + u64::from(pieces) * most_per_piece
    }
}

/// Converts a position in the well to a problem's place, whose rows count down from the top visible
/// one.
fn place_of(position: Position) -> Place {
    let Cell { x, y } = position.to_cell();
    Place::Cell([x, y])
}
