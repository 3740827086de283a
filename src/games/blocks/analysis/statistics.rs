//! What a player's scores say about their progress.

/// The number of standard errors from zero beyond which a slope counts as a trend. Chance gives one
/// that steep about one time in fifteen.
const TREND_STANDARD_ERRORS: f64 = 2.0;

/// The way that a player's scores are going.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Progress {
    /// There are too few games to tell. It takes this many more.
    TooFew(usize),
    Improving,
    /// Any change is within what chance would give.
    Steady,
    Worsening,
}

/// A summary of one or more scores.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Statistics {
    /// The number of scores.
    pub games: usize,
    pub mean: f64,
    pub median: f64,
    pub best: i64,
    /// The slope of the scores' least-squares line, in points gained from one game to the next.
    pub slope: f64,
    pub progress: Progress,
}

impl Statistics {
    /// The fewest games from which progress is judged.
    pub const FEWEST_FOR_A_TREND: usize = 8;

    /// Summarises scores, which are given oldest first. Returns `None` if there are none.
    pub fn of(scores: &[i64]) -> Option<Self> {
        let games = scores.len();
        let mut sorted = scores.to_vec();
        sorted.sort_unstable();
        let best = *sorted.last()?;
        let median = (sorted[(games - 1) / 2] as f64 + sorted[games / 2] as f64) / 2.0;
        let mean = scores.iter().map(|&score| score as f64).sum::<f64>() / games as f64;

        // Each point is a game's number and its score, both measured from their means.
        let points = || {
            let numbered = scores.iter().enumerate();
            numbered.map(|(game, &score)| (game as f64 - middle_game(games), score as f64 - mean))
        };
        let spread: f64 = points().map(|(x, _)| x * x).sum();
        let slope =
            if games > 1 { points().map(|(x, y)| x * y).sum::<f64>() / spread } else { 0.0 };

        let progress = if games < Self::FEWEST_FOR_A_TREND {
            Progress::TooFew(Self::FEWEST_FOR_A_TREND - games)
        } else {
            let squared_residuals: f64 = points().map(|(x, y)| (y - slope * x).powi(2)).sum();
            let standard_error = (squared_residuals / (games - 2) as f64 / spread).sqrt();
            Progress::of_slope(slope, standard_error)
        };
        Some(Self { games, mean, median, best, slope, progress })
    }

    /// Returns the score on the least-squares line for a game, which is counted from 0.
    pub fn trend_at(&self, game: f64) -> f64 {
        self.mean + self.slope * (game - middle_game(self.games))
    }
}

impl Progress {
    /// Judges the slope of the scores against its standard error.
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
