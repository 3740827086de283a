//! One step of a game: a piece enters, is steered, falls and locks.
//!
//! A piece *locks* when it is fixed in place; the *lock delay* is how long it may first rest on the
//! ground. A *soft drop* makes it fall faster, and a *hard drop* lands and locks it at once. Row
//! times are in thousandths of a step, so [`STEP`] is one step. A *hold* swaps the falling piece
//! for one that was put aside, or for the next. The *stack* is the pieces that have locked.

use std::iter::successors;

use super::{
    event::{Ending, Event, Refusal},
    input::{Input, SoftDrop},
    kind::Kind,
    level::Goal,
    piece::{Piece, Turn},
    rule_set::STEP,
    scoring::Spin,
    stack::Tile,
    state::{Fall, LOCK_DELAY, Phase, State},
    well::VISIBLE_ROWS,
};
use crate::engine::GameOver;

/// The most times that moves can restart the lock delay before the piece reaches a lower row.
const MOST_LOCK_RESETS: u32 = 15;
/// The shortest row time, at which a piece falls through the whole well within a step.
const SHORTEST_ROW_TIME: u32 = 1;
/// The row time from which a modern soft drop is worked out at speed 0, where pieces do not fall by
/// themselves.
const WEIGHTLESS_ROW_TIME: u32 = 60 * STEP;
/// The longest that a soft drop takes over a row by the classic rules.
const CLASSIC_SOFT_DROP_ROW_TIME: u32 = 2 * STEP;
/// The points for each row of a hard drop. A soft drop earns one.
const HARD_DROP_POINTS: u64 = 2;

impl State {
    /// Plays one step and returns what happened in it, unless the input is refused.
    pub fn step(&mut self, input: Input) -> Result<Vec<Event>, Refusal> {
        if let Some(speed) = input.start_speed {
            self.start_at(speed.into())?;
        }
        let mut events = Vec::new();
        match self.phase {
            Phase::Over(_) => return Err(GameOver.into()),
            Phase::BetweenPieces(0 | 1) => self.start_next_piece(),
            Phase::BetweenPieces(steps) => self.phase = Phase::BetweenPieces(steps - 1),
            Phase::Falling(_) => {
                if input.hold && self.try_hold() {
                    events.push(Event::Held);
                }
                // A hold ends the game if the other piece has no room to enter.
                if let Some(piece) = self.piece() {
                    self.move_piece(piece, input, &mut events);
                }
            }
        }
        self.ticks = self.ticks.saturating_add(1);
        if let Some(ending) = self.ending() {
            events.push(Event::Ended(ending));
        }
        Ok(events)
    }

    /// Sets the speed that the game begins at, if it has not begun and its level allows that.
    fn start_at(&mut self, speed: u32) -> Result<(), Refusal> {
        if self.ticks > 0 {
            return Err(Refusal::LateSpeed);
        }
        if !self.level.can_start_at(speed) {
            return Err(Refusal::NoSuchSpeed(speed));
        }
        self.start_speed = speed;
        Ok(())
    }

    /// Swaps the falling piece for the held one or the next, and returns whether that was allowed.
    pub(super) fn try_hold(&mut self) -> bool {
        let Some(piece) = self.piece() else { return false };
        let Some(other) = self.piece_after_hold() else { return false };
        if self.held.is_none() {
            self.dealer.deal(&self.level);
        }
        self.held = Some(piece.kind);
        self.spawn(other);
        self.has_held = true;
        self.tally.holds += 1;
        true
    }

    /// Steers the piece and lets it fall, then locks it if its time is up.
    fn move_piece(&mut self, piece: Piece, input: Input, events: &mut Vec<Event>) {
        let mut piece = self.steer(piece, input, events);
        if input.hard_drop && self.is_modern() {
            self.hard_drop(piece, events);
            return;
        }
        let was_blocked = self.apply_gravity(&mut piece, input.soft_drop);
        self.phase = Phase::Falling(piece);
        let locks = if self.is_modern() { self.run_lock_delay(piece) } else { was_blocked };
        if locks {
            self.lock(piece, events);
        }
    }

