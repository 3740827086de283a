//! A level: the starting board, and the settings of the rules.

use std::{ops::RangeInclusive, sync::Arc};

use super::{Board, Detector, Slot};
use crate::{
    engine::{Pins, StoredWhole},
    grid::Size,
};

/// A level as its designer left it, which may have errors.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Level {
    pub name: Arc<str>,
    pub notes: Arc<str>,
    pub board: Board,
    /// The number of discs in a row that wins.
    pub line_length: usize,
    /// The number of players.
    pub players: usize,
    /// The player who moves first, counted from 0.
    pub first_player: usize,
    /// The method of finding winning lines. Both methods find the same ones.
    pub detector: Detector,
    /// The games that must go on playing as they did.
    pub pins: Pins,
}

impl Level {
    /// The lengths of a winning line that a level may ask for.
    pub const LINE_LENGTHS: RangeInclusive<usize> = 3..=9;
    /// The most players that a level may have.
    pub const MAX_PLAYERS: usize = 3;
    /// The numbers of players that a level may have.
    pub const PLAYER_COUNTS: RangeInclusive<usize> = 2..=Self::MAX_PLAYERS;
    /// The length of a winning line in the classic game.
    pub const DEFAULT_LINE_LENGTH: usize = 4;
    /// The number of players in the classic game.
    pub const DEFAULT_PLAYERS: usize = 2;

    /// Returns a level with an empty board and the classic rules.
    pub fn empty(name: &str, size: Size) -> Self {
        Self {
            pins: Pins::default(),
            name: name.into(),
            notes: Arc::default(),
            board: Board::from_fn(size, |_| Slot::Empty),
            line_length: Self::DEFAULT_LINE_LENGTH,
            players: Self::DEFAULT_PLAYERS,
            first_player: 0,
            detector: Detector::default(),
        }
    }
}

impl StoredWhole for Level {}
