//! What a remark may know: a game's figures, and how the same player's earlier games there went.
//!
//! A *line* is a cleared row, and a *quad* is four at once. A *T-spin* turns a T-shaped piece into
//! a tight gap. A *combo* is a run of pieces that each clear a row, and a *drought* is a run
//! without the long, straight piece. A *result* is a score, or on a timed level the time of a win.

use super::wording::{Values, Wording};
use crate::{
    engine::TICKS_PER_SECOND,
    games::blocks::{
        analysis::{metric::Metric, pace::Pace},
        rules::figure,
    },
    language::Message,
    profile::records::GameRecord,
};

/// The fewest earlier results whose average counts as the player's usual.
const FEWEST_FOR_AN_AVERAGE: usize = 3;

/// Some remarks, and the games of which all of them are true.
pub(super) struct Topic {
    pub fits: fn(&Situation) -> bool,
    pub remarks: &'static [Wording],
}

/// What one player's games on one level come to.
#[derive(Clone, Copy, Default)]
pub(super) struct Past {
    pub games: usize,
    /// The number of the latest games in a row that missed a goal or cleared nothing.
    pub losses: usize,
    /// The best result that ranks.
    pub best: Option<i64>,
    /// The number of results that rank.
    results: usize,
    /// The sum of those results.
    total: f64,
}

impl Past {
    /// Adds the next game.
    pub fn add(&mut self, game: &Situation) {
        self.games += 1;
        self.losses = game.losses();
        if let Some(result) = game.result {
            self.best = Some(game.metric.better(self.best.unwrap_or(result), result));
            self.results += 1;
            self.total += result as f64;
        }
    }
}

/// A finished game's figures, as [`figure`] describes them, with the games before it.
#[derive(Clone, Copy)]
pub(super) struct Situation {
    pub metric: Metric,
    /// The game's result, if it ranks.
    pub result: Option<i64>,
    pub lines: usize,
    pub pieces: usize,
    pub quads: usize,
    pub spins: usize,
    pub combo: usize,
    pub drought: usize,
    /// The game's length, rounded up.
    pub seconds: usize,
    pub pace: Pace,
    pub holds: Option<usize>,
    pub holes: Option<usize>,
    pub lines_left: Option<usize>,
    pub is_won: bool,
    /// Whether the game ended because the pieces ran out.
    pub ran_out: bool,
    /// Whether it is known to have been played by the classic rules.
    pub is_classic: bool,
    /// Whether it had help, such as a rewind.
    pub is_assisted: bool,
    pub past: Past,
}

impl Situation {
    pub fn of(game: &GameRecord, past: Past) -> Self {
        let outcome = &game.outcome;
        let known = |name| outcome.figure(name).and_then(|value| usize::try_from(value).ok());
        let count = |name| known(name).unwrap_or(0);
        let metric = Metric::of(outcome);
        Self {
            metric,
            result: metric.result(outcome).filter(|_| !game.is_assisted),
            lines: count(figure::LINES),
            pieces: count(figure::PIECES),
            quads: count(figure::QUADS),
            spins: count(figure::SPINS),
            combo: count(figure::COMBO),
            drought: count(figure::DROUGHT),
            seconds: count(figure::TICKS).div_ceil(TICKS_PER_SECOND as usize),
            pace: Pace::of_outcome(outcome),
            holds: known(figure::HOLDS),
            holes: known(figure::HOLES),
            lines_left: known(figure::LINES_LEFT),
            is_won: count(figure::WON) > 0,
            ran_out: count(figure::RAN_OUT) > 0,
            is_classic: count(figure::CLASSIC) > 0,
            is_assisted: game.is_assisted,
            past,
        }
    }

    pub fn is_timed(&self) -> bool {
        self.metric == Metric::Time
    }

    /// Returns whether the game ended because the stack reached the top.
    pub fn topped_out(&self) -> bool {
        !self.is_won && !self.ran_out
    }

    /// Returns the number of games in a row, up to this one, that missed a goal or cleared nothing.
    /// Any other game of an endless level is no loss, though it ends at the top too.
    pub fn losses(&self) -> usize {
        let has_goal = self.is_timed() || self.ran_out || self.lines_left.is_some();
        let is_loss = !self.is_won && (has_goal || self.lines == 0);
        if is_loss { self.past.losses + 1 } else { 0 }
    }

    /// Returns how much better the result is than the best before it, if there are both.
    pub fn gain(&self) -> Option<f64> {
        Some(self.metric.gain(self.result? as f64 - self.past.best? as f64))
    }

    /// Returns whether the game beat the player's best, or set their first time.
    pub fn is_new_best(&self) -> bool {
        match self.gain() {
            Some(gain) => gain > 0.0,
            None => self.is_timed() && self.result.is_some(),
        }
    }

    /// Returns whether the result fell short of the best by a twentieth of it or less.
    pub fn is_near_miss(&self) -> bool {
        let margin = self.past.best.unwrap_or(0) as f64 / 20.0;
        self.gain().is_some_and(|gain| (-margin..0.0).contains(&gain))
    }

    /// Returns how much better the result is than the player's average, as a share of that. It is 0
    /// if there is no result, or too few earlier ones.
    pub fn share_above_average(&self) -> f64 {
        let Past { results, total, .. } = self.past;
        match self.result {
            Some(result) if results >= FEWEST_FOR_AN_AVERAGE && total > 0.0 => {
                self.metric.gain(result as f64 * results as f64 / total - 1.0)
            }
            _ => 0.0,
        }
    }
}

impl Values {
    pub fn of(game: &Situation) -> Self {
        let (metric, result) = (game.metric, game.result.unwrap_or(0));
        Self {
            pieces: message!("blocks-count-pieces", count = game.pieces),
            lines: message!("blocks-count-lines", count = game.lines),
            lines_left: message!("blocks-count-lines", count = game.lines_left.unwrap_or(0)),
            seconds: message!("blocks-count-seconds", count = game.seconds),
            minutes: game.seconds / 60,
            quads: game.quads,
            spins: game.spins,
            combo: game.combo,
            drought: game.drought,
            holds: game.holds.unwrap_or(0),
            holes: game.holes.unwrap_or(0),
            losses: game.losses(),
            attempt: game.past.games + 1,
            pace: game.pace.value(),
            result: Message::worded_by(move || metric.format(result as f64)),
            gap: metric.format_gap(game.gain().unwrap_or(0.0)),
        }
    }
}