    /// Returns the piece after the input's turn and shift. Either restarts the lock delay.
    fn steer(&mut self, mut piece: Piece, input: Input, events: &mut Vec<Event>) -> Piece {
        let mut has_moved = false;
        if let Some(turned) = self.turned(piece, input.turn) {
            piece = turned;
            has_moved = true;
            events.push(Event::Turned);
        }
        if let Some(shifted) = self.shifted(piece, input.shift) {
            piece = shifted;
            has_moved = true;
            events.push(Event::Shifted);
        }
        if has_moved && self.fall.grounded_steps > 0 && self.fall.lock_resets < MOST_LOCK_RESETS {
            self.fall.grounded_steps = 0;
            self.fall.lock_resets += 1;
        }
        piece
    }

    /// Returns the piece after an input's `turn`, if it turns.
    fn turned(&self, piece: Piece, turn: i8) -> Option<Piece> {
        let well = self.stack.well();
        match turn {
            0 => None,
            Input::HALF_TURN if !self.is_modern() => None,
            // A puzzle's verdict counts on quarter turns, so its half turn must reach nothing more.
            Input::HALF_TURN if self.level.has_last_piece() => piece.turned_twice(well),
            Input::HALF_TURN => piece.half_turned(well),
            1.. => piece.turned(Turn::Clockwise, self.level.rules, well),
            ..0 => piece.turned(Turn::Anticlockwise, self.level.rules, well),
        }
    }

    /// Returns the piece after an input's `shift`, if it moves by a column or more.
    fn shifted(&self, piece: Piece, shift: i8) -> Option<Piece> {
        let columns = if self.is_modern() { shift } else { shift.signum() };
        let next = |piece: &Piece| piece.shifted((shift.signum().into(), 0), self.stack.well());
        successors(Some(piece), next).skip(1).take(columns.unsigned_abs().into()).last()
    }

    /// Drops the piece as far as it goes, scores the rows that it fell, and locks it.
    fn hard_drop(&mut self, piece: Piece, events: &mut Vec<Event>) {
        let landed = piece.dropped(self.stack.well());
        let rows = piece.y - landed.y;
        self.tally.score += HARD_DROP_POINTS * rows as u64;
        events.push(Event::Dropped { piece: landed, rows });
        self.lock(landed, events);
    }

    /// Counts a step of the lock delay if the piece is on the ground, and returns whether it locks.
    fn run_lock_delay(&mut self, piece: Piece) -> bool {
        if piece.lowered(self.stack.well()).is_some() {
            return false;
        }
        self.fall.grounded_steps += 1;
        self.fall.grounded_steps >= LOCK_DELAY
    }

    /// Returns the *row time*, which is the time that the piece takes to fall a row, or `None` if
    /// it does not fall.
    fn row_time(&self, soft_drop: Option<SoftDrop>) -> Option<u32> {
        let unaided = self.level.rules.row_time(self.speed());
        let Some(soft_drop) = soft_drop else { return unaided };
        if self.is_modern() {
            let usual = unaided.unwrap_or(WEIGHTLESS_ROW_TIME);
            Some(soft_drop.factor().map_or(0, |factor| usual / factor).max(SHORTEST_ROW_TIME))
        } else {
            unaided.map(|time| time.min(CLASSIC_SOFT_DROP_ROW_TIME))
        }
    }

    /// Lowers the piece by as many rows as are due in this step. Returns whether it was due to fall
    /// a row but was blocked.
    fn apply_gravity(&mut self, piece: &mut Piece, soft_drop: Option<SoftDrop>) -> bool {
        if soft_drop.is_none() {
            self.fall.soft_dropped_rows = 0;
        }
        let Some(row_time) = self.row_time(soft_drop) else { return false };
        // When the row time shortens, the time already gathered counts for at most one row.
        self.fall.time = self.fall.time.min(row_time - 1) + STEP;
        while self.fall.time >= row_time {
            self.fall.time -= row_time;
            let Some(lower) = piece.lowered(self.stack.well()) else {
                self.fall.time = 0;
                return true;
            };
            *piece = lower;
            if soft_drop.is_some() {
                self.count_soft_dropped_row();
            }
            if lower.y < self.fall.lowest_row {
                self.fall.lowest_row = lower.y;
                self.fall.grounded_steps = 0;
                self.fall.lock_resets = 0;
            }
        }
        false
    }

