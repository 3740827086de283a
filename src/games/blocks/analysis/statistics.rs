//! What a player's scores say.

/// A slope counts once it is this many standard errors from level, which chance gives about one time in fifteen.
const SURE: f64 = 2.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Progress {
    /// The games that are still needed.
    TooFew(usize),
    Improving,
    Steady,
    Slipping,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Statistics {
    pub games: usize,
    pub mean: f64,
    pub median: f64,
    pub best: i64,
    /// Of the least-squares line, in points a game.
    pub slope: f64,
    pub progress: Progress,
}

impl Statistics {
    pub const FEWEST_FOR_A_TREND: usize = 8;

    /// The scores are in the order in which they were made.
    pub fn of(scores: &[i64]) -> Option<Self> {
        let (games, mut sorted) = (scores.len(), scores.to_vec());
        sorted.sort_unstable();
        let best = *sorted.last()?;
        let mean = scores.iter().map(|&score| score as f64).sum::<f64>() / games as f64;
        let centred = || {
            scores
                .iter()
                .enumerate()
                .map(|(game, &score)| (game as f64 - (games - 1) as f64 / 2.0, score as f64 - mean))
        };
        let spread: f64 = centred().map(|(x, _)| x * x).sum();
        let slope =
            if games > 1 { centred().map(|(x, y)| x * y).sum::<f64>() / spread } else { 0.0 };
        let scatter: f64 = centred().map(|(x, y)| (y - slope * x).powi(2)).sum();
        let progress = match Self::FEWEST_FOR_A_TREND.saturating_sub(games) {
            needed @ 1.. => Progress::TooFew(needed),
            _ if slope.abs() <= SURE * (scatter / (games - 2) as f64 / spread).sqrt() => {
                Progress::Steady
            }
            _ if slope > 0.0 => Progress::Improving,
            _ => Progress::Slipping,
        };
        let median = (sorted[(games - 1) / 2] as f64 + sorted[games / 2] as f64) / 2.0;
        Some(Self { games, mean, median, best, slope, progress })
    }

    /// The line's score for a game, counted from 0.
    pub fn trend_at(&self, game: f64) -> f64 {
        self.mean + self.slope * (game - (self.games - 1) as f64 / 2.0)
    }
}
