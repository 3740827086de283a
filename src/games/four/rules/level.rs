//! A level: the starting board, and the settings of the rules.

use std::{ops::RangeInclusive, sync::Arc};

use super::{Board, Detector, Slot};
use crate::{engine::Whole, grid::Size};

/// A level as its designer left it, which may have errors.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Level {
    pub name: Arc<str>,
    pub notes: Arc<str>,
    pub board: Board,
    /// The number of discs in a row that wins.
    // rename-to: line_length
    pub line: usize,
    /// The number of players.
    pub players: usize,
    /// The player who moves first, counted from 0.
    // rename-to: first_player
    pub first: usize,
    pub detector: Detector,
}

impl Level {
    /// The lengths of a winning line that a level may ask for.
    // rename-to: LINE_LENGTHS
    pub const LINES: RangeInclusive<usize> = 3..=9;
    /// The numbers of players that a level may have.
    // rename-to: PLAYER_COUNTS
    pub const PLAYERS: RangeInclusive<usize> = 2..=3;
    /// The length of a winning line in the classic game.
    pub const DEFAULT_LINE_LENGTH: usize = 4;
    /// The number of players in the classic game.
    pub const DEFAULT_PLAYERS: usize = 2;

    /// Returns a level with an empty board and the classic rules.
    pub fn empty(name: &str, size: Size) -> Self {
        Self {
            name: name.into(),
            notes: Arc::default(),
            board: Board::from_fn(size, |_| Slot::Empty),
            line: Self::DEFAULT_LINE_LENGTH,
            players: Self::DEFAULT_PLAYERS,
            first: 0,
            detector: Detector::default(),
        }
    }
}

impl Whole for Level {}
