//! A game in progress.

use super::{Board, Level, Slot};
use crate::{
    engine::{Checksum, Digest, Unplayable},
    grid::Cell,
};

/// From 0 at the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Column(pub u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Refusal {
    #[error("the game is over")]
    GameOver,
    #[error("there is no column {}", .0.0 + 1)]
    NoSuchColumn(Column),
    #[error("column {} is full", .0.0 + 1)]
    Full(Column),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct State {
    /// With the discs played so far on its board, and the player to move as its first.
    now: Level,
    last: Option<Cell>,
    winning: Vec<Cell>,
}

impl State {
    pub fn new(level: &Level) -> Result<Self, Unplayable> {
        Unplayable::check(level.check())?;
        Ok(Self { now: level.clone(), last: None, winning: Vec::new() })
    }

    pub fn step(&mut self, column: Column) -> Result<(), Refusal> {
        if self.is_over() {
            return Err(Refusal::GameOver);
        } else if i32::from(column.0) >= self.board().size().width {
            return Err(Refusal::NoSuchColumn(column));
        }
        let Level { board, line, players, first, detector, .. } = &mut self.now;
        let cell = board.fall(column.0.into()).last().ok_or(Refusal::Full(column))?;
        board.set(cell, Slot::Disc(*first as u8));
        (self.last, self.winning) = (Some(cell), detector.winning_cells(board, *line));
        *first = (*first + 1) % *players;
        Ok(())
    }

    pub fn board(&self) -> &Board {
        &self.now.board
    }

    pub fn line(&self) -> usize {
        self.now.line
    }

    pub fn players(&self) -> usize {
        self.now.players
    }

    pub fn turn(&self) -> usize {
        self.now.first
    }

    /// Where the last disc came to rest.
    pub fn last(&self) -> Option<Cell> {
        self.last
    }

    pub fn winning_cells(&self) -> &[Cell] {
        &self.winning
    }

    pub fn winner(&self) -> Option<usize> {
        match self.board().get(*self.winning.first()?) {
            Slot::Disc(player) => Some(player.into()),
            Slot::Empty | Slot::Blocked => None,
        }
    }

    pub fn is_over(&self) -> bool {
        !self.winning.is_empty() || self.board().room_left() == 0
    }

    pub fn open_columns(&self) -> impl Iterator<Item = Column> {
        let columns = (0..self.board().size().width)
            .filter(|&column| self.board().fall(column).next().is_some());
        columns.map(|column| Column(column as u8))
    }
}

impl Digest for Column {
    fn digest(&self, sum: &mut Checksum) {
        sum.add(self.0.into());
    }
}

impl Digest for State {
    fn digest(&self, sum: &mut Checksum) {
        let slots = self.board().slots().iter().map(|slot| match *slot {
            Slot::Empty => 0,
            Slot::Blocked => 1,
            Slot::Disc(player) => 2 + usize::from(player),
        });
        let figures =
            [self.board().size().width as usize, self.line(), self.players(), self.turn()];
        figures.into_iter().chain(slots).for_each(|number| sum.add(number as u64));
    }
}
