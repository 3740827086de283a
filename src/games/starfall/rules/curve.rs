//! How the difficulty follows the score.

use std::ops::RangeInclusive;

/// The difficulty as a line through points, each a `(score, difficulty in per cent)`.
///
/// A playable level has at least one point, and their scores rise.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Curve(pub Vec<(u32, u32)>);

impl Curve {
    /// The difficulties that a game can have, in per cent.
    pub const PERCENTS: RangeInclusive<u32> = 25..=1000;

    /// Returns the points, each as `(score, difficulty in per cent)`.
    pub fn points(&self) -> &[(u32, u32)] {
        &self.0
    }

    /// Returns the difficulty at a score, where 1 is the usual.
    ///
    /// The line runs straight between the points, and on past the last as it was going.
    pub fn difficulty_at(&self, score: u64) -> f32 {
        let lowest = *Self::PERCENTS.start() as f32;
        let highest = *Self::PERCENTS.end() as f32;
        self.unclamped_percent(score).clamp(lowest, highest) / 100.0
    }

    fn unclamped_percent(&self, score: u64) -> f32 {
        let mut segment = None;
        for pair in self.points().windows(2) {
            segment = Some(pair);
            let (end_score, _) = pair[1];
            if score < end_score.into() {
                break;
            }
        }
        let Some(&[(start_score, start_percent), (end_score, end_percent)]) = segment else {
            return self.points().first().map_or(100.0, |&(_, percent)| percent as f32);
        };
        let length = end_score.saturating_sub(start_score).max(1);
        let share = score.saturating_sub(start_score.into()) as f32 / length as f32;
        start_percent as f32 + (end_percent as f32 - start_percent as f32) * share
    }
}
