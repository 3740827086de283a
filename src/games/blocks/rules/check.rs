//! What can be seen to be wrong with a level, without a search.

use super::{Afterwards, Clear, Goal, Kind, Level, Piece, Spin, VISIBLE, WIDTH, well::Well};
use crate::engine::{
    Place, Problem,
    wording::{counted, grouped},
};

/// More than any piece can earn by being dropped, kicked back up and dropped again.
const MOST_DROP_POINTS: u64 = 100;

fn at((x, y): (i32, i32)) -> Place {
    Place::Cell([x, VISIBLE - 1 - y])
}

/// Whether there are the cells to fill this many rows, taking the fullest first.
pub(crate) fn can_fill(well: &Well, rows: usize, pieces: usize) -> bool {
    let mut gaps: Vec<usize> =
        well.rows().iter().map(|row| WIDTH as usize - row.count_ones() as usize).collect();
    gaps.sort_unstable();
    gaps.iter().take(rows).sum::<usize>() + rows.saturating_sub(gaps.len()) * WIDTH as usize
        <= pieces.saturating_mul(4)
}

/// Whether some of the pieces make whole rows of everything that is in the well.
pub(crate) fn can_empty(well: &Well, pieces: usize) -> bool {
    let cells: usize = well.rows().iter().map(|row| row.count_ones() as usize).sum();
    let rows = well.rows().iter().filter(|&&row| row != 0).count();
    let totals = (1..=pieces.min(200)).map(|used| cells + 4 * used);
    { totals }.any(|total| total.is_multiple_of(WIDTH as usize) && total / WIDTH as usize >= rows)
}

impl Level {
    pub fn plain_problems(&self) -> Vec<Problem> {
        let full =
            |y| Problem::error("full-row", format!("Row {} is full already", y + 1), at((0, y)));
        let mut problems: Vec<Problem> = self.stack.full_rows().map(full).collect();
        let firsts = self.sequence.get(..1).unwrap_or(&Kind::ALL);
        let mut entry = firsts.iter().flat_map(|&kind| Piece::entering(kind, self.rules).cells());
        if let Some(cell) = entry.find(|&cell| !self.stack.well.is_free(cell)) {
            problems.push(Problem::error(
                "no-entry",
                "The stack is in the way of the first piece",
                at(cell),
            ));
        }
        if self.sequence.is_empty() && self.afterwards != Afterwards::Random {
            problems.push(Problem::error(
                "no-pieces",
                "There are no pieces: give a sequence, or let random ones follow",
                Place::Level,
            ));
        } else if let Some(fault) = self.fault_of_goal() {
            problems.push(Problem::error("goal", fault, Place::Level));
        }
        if self.is_timed && self.goal == Goal::Endless {
            problems.push(Problem::warning(
                "never-timed",
                "An endless game is never won, so it has no time to rank by",
                Place::Level,
            ));
        }
        problems
    }

    fn fault_of_goal(&self) -> Option<String> {
        let (well, cells) = (&self.stack.well, self.stack.count());
        let pieces =
            if self.afterwards == Afterwards::Stop { self.sequence.len() } else { usize::MAX };
        let given = || counted(pieces, "piece");
        Some(match self.goal {
            Goal::Lines(0) | Goal::Score(0) => "A goal of 0 is met before the game begins".into(),
            Goal::Lines(lines) if !can_fill(well, lines as usize, pieces) => {
                format!("{} cannot be filled with {}", counted(lines as usize, "line"), given())
            }
            Goal::Clear if cells % 2 == 1 => format!(
                "The stack has {}, and pieces of 4 and rows of {WIDTH} never clear an odd number",
                counted(cells as usize, "cell")
            ),
            Goal::Clear if !can_empty(well, pieces) => {
                format!("{} and the stack's {cells} cells do not add up to its rows", given())
            }
            Goal::Score(score) if pieces < usize::MAX && self.most_points() < score.into() => {
                format!("{} cannot score {}", given(), grouped(score as usize))
            }
            _ => return None,
        })
    }

    /// A generous bound, for a sequence that stops.
    fn most_points(&self) -> u64 {
        let pieces = self.sequence.len() as u32;
        let lines = (self.stack.count() + 4 * pieces) / WIDTH as u32;
        let speed = self.rules.speed_after(self.speed, lines);
        let worth = |lines, combo| {
            Clear { lines, spin: Spin::Full, combo, is_back_to_back: true }
                .points(self.rules, speed)
        };
        let best_line = worth(1, lines).max(
            Clear { lines: 4, spin: Spin::None, combo: 0, is_back_to_back: false }
                .points(self.rules, speed)
                / 4,
        );
        u64::from(lines) * best_line + u64::from(pieces) * (worth(0, 0) + MOST_DROP_POINTS)
    }
}
