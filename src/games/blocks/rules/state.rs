//! A game in progress, and what can be asked about it. `step.rs` moves it on.
//!
//! A piece *locks* when it is fixed in place, as part of the *stack*. A *hold* swaps the falling
//! piece for one that was put aside, or for the next. A *soft drop* makes a piece fall faster. The
//! *well* is the pit that pieces fall into. The *lock delay* is the time for which a piece may rest
//! on the ground before it locks.

use std::sync::Arc;

use super::{
    dealer::Dealer, event::Ending, kind::Kind, level::Level, piece::Piece, rule_set::Rules,
    stack::Stack, tally::Tally,
};
use crate::engine::{Checksum, Digest, Unplayable};

/// The steps for which a piece may rest on the ground before it locks, by the modern rules.
pub(super) const LOCK_DELAY: u32 = 30;

/// What the game is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    /// The player is steering this piece.
    Falling(Piece),
    /// The next piece enters in this many steps. Full rows stay on show until then.
    BetweenPieces(u32),
    /// The game has ended.
    Over(Ending),
}

/// The timers and counters of the falling piece.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Fall {
    /// The time gathered towards falling the next row, in thousandths of a step.
    pub time: u32,
    /// The steps of the lock delay that have passed.
    pub grounded_steps: u32,
    /// The number of times that a move has restarted the lock delay since the piece reached
    /// `lowest_row`.
    pub lock_resets: u32,
    /// The lowest row that the piece's bounding box has reached.
    pub lowest_row: i32,
    /// The rows fallen in the present unbroken soft drop. The classic rules score a point for each
    /// when the piece locks.
    pub soft_dropped_rows: u64,
}

/// A game of Blocks in progress.
#[derive(Clone, Debug)]
pub(crate) struct State {
    pub(super) level: Arc<Level>,
    pub stack: Stack,
    pub phase: Phase,
    /// The score and the other running totals.
    pub tally: Tally,
    /// The piece that has been put aside.
    pub held: Option<Kind>,
    /// The number of steps played.
    pub ticks: u32,
    /// The speed at which the game began, which is the level's unless the player chose another.
    pub start_speed: u32,
    /// Whether the hold has been used since a piece last locked.
    pub(super) has_held: bool,
    /// The source of the pieces to come.
    pub(super) dealer: Dealer,
    pub(super) fall: Fall,
}

impl State {
    /// The steps for which full rows stay visible before they are removed.
    pub const CLEAR_DELAY: u32 = 18;

    /// Starts a game with its first piece in the well, unless the level has errors.
    pub fn new(level: &Level, seed: u64) -> Result<Self, Unplayable> {
        Unplayable::check(level.quick_check())?;
        let mut state = Self {
            level: Arc::new(level.clone()),
            stack: level.stack.clone(),
            phase: Phase::BetweenPieces(0),
            tally: Tally::default(),
            held: None,
            ticks: 0,
            start_speed: level.speed,
            has_held: false,
            dealer: Dealer::new(level, seed),
            fall: Fall::default(),
        };
        state.start_next_piece();
        Ok(state)
    }

    pub fn level(&self) -> &Level {
        &self.level
    }

    /// Returns the present speed, which rises as rows are cleared.
    pub fn speed(&self) -> u32 {
        self.level.rules.speed_after(self.start_speed, self.tally.lines)
    }

    /// Returns how the game ended, or `None` while it goes on.
    pub fn ending(&self) -> Option<Ending> {
        if let Phase::Over(ending) = self.phase { Some(ending) } else { None }
    }

    pub fn is_won(&self) -> bool {
        self.ending() == Some(Ending::Won)
    }

    /// Returns the falling piece, if there is one.
    pub fn piece(&self) -> Option<Piece> {
        if let Phase::Falling(piece) = self.phase { Some(piece) } else { None }
    }

    pub(super) fn is_modern(&self) -> bool {
        self.level.rules == Rules::Modern
    }

    /// Returns the falling piece where it would land. The classic rules do not show it.
    pub fn shadow(&self) -> Option<Piece> {
        if !self.is_modern() {
            return None;
        }
        Some(self.piece()?.dropped(self.stack.well()))
    }

    /// Returns the pieces to come, as many as the rules show.
    pub fn next_pieces(&self) -> impl Iterator<Item = Kind> {
        let shown = if self.is_modern() { usize::MAX } else { 1 };
        self.dealer.upcoming().take(shown)
    }

    /// Returns the number of pieces yet to be placed, with the falling one and the held one, or
    /// `None` if there is no end to them.
    pub fn pieces_left(&self) -> Option<usize> {
        let mut pieces = self.dealer.remaining(&self.level)?;
        if self.held.is_some() {
            pieces += 1;
        }
        if self.piece().is_some() {
            pieces += 1;
        }
        Some(pieces)
    }

    /// Returns the piece that a hold would bring, or `None` if a hold is not allowed.
    pub fn piece_after_hold(&self) -> Option<Kind> {
        if !self.is_modern() || self.has_held {
            return None;
        }
        self.held.or(self.dealer.upcoming().next())
    }

    /// Returns how much of the lock delay has gone, from 0 to 1.
    pub fn lock_progress(&self) -> f32 {
        self.fall.grounded_steps as f32 / LOCK_DELAY as f32
    }
}

impl Digest for State {
    fn digest(&self, sum: &mut Checksum) {
        sum.add(self.tally.score);
        sum.add(self.tally.lines.into());
        sum.add(self.ticks.into());
        sum.add(self.speed().into());
        for &row in self.stack.well().used_rows() {
            sum.add(row.into());
        }
        if let Some(piece) = self.piece() {
            for cell in piece.cells() {
                // A row is narrower than 16 cells, so each cell has a number of its own.
                sum.add((cell.x + 16 * cell.y) as u64);
            }
        }
        for kind in self.held.into_iter().chain(self.next_pieces()) {
            sum.add(kind as u64);
        }
    }
}
