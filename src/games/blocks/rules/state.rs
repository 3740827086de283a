//! A game in progress, a sixtieth of a second at a time.

use std::sync::Arc;

use super::{
    Clear, Goal, Kind, Level, Piece, Rules, Spin, Stack, Tile, VISIBLE, dealer::Dealer,
    scoring::STEP,
};
use crate::engine::{Checksum, Digest, GameOver, Unplayable};

/// In steps.
const LOCK_DELAY: u32 = 30;
const MOST_RESETS: u32 = 15;
const SOFT_DROP_FACTOR: u32 = 20;

/// What is done in one step, in this order. A held key repeats outside the rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Input {
    pub hold: bool,
    /// 1 is clockwise, and -1 the other way.
    pub turn: i8,
    /// 1 is to the right.
    pub shift: i8,
    pub soft: bool,
    pub drop: bool,
}

impl Input {
    pub const WAIT: Self = Self { hold: false, turn: 0, shift: 0, soft: false, drop: false };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    Shifted,
    Turned,
    Held,
    Dropped { piece: Piece, rows: i32 },
    Locked { piece: Piece, clear: Clear, points: u64 },
    SpedUp(u32),
    Ended(Ending),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Won,
    ToppedOut,
    OutOfPieces,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    Falling(Piece),
    /// The steps until the next piece. Full rows stay on show until then.
    Settling(u32),
    Over(Ending),
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Tally {
    pub score: u64,
    pub lines: u32,
    pub pieces: u32,
    pub quads: u32,
    pub spins: u32,
    pub longest_combo: u32,
    /// The most pieces in a row without a long one.
    pub longest_drought: u32,
    drought: u32,
    streak: u32,
    was_hard: bool,
}

/// The falling piece's timers.
#[derive(Clone, Copy, Debug, Default)]
struct Fall {
    time: u32,
    grounded: u32,
    resets: u32,
    lowest: i32,
    /// Rows of soft drop without a break, which the classic rules pay for at the end.
    pushed: u64,
}

#[derive(Clone, Debug)]
pub(crate) struct State {
    level: Arc<Level>,
    pub stack: Stack,
    pub phase: Phase,
    pub tally: Tally,
    pub held: Option<Kind>,
    pub ticks: u32,
    has_held: bool,
    dealer: Dealer,
    fall: Fall,
}

impl State {
    /// The steps for which full rows are on show.
    pub const CLEAR_DELAY: u32 = 18;

    pub fn new(level: &Level, seed: u64) -> Result<Self, Unplayable> {
        Unplayable::check(level.plain_problems())?;
        let mut state = Self {
            level: Arc::new(level.clone()),
            stack: level.stack.clone(),
            phase: Phase::Settling(0),
            tally: Tally::default(),
            held: None,
            ticks: 0,
            has_held: false,
            dealer: Dealer::new(level, seed),
            fall: Fall::default(),
        };
        state.settle();
        Ok(state)
    }

    pub fn level(&self) -> &Level {
        &self.level
    }

    pub fn speed(&self) -> u32 {
        self.level.rules.speed_after(self.level.speed, self.tally.lines)
    }

    pub fn ending(&self) -> Option<Ending> {
        if let Phase::Over(ending) = self.phase { Some(ending) } else { None }
    }

    pub fn piece(&self) -> Option<Piece> {
        if let Phase::Falling(piece) = self.phase { Some(piece) } else { None }
    }

    fn is_modern(&self) -> bool {
        self.level.rules == Rules::Modern
    }

    /// Where the piece would land. The classic rules do not show it.
    pub fn shadow(&self) -> Option<Piece> {
        self.piece().filter(|_| self.is_modern()).map(|piece| piece.dropped(&self.stack.well))
    }

    /// As many as the rules show.
    pub fn next(&self) -> impl Iterator<Item = Kind> {
        self.dealer.queue.iter().copied().take(if self.is_modern() { usize::MAX } else { 1 })
    }

    /// With the one that is falling and the one that is held; none if there is no end to them.
    pub fn pieces_left(&self) -> Option<usize> {
        Some(
            self.dealer.left(&self.level)?
                + usize::from(self.held.is_some())
                + usize::from(self.piece().is_some()),
        )
    }

    /// The piece that holding would bring, if it is allowed.
    pub fn alternative(&self) -> Option<Kind> {
        self.held.or(self.next().next()).filter(|_| self.is_modern() && !self.has_held)
    }

