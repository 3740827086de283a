//! How the difficulty follows the score.

use std::ops::RangeInclusive;

/// The difficulty at one score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct CurvePoint {
    pub score: u32,
    /// The difficulty, in per cent of the usual.
    pub percent: u32,
}

/// The difficulty as a line through points.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Curve {
    /// A playable level has at least one, and their scores rise.
    pub points: Vec<CurvePoint>,
}

impl Curve {
    /// The difficulties that a game can have, in per cent.
    pub const PERCENTS: RangeInclusive<u32> = 25..=1000;

    /// Returns the curve through points that are given as a file has them: `(score, percent)`.
    pub fn through(pairs: impl IntoIterator<Item = (u32, u32)>) -> Self {
        let points = pairs.into_iter().map(|(score, percent)| CurvePoint { score, percent });
        Self { points: points.collect() }
    }

    /// Returns the difficulty at a score, where 1 is the usual.
    ///
    /// The line runs straight between the points, and on past the last as it was going.
    pub fn difficulty_at(&self, score: u64) -> f32 {
        let lowest = *Self::PERCENTS.start() as f32;
        let highest = *Self::PERCENTS.end() as f32;
        self.unclamped_percent(score).clamp(lowest, highest) / 100.0
    }

    /// Returns the difficulty at a score in per cent, without the limits. Before the first point it
    /// is that point's, and with no points it is 100.
    fn unclamped_percent(&self, score: u64) -> f32 {
        let mut segment = None;
        for pair in self.points.windows(2) {
            segment = Some(pair);
            if score < pair[1].score.into() {
                break;
            }
        }
        let Some(&[start, end]) = segment else {
            return self.points.first().map_or(100.0, |point| point.percent as f32);
        };
        let length = end.score.saturating_sub(start.score).max(1);
        let share = score.saturating_sub(start.score.into()) as f32 / length as f32;
        start.percent as f32 + (end.percent as f32 - start.percent as f32) * share
    }
}
