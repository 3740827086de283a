//! What a player's results on one level say about their progress. A *result* is a score or a time.

use super::metric::Metric;

/// The number of standard errors from zero beyond which a slope counts as a trend. Chance gives one
/// that steep about one time in fifteen.
const TREND_STANDARD_ERRORS: f64 = 2.0;

/// The way that a player's results are going.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Progress {
    /// There are too few games to tell. It takes this many more.
    TooFew(usize),
    Improving,
    /// Any change is within what chance would give.
    Steady,
    Worsening,
}

/// A summary of one or more results.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Statistics {
    /// The number of results.
    pub games: usize,
    pub mean: f64,
    pub median: f64,
    pub best: i64,
    /// The slope of the results' least-squares line, as their rise from one game to the next.
    pub slope: f64,
    pub progress: Progress,
}

impl Statistics {
    /// The fewest games from which progress is judged.
    pub const FEWEST_FOR_A_TREND: usize = 8;

    /// Summarises results, which are given oldest first. Returns `None` if there are none.
    pub fn of(results: &[i64], metric: Metric) -> Option<Self> {
        let games = results.len();
        let mut sorted = results.to_vec();
        sorted.sort_unstable();
        let best = metric.better(*sorted.first()?, *sorted.last()?);
        let median = (sorted[(games - 1) / 2] as f64 + sorted[games / 2] as f64) / 2.0;
        let mean = results.iter().map(|&result| result as f64).sum::<f64>() / games as f64;

        // Each point is a game's number and its result, both measured from their means.
        let points = || {
            let numbered = results.iter().enumerate();
            numbered.map(|(game, &result)| (game as f64 - middle_game(games), result as f64 - mean))
        };
        let spread: f64 = points().map(|(x, _)| x * x).sum();
        let slope =
            if games > 1 { points().map(|(x, y)| x * y).sum::<f64>() / spread } else { 0.0 };

        let progress = if games < Self::FEWEST_FOR_A_TREND {
            Progress::TooFew(Self::FEWEST_FOR_A_TREND - games)
        } else {
            let squared_residuals: f64 = points().map(|(x, y)| (y - slope * x).powi(2)).sum();
            let standard_error = (squared_residuals / (games - 2) as f64 / spread).sqrt();
            Progress::of_slope(metric.gain(slope), standard_error)
        };
        Some(Self { games, mean, median, best, slope, progress })
    }

    /// Returns the result on the least-squares line for a game, which is counted from 0.
    pub fn trend_at(&self, game: f64) -> f64 {
        self.mean + self.slope * (game - middle_game(self.games))
    }
}

impl Progress {
    /// Judges a slope, which is positive for better results, against its standard error.
    fn of_slope(slope: f64, standard_error: f64) -> Self {
        if slope.abs() <= TREND_STANDARD_ERRORS * standard_error {
            Self::Steady
        } else if slope > 0.0 {
            Self::Improving
        } else {
            Self::Worsening
        }
    }
}

/// Returns the mean of the indices of `games` games, which are counted from 0.
fn middle_game(games: usize) -> f64 {
    (games - 1) as f64 / 2.0
}
