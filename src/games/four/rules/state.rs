//! A game in progress, and the move that changes it.

use super::{Board, Level, Slot};
use crate::{
    engine::{Checksum, Digest, Unplayable},
    grid::Cell,
};

/// A move: the index of the column to drop a disc in, from 0 at the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub(crate) struct Column(pub u8);

impl Column {
    /// Returns the number that players know the column by, from 1 at the left.
    pub fn number(self) -> u8 {
        self.0 + 1
    }

    /// Returns the column's place in a list of them.
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// Returns the `x` of the column's cells.
    pub fn x(self) -> i32 {
        self.0.into()
    }
}

/// The reason why a disc cannot be dropped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Refusal {
    #[error("{}", tr!("four-refusal-game-over"))]
    GameOver,
    #[error("{}", tr!("four-refusal-no-column", column = .0.number()))]
    NoSuchColumn(Column),
    #[error("{}", tr!("four-refusal-full", column = .0.number()))]
    Full(Column),
}

/// A game in progress. Players are counted from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct State {
    /// The level as it now stands. Its board has the discs played so far, and its `first_player` is
    /// the player to move.
    position: Level,
    last_landing: Option<Cell>,
    winning_cells: Vec<Cell>,
}

impl State {
    /// Starts a game, unless the level has errors.
    pub fn new(level: &Level) -> Result<Self, Unplayable> {
        Unplayable::check(level.check())?;
        Ok(Self { position: level.clone(), last_landing: None, winning_cells: Vec::new() })
    }

    /// Drops a disc for the player to move. A refused move changes nothing.
    pub fn step(&mut self, column: Column) -> Result<(), Refusal> {
        if self.is_over() {
            return Err(Refusal::GameOver);
        }
        if column.x() >= self.board().size().width {
            return Err(Refusal::NoSuchColumn(column));
        }
        let landing = self.board().fall_path(column.x()).last().ok_or(Refusal::Full(column))?;
        let mover = self.turn();
        self.position.board.set(landing, Slot::Disc(mover as u8));
        self.position.first_player = (mover + 1) % self.players();
        self.last_landing = Some(landing);
        self.winning_cells = self.position.detector.winning_cells(self.board(), self.line_length());
        Ok(())
    }

    pub fn board(&self) -> &Board {
        &self.position.board
    }

    /// Returns the number of discs in a row that wins.
    pub fn line_length(&self) -> usize {
        self.position.line_length
    }

    /// Returns the number of players.
    pub fn players(&self) -> usize {
        self.position.players
    }

    /// Returns the player to move.
    pub fn turn(&self) -> usize {
        self.position.first_player
    }

    /// Returns the cell where the last disc came to rest, or `None` before the first move.
    pub fn last_landing(&self) -> Option<Cell> {
        self.last_landing
    }

    /// Returns the cells of the winner's lines in reading order, or none if nobody has won.
    pub fn winning_cells(&self) -> &[Cell] {
        &self.winning_cells
    }

    /// Returns the player who has made a line, if any has.
    pub fn winner(&self) -> Option<usize> {
        match self.board().get(*self.winning_cells.first()?) {
            Slot::Disc(player) => Some(player.into()),
            Slot::Empty | Slot::Blocked => None,
        }
    }

    /// Returns 1 plus the winner's share of the cells that could still be filled, so that a quicker
    /// win scores higher. It is 0 if nobody has won.
    pub fn winners_score(&self) -> usize {
        if self.winner().is_some() { self.board().room_left() / self.players() + 1 } else { 0 }
    }

    /// Returns whether somebody has won or the board is full.
    pub fn is_over(&self) -> bool {
        !self.winning_cells.is_empty() || self.board().room_left() == 0
    }

    /// Returns the columns that have room for a disc, from left to right.
    pub fn open_columns(&self) -> impl Iterator<Item = Column> {
        (0..self.board().size().width)
            .filter(|&x| self.board().fall_path(x).next().is_some())
            .map(|x| Column(x as u8))
    }
}

impl Digest for Column {
    fn digest(&self, sum: &mut Checksum) {
        sum.add(self.0.into());
    }
}

impl Digest for State {
    fn digest(&self, sum: &mut Checksum) {
        sum.add(self.board().size().width as u64);
        sum.add(self.line_length() as u64);
        sum.add(self.players() as u64);
        sum.add(self.turn() as u64);
        for &slot in self.board().slots() {
            sum.add(match slot {
                Slot::Empty => 0,
                Slot::Blocked => 1,
                Slot::Disc(player) => 2 + u64::from(player),
            });
        }
    }
}
