//! The checks that find a level's problems.

use super::{Board, Level, Slot};
use crate::{
    engine::{Place, Problem},
    grid::{Cell, Direction},
    language::Message,
};

impl Level {
    /// Returns the level's errors and warnings.
    pub fn check(&self) -> Vec<Problem> {
        let mut problems: Vec<Problem> =
            self.board.cells().filter_map(|(cell, slot)| self.check_slot(cell, slot)).collect();
        if self.first_player >= self.players {
            let message = message!("four-problem-first-player", player = self.first_player + 1);
            problems.push(Problem::error("no-such-player", message, Place::Level));
        }
        problems.extend(self.check_undecided());
        problems
    }

    /// Reports a disc that belongs to nobody in the game, or that floats.
    fn check_slot(&self, cell: Cell, slot: Slot) -> Option<Problem> {
        let Slot::Disc(player) = slot else { return None };
        let error =
            |code, message: Message| Problem::error(code, message, Place::Cell(cell.into()));
        if usize::from(player) >= self.players {
            let message =
                message!("four-problem-owner", cell = self.describe(cell), player = player + 1);
            Some(error("no-such-player", message))
        } else if self.board.get(cell.step(Direction::Down)) == Slot::Empty {
            Some(error("floating", message!("four-problem-floating", cell = self.describe(cell))))
        } else {
            None
        }
    }

    /// Reports a game whose result is fixed before the first move: it is already won, the board is
    /// full, or nobody can make a line.
    fn check_undecided(&self) -> Option<Problem> {
        if let Some(&cell) = self.detector.winning_cells(&self.board, self.line_length).first() {
            let message = message!("four-problem-already-won", cell = self.describe(cell));
            Some(Problem::error("already-won", message, Place::Cell(cell.into())))
        } else if self.board.room_left() == 0 {
            Some(Problem::error("no-room", message!("four-problem-no-room"), Place::Level))
        } else if !(0..self.players as u8).any(|player| self.has_room_for_line(player)) {
            let message = message!("four-problem-unwinnable", length = self.line_length);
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
    fn describe(&self, cell: Cell) -> Message {
        message!("four-place", column = cell.x + 1, row = self.board.size().height - cell.y)
    }
}