    /// How much of the lock delay has gone, from 0 to 1.
    pub fn lock_share(&self) -> f32 {
        self.fall.grounded as f32 / LOCK_DELAY as f32
    }

    pub fn step(&mut self, input: Input) -> Result<Vec<Event>, GameOver> {
        let mut events = Vec::new();
        match self.phase {
            Phase::Over(_) => return Err(GameOver),
            Phase::Settling(0 | 1) => self.settle(),
            Phase::Settling(steps) => self.phase = Phase::Settling(steps - 1),
            Phase::Falling(_) => {
                events.extend((input.hold && self.hold()).then_some(Event::Held));
                self.piece().into_iter().for_each(|piece| self.steer(piece, input, &mut events));
            }
        }
        self.ticks = self.ticks.saturating_add(1);
        events.extend(self.ending().map(Event::Ended));
        Ok(events)
    }

    pub(crate) fn hold(&mut self) -> bool {
        let Some((piece, other)) = self.piece().zip(self.alternative()) else { return false };
        if self.held.replace(piece.kind).is_none() {
            self.dealer.deal(&self.level);
        }
        self.enter(other);
        self.has_held = true;
        true
    }

    fn steer(&mut self, mut piece: Piece, input: Input, events: &mut Vec<Event>) {
        let (well, rules) = (self.stack.well, self.level.rules);
        let turned =
            (input.turn != 0).then(|| piece.turned(input.turn > 0, rules, &well)).flatten();
        piece = turned.unwrap_or(piece);
        let shifted = (input.shift != 0)
            .then(|| piece.shifted((input.shift.signum().into(), 0), &well))
            .flatten();
        piece = shifted.unwrap_or(piece);
        events.extend(
            [turned.map(|_| Event::Turned), shifted.map(|_| Event::Shifted)].into_iter().flatten(),
        );
        if turned.or(shifted).is_some() && self.fall.grounded > 0 && self.fall.resets < MOST_RESETS
        {
            (self.fall.grounded, self.fall.resets) = (0, self.fall.resets + 1);
        }

        if input.drop && self.is_modern() {
            let landed = piece.dropped(&well);
            let rows = piece.at.1 - landed.at.1;
            self.tally.score += 2 * rows as u64;
            events.push(Event::Dropped { piece: landed, rows });
            return self.lock(landed, events);
        }
        let is_stopped = self.sink(&mut piece, input.soft);
        self.phase = Phase::Falling(piece);
        if self.is_modern() && piece.shifted((0, -1), &well).is_none() {
            self.fall.grounded += 1;
        }
        if self.fall.grounded >= LOCK_DELAY && piece.shifted((0, -1), &well).is_none()
            || is_stopped && !self.is_modern()
        {
            self.lock(piece, events);
        }
    }

    /// Gives whether the piece was due to fall and could not.
    fn sink(&mut self, piece: &mut Piece, is_pushed: bool) -> bool {
        let usual = self.level.rules.row_time(self.speed());
        let row_time = match (is_pushed, self.is_modern()) {
            (false, _) => usual,
            (true, true) => Some((usual.unwrap_or(60 * STEP) / SOFT_DROP_FACTOR).max(1)),
            (true, false) => usual.min(Some(2 * STEP)),
        };
        self.fall.pushed *= u64::from(is_pushed);
        let Some(row_time) = row_time else { return false };
        // Time gathered at the slower pace buys no more than one row at the quicker.
        self.fall.time = self.fall.time.min(row_time - 1) + STEP;
        while self.fall.time >= row_time {
            self.fall.time -= row_time;
            let Some(lower) = piece.shifted((0, -1), &self.stack.well) else {
                self.fall.time = 0;
                return true;
            };
            *piece = lower;
            *if self.is_modern() { &mut self.tally.score } else { &mut self.fall.pushed } +=
                u64::from(is_pushed);
            if lower.at.1 < self.fall.lowest {
                self.fall = Fall { grounded: 0, resets: 0, lowest: lower.at.1, ..self.fall };
            }
        }
        false
    }

