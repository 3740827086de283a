//! The checks that find a level's problems.

use super::{Board, Level, Slot};
use crate::{
    engine::{Place, Problem},
    grid::{Cell, Direction},
};

impl Level {
    /// Returns the level's errors and warnings.
    pub fn check(&self) -> Vec<Problem> {
        let mut problems: Vec<Problem> =
            self.board.cells().filter_map(|(cell, slot)| self.check_slot(cell, slot)).collect();
        if self.first_player >= self.players {
            let message =
                format!("Player {} moves first, but is not in the game", self.first_player + 1);
            problems.push(Problem::error("no-such-player", message, Place::Level));
        }
        problems.extend(self.check_undecided());
        problems
    }

    /// Reports a disc that belongs to nobody in the game, or that floats.
    fn check_slot(&self, cell: Cell, slot: Slot) -> Option<Problem> {
        let Slot::Disc(player) = slot else { return None };
        let error = |code, fault: &str| {
            let message = format!("The disc at {} {fault}", self.describe(cell));
            Problem::error(code, message, Place::Cell(cell.into()))
        };
        if usize::from(player) >= self.players {
            let fault = format!("is player {}'s, who is not in the game", player + 1);
            Some(error("no-such-player", &fault))
        } else if self.board.get(cell.step(Direction::Down)) == Slot::Empty {
            Some(error("floating", "has nothing under it"))
        } else {
            None
        }
    }

    /// Reports a game whose result is fixed before the first move: it is already won, the board is
    /// full, or nobody can make a line.
    fn check_undecided(&self) -> Option<Problem> {
        if let Some(&cell) = self.detector.winning_cells(&self.board, self.line_length).first() {
            let message = format!("There is a line already, from {}", self.describe(cell));
            Some(Problem::error("already-won", message, Place::Cell(cell.into())))
        } else if self.board.room_left() == 0 {
            Some(Problem::error("no-room", "There is no room for a disc", Place::Level))
        } else if !(0..self.players as u8).any(|player| self.has_room_for_line(player)) {
            let message =
                format!("No line of {} can be made, so every game is drawn", self.line_length);
            Some(Problem::warning("unwinnable", message, Place::Level))
        } else {
            None
        }
    }

    /// Returns whether a player would have a line if given every cell that a disc can reach.
    fn has_room_for_line(&self, player: u8) -> bool {
        let filled = Board::from_fn(self.board.size(), |cell| {
            if self.board.is_reachable(cell) { Slot::Disc(player) } else { self.board.get(cell) }
        });
        !self.detector.winning_cells(&filled, self.line_length).is_empty()
    }

    /// Names a cell as players count: from 1, at the bottom left.
    fn describe(&self, cell: Cell) -> String {
        format!("column {}, row {}", cell.x + 1, self.board.size().height - cell.y)
    }
}
