//! A board as its designer left it, which may have errors.

use std::{ops::RangeInclusive, sync::Arc};

use super::Detector;
use crate::{
    engine::{Place, Problem, Whole},
    grid::{Cell, Direction, Size},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Slot {
    Empty,
    /// A disc comes to rest on it.
    Blocked,
    /// Of a player, from 0.
    Disc(u8),
}

/// Row 0 is the top.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Board {
    size: Size,
    slots: Vec<Slot>,
}

impl Board {
    /// At most 9, so that a column is one digit.
    pub const SIDES: RangeInclusive<i32> = 3..=9;

    pub fn from_fn(size: Size, slot: impl FnMut(Cell) -> Slot) -> Self {
        Self { size, slots: size.area().cells().map(slot).collect() }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// In reading order.
    pub fn slots(&self) -> &[Slot] {
        &self.slots
    }

    /// Outside counts as blocked.
    pub fn get(&self, cell: Cell) -> Slot {
        if self.size.contains(cell) { self.slots[self.size.index(cell)] } else { Slot::Blocked }
    }

    pub fn set(&mut self, cell: Cell, slot: Slot) {
        if self.size.contains(cell) {
            self.slots[self.size.index(cell)] = slot;
        }
    }

    pub fn cells(&self) -> impl Iterator<Item = (Cell, Slot)> {
        self.size.area().cells().zip(self.slots.iter().copied())
    }

    /// The cells that a disc would fall through.
    pub fn fall(&self, column: i32) -> impl Iterator<Item = Cell> {
        (0..).map(move |y| Cell::new(column, y)).take_while(|&cell| self.get(cell) == Slot::Empty)
    }

    /// How many more discs fit.
    pub fn room_left(&self) -> usize {
        (0..self.size.width).map(|column| self.fall(column).count()).sum()
    }

    /// The bottom left corner stays where it is.
    pub fn resized(&self, size: Size) -> Self {
        let old = |cell: Cell| cell + Cell::new(0, self.size.height - size.height);
        Self::from_fn(size, |cell| {
            if self.size.contains(old(cell)) { self.get(old(cell)) } else { Slot::Empty }
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Level {
    pub name: Arc<str>,
    pub notes: Arc<str>,
    pub board: Board,
    /// The discs in a row that win.
    pub line: usize,
    pub players: usize,
    /// Who moves first, from 0.
    pub first: usize,
    pub detector: Detector,
}

impl Level {
    pub const LINES: RangeInclusive<usize> = 3..=9;
    pub const PLAYERS: RangeInclusive<usize> = 2..=3;

    pub fn empty(name: &str, size: Size) -> Self {
        let board = Board::from_fn(size, |_| Slot::Empty);
        Self {
            name: name.into(),
            notes: Arc::default(),
            board,
            line: 4,
            players: 2,
            first: 0,
            detector: Detector::default(),
        }
    }

    pub fn check(&self) -> Vec<Problem> {
        let (board, mut problems) = (&self.board, Vec::new());
        let named =
            |cell: Cell| format!("column {}, row {}", cell.x + 1, board.size.height - cell.y);
        for (cell, slot) in board.cells() {
            let (code, fault) = match slot {
                Slot::Disc(player) if usize::from(player) >= self.players => (
                    "no-such-player",
                    format!("is player {}'s, who is not in the game", player + 1),
                ),
                Slot::Disc(_) if board.get(cell.step(Direction::Down)) == Slot::Empty => {
                    ("floating", "has nothing under it".into())
                }
                _ => continue,
            };
            problems.push(Problem::error(
                code,
                format!("The disc at {} {fault}", named(cell)),
                Place::Cell(cell.into()),
            ));
        }
        if self.first >= self.players {
            let message = format!("Player {} moves first, but is not in the game", self.first + 1);
            problems.push(Problem::error("no-such-player", message, Place::Level));
        }
        let open = |player| {
            Board::from_fn(board.size, |cell| match board.get(cell) {
                Slot::Empty if board.fall(cell.x).any(|passed| passed == cell) => {
                    Slot::Disc(player)
                }
                slot => slot,
            })
        };
        if let Some(&cell) = self.detector.winning_cells(board, self.line).first() {
            problems.push(Problem::error(
                "already-won",
                format!("There is a line already, from {}", named(cell)),
                Place::Cell(cell.into()),
            ));
        } else if board.room_left() == 0 {
            problems.push(Problem::error("no-room", "There is no room for a disc", Place::Level));
        } else if (0..self.players as u8)
            .all(|player| self.detector.winning_cells(&open(player), self.line).is_empty())
        {
            let message = format!("No line of {} can be made, so every game is drawn", self.line);
            problems.push(Problem::warning("unwinnable", message, Place::Level));
        }
        problems
    }
}

impl Whole for Level {}