    pub(crate) fn lock(&mut self, piece: Piece, events: &mut Vec<Event>) {
        let (is_modern, speed) = (self.is_modern(), self.speed());
        let spin = if is_modern { Spin::of(piece, &self.stack.well) } else { Spin::None };
        piece.cells().into_iter().for_each(|cell| self.stack.set(cell, Some(Tile::Of(piece.kind))));
        let clear =
            self.tally.count(piece.kind, self.stack.full_rows().count() as u32, spin, is_modern);
        // The NES pays at the speed that the lines bring, and the modern rules at the one before.
        let points = clear.points(self.level.rules, if is_modern { speed } else { self.speed() });
        self.tally.score += points + self.fall.pushed;
        events.push(Event::Locked { piece, clear, points });
        events.extend((self.speed() > speed).then(|| Event::SpedUp(self.speed())));

        let lowest = piece.cells().into_iter().map(|(_, y)| y).min().unwrap_or(0);
        let entry_delay = if is_modern { 0 } else { 10 + 2 * ((lowest as u32 + 2) / 4).min(4) };
        match entry_delay + if clear.lines > 0 { Self::CLEAR_DELAY } else { 0 } {
            _ if lowest >= VISIBLE && clear.lines == 0 => {
                self.phase = Phase::Over(Ending::ToppedOut)
            }
            0 => self.settle(),
            steps => self.phase = Phase::Settling(steps),
        }
    }

    /// Takes the full rows away, and then ends the game or brings the next piece.
    pub(crate) fn settle(&mut self) {
        self.stack.remove_full_rows();
        let is_won = match self.level.goal {
            Goal::Endless => false,
            Goal::Lines(lines) => self.tally.lines >= lines,
            Goal::Score(score) => self.tally.score >= score.into(),
            Goal::Clear => self.tally.lines > 0 && self.stack.height() == 0,
        };
        self.has_held = false;
        if is_won {
            self.phase = Phase::Over(Ending::Won);
        } else if let Some(kind) = self.dealer.deal(&self.level).or_else(|| self.held.take()) {
            self.enter(kind);
        } else {
            self.phase = Phase::Over(Ending::OutOfPieces);
        }
    }

    fn enter(&mut self, kind: Kind) {
        let (piece, well) = (Piece::entering(kind, self.level.rules), &self.stack.well);
        let shown = piece.shifted((0, -1), well).filter(|_| self.is_modern()).unwrap_or(piece);
        self.fall = Fall { lowest: shown.at.1, ..Fall::default() };
        self.phase =
            if well.fits(piece) { Phase::Falling(shown) } else { Phase::Over(Ending::ToppedOut) };
    }
}

impl Tally {
    fn count(&mut self, kind: Kind, lines: u32, spin: Spin, has_bonuses: bool) -> Clear {
        self.streak = if lines > 0 && has_bonuses { self.streak + 1 } else { 0 };
        let mut clear =
            Clear { lines, spin, combo: self.streak.saturating_sub(1), is_back_to_back: false };
        if lines > 0 {
            clear.is_back_to_back = std::mem::replace(&mut self.was_hard, clear.is_hard())
                && clear.is_hard()
                && has_bonuses;
        }
        self.drought = if kind == Kind::I { 0 } else { self.drought + 1 };
        (self.pieces, self.lines) = (self.pieces + 1, self.lines + lines);
        self.quads += u32::from(lines == 4);
        self.spins += u32::from(spin != Spin::None && lines > 0);
        self.longest_combo = self.longest_combo.max(clear.combo);
        self.longest_drought = self.longest_drought.max(self.drought);
        clear
    }
}

impl Digest for Input {
    fn digest(&self, sum: &mut Checksum) {
        let parts = [
            self.hold.into(),
            self.turn as u8,
            self.shift as u8,
            self.soft.into(),
            self.drop.into(),
            0,
            0,
            0,
        ];
        sum.add(u64::from_le_bytes(parts));
    }
}

impl Digest for State {
    fn digest(&self, sum: &mut Checksum) {
        let piece =
            self.piece().into_iter().flat_map(Piece::cells).map(|(x, y)| (x + 16 * y) as u64);
        let kinds = self.held.into_iter().chain(self.next()).map(|kind| kind as u64);
        let figures =
            [self.tally.score, self.tally.lines.into(), self.ticks.into(), self.speed().into()];
        let rows = self.stack.well.rows().iter().map(|&row| row.into());
        figures
            .into_iter()
            .chain(rows)
            .chain(piece)
            .chain(kinds)
            .for_each(|number| sum.add(number));
    }
}