    /// Pays a point for a row of soft drop: at once by the modern rules, and as the piece locks by
    /// the classic.
    fn count_soft_dropped_row(&mut self) {
        if self.is_modern() {
            self.tally.score += 1;
        } else {
            self.fall.soft_dropped_rows += 1;
        }
    }

    /// Makes the piece part of the stack, scores it, and moves on to the next phase.
    pub(super) fn lock(&mut self, piece: Piece, events: &mut Vec<Event>) {
        let rules = self.level.rules;
        let old_speed = self.speed();
        let spin = if self.is_modern() { Spin::of(piece, self.stack.well()) } else { Spin::None };
        for cell in piece.cells() {
            self.stack.set(cell, Some(Tile::Piece(piece.kind)));
        }
        let lines = self.stack.full_rows().count() as u32;
        let clear = self.tally.count_piece(piece.kind, lines, spin, rules);

        // The classic rules score at the speed after these rows are counted, and the modern rules
        // at the speed before.
        let new_speed = self.speed();
        let points = clear.points(rules, if self.is_modern() { old_speed } else { new_speed });
        self.tally.score += points + self.fall.soft_dropped_rows;
        events.push(Event::Locked { piece, clear, points });
        if new_speed > old_speed {
            events.push(Event::SpedUp(new_speed));
        }
        self.finish_piece(piece, lines);
    }

    /// Moves on after a piece has locked and filled `lines` rows. The game ends if the piece is
    /// wholly above the visible rows and filled none. Otherwise the next piece enters, at once or
    /// after a delay.
    fn finish_piece(&mut self, piece: Piece, lines: u32) {
        let bottom_row = piece.cells().into_iter().map(|cell| cell.y).min().unwrap_or(0);
        if bottom_row >= VISIBLE_ROWS && lines == 0 {
            self.phase = Phase::Over(Ending::ToppedOut);
            return;
        }
        let entry_delay = if self.is_modern() { 0 } else { classic_entry_delay(bottom_row) };
        let clear_delay = if lines > 0 { Self::CLEAR_DELAY } else { 0 };
        match entry_delay + clear_delay {
            0 => self.start_next_piece(),
            steps => self.phase = Phase::BetweenPieces(steps),
        }
    }

    /// Takes the full rows away, and then brings the next piece or ends the game.
    pub(super) fn start_next_piece(&mut self) {
        self.stack.remove_full_rows();
        self.has_held = false;
        if self.is_goal_met() {
            self.phase = Phase::Over(Ending::Won);
        } else if let Some(kind) = self.dealer.deal(&self.level).or_else(|| self.held.take()) {
            self.spawn(kind);
        } else {
            self.phase = Phase::Over(Ending::OutOfPieces);
        }
    }

    fn is_goal_met(&self) -> bool {
        match self.level.goal {
            Goal::Endless => false,
            Goal::Lines(lines) => self.tally.lines >= lines,
            Goal::Score(score) => self.tally.score >= score.into(),
            Goal::Clear => self.tally.lines > 0 && self.stack.height() == 0,
        }
    }

    /// Puts a new piece at the top of the well, or ends the game if there is no room for it.
    fn spawn(&mut self, kind: Kind) {
        let well = self.stack.well();
        let mut piece = Piece::entering(kind, self.level.rules);
        let has_room = piece.fits(well);
        // A modern piece enters out of sight, and comes down a row at once if it can.
        if self.is_modern()
            && let Some(lower) = piece.lowered(well)
        {
            piece = lower;
        }
        self.fall = Fall { lowest_row: piece.y, ..Fall::default() };
        self.phase = if has_room { Phase::Falling(piece) } else { Phase::Over(Ending::ToppedOut) };
    }
}

/// Returns the steps that the classic rules wait after a piece locks with its lowest cell in this
/// row: 10 in the bottom two rows, and 2 more for every four rows above them, up to 18.
fn classic_entry_delay(bottom_row: i32) -> u32 {
    let band = (bottom_row as u32 + 2) / 4;
    10 + 2 * band.min(4)
}
