//! A trial: many games that bots play on one level in parallel, and the report on them.
//!
//! A game's score is the number of rounds that it won.

use rayon::iter::{IntoParallelIterator, ParallelIterator};

use super::{Bot, Skill};
use crate::{
    engine::{Job, Rng},
    games::exorcism::rules::{Event, State},
    grid::{Area, Cell, Counts, Size},
};

/// The settings for measuring a level's difficulty, by letting bots play it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Trial {
    pub skill: Skill,
    /// The number of games to play.
    pub games: usize,
    /// The seed of the bots' mistakes. Each game draws from a stream of its own.
    pub seed: u64,
}

/// The way in which one bot's game ended.
struct GameRecord {
    score: usize,
    /// Whether the game came to its end, and was not stopped at a limit.
    is_over: bool,
    is_won: bool,
    /// The cell of each death of a player.
    deaths: Vec<Cell>,
}

impl Trial {
    /// The default settings, with which different levels' results can be compared.
    pub const USUAL: Self = Self { skill: Skill::USUAL, games: 300, seed: 1 };
    /// The most games that can be asked for.
    pub const MAX_GAMES: usize = 100_000;
    /// The score, in rounds won, at which an endless game is stopped.
    pub const SCORE_LIMIT: usize = 60;

    /// Plays the games from `start`, and returns their report, or `None` if the job is cancelled.
    ///
    /// The report is the same for any number of threads.
    pub fn run(self, start: &State, job: &Job) -> Option<Report> {
        job.add_parts(self.games);
        let games = (0..self.games).into_par_iter().map(|game| self.play(game, start, job));
        let records: Vec<GameRecord> = games.collect::<Option<_>>()?;
        Some(Report::of(&records, start.room().size()))
    }

    /// Plays the game with the index `game`. Returns `None` if the job is cancelled.
    fn play(self, game: usize, start: &State, job: &Job) -> Option<GameRecord> {
        let mut bot = Bot::new(self.skill, Rng::stream(self.seed, game as u64));
        let mut state = start.clone();
        let mut deaths = Vec::new();
        for _ in 0..Bot::STEP_LIMIT {
            if job.is_cancelled() {
                return None;
            }
            let is_endless = state.level().goal.is_none();
            if state.is_over() || (is_endless && state.score() == Self::SCORE_LIMIT) {
                break;
            }
            let input = bot.choose(&state);
            for event in state.advance(input).unwrap_or_default() {
                if let Event::PlayerKilled { at, .. } = event {
                    deaths.push(at);
                }
            }
        }
        job.advance();
        Some(GameRecord {
            score: state.score(),
            is_over: state.is_over(),
            is_won: state.is_won(),
            deaths,
        })
    }
}

/// The results of a [`Trial`].
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Report {
    /// For each score from 0 to the best, the number of games that ended with it.
    pub histogram: Vec<usize>,
    /// The number of games that were stopped at a limit, with a player alive.
    pub stopped: usize,
    /// The number of games that reached the level's goal.
    pub won: usize,
    /// The number of players who died on each cell.
    pub deaths: Counts,
}

impl Report {
    /// Sums up the games that were played in a room of `room_size`.
    fn of(records: &[GameRecord], room_size: Size) -> Self {
        let best = records.iter().map(|record| record.score).max().unwrap_or(0);
        let mut histogram = vec![0; best + 1];
        for record in records {
            histogram[record.score] += 1;
        }
        let deaths = records.iter().flat_map(|record| &record.deaths);
        Self {
            histogram,
            stopped: records.iter().filter(|record| !record.is_over).count(),
            won: records.iter().filter(|record| record.is_won).count(),
            deaths: Counts::from_areas(room_size, deaths.copied().map(Area::from_cell)),
        }
    }

    /// Returns the number of games that were played.
    pub fn games(&self) -> usize {
        self.histogram.iter().sum()
    }

    /// Returns a sentence on how many games were stopped at a limit, if any was.
    pub fn note_on_limits(&self) -> Option<String> {
        if self.stopped == 0 {
            return None;
        }
        let (games, rounds, count) = (self.stopped, Trial::SCORE_LIMIT, Bot::STEP_LIMIT);
        Some(tr!("exorcism-trial-stopped", games, rounds, count))
    }

    /// Returns the mean score, or 0 if there were no games.
    pub fn mean(&self) -> f64 {
        let scores = self.histogram.iter().enumerate();
        let total: usize = scores.map(|(score, games)| score * games).sum();
        total as f64 / self.games().max(1) as f64
    }

    /// Returns the median score, or the lower of the two in the middle.
    pub fn median(&self) -> usize {
        let all_games = self.games();
        let mut games_so_far = 0;
        for (score, games) in self.histogram.iter().enumerate() {
            games_so_far += games;
            if 2 * games_so_far >= all_games {
                return score;
            }
        }
        0
    }
}
