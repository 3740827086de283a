//! Many bots' games on one level, in parallel.

use rayon::prelude::*;

use super::{Bot, Skill};
use crate::{
    engine::{Job, Rng, wording::counted},
    games::exorcism::rules::{Event, State},
    grid::{Area, Cell, Counts},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Trial {
    pub skill: Skill,
    pub games: usize,
    pub seed: u64,
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Report {
    /// The games in which 0, 1, 2… rounds were survived.
    pub histogram: Vec<usize>,
    /// The games that were stopped at a limit, with a player alive.
    pub stopped: usize,
    pub deaths: Counts,
}

struct Outcome {
    score: usize,
    is_over: bool,
    deaths: Vec<Cell>,
}

impl Trial {
    /// The one by which levels are compared.
    pub const USUAL: Self = Self { skill: Skill::USUAL, games: 300, seed: 1 };
    pub const MOST_GAMES: usize = 100_000;
    /// The score at which a game is stopped.
    pub const SCORE_LIMIT: usize = 60;

    /// The same for any number of threads. None if it is cancelled.
    pub fn run(self, start: &State, job: &Job) -> Option<Report> {
        job.expect(self.games);
        let games = (0..self.games).into_par_iter().map(|game| self.play(game, start, job));
        let outcomes: Vec<Outcome> = games.collect::<Option<_>>()?;
        let best = outcomes.iter().map(|outcome| outcome.score).max().unwrap_or(0);
        let mut histogram = vec![0; best + 1];
        outcomes.iter().for_each(|outcome| histogram[outcome.score] += 1);
        let deaths = outcomes.iter().flat_map(|outcome| &outcome.deaths);
        Some(Report {
            histogram,
            stopped: outcomes.iter().filter(|outcome| !outcome.is_over).count(),
            deaths: Counts::of_areas(start.room().size(), deaths.copied().map(Area::of)),
        })
    }

    fn play(self, game: usize, start: &State, job: &Job) -> Option<Outcome> {
        let mut bot = Bot::new(self.skill, Rng::stream(self.seed, game as u64));
        let (mut state, mut deaths) = (start.clone(), Vec::new());
        for _ in 0..Bot::STEP_LIMIT {
            if job.is_cancelled() {
                return None;
            } else if state.is_over() || state.score() == Self::SCORE_LIMIT {
                break;
            }
            for event in state.advance(bot.choose(&state)).into_iter().flatten() {
                if let Event::PlayerKilled { at, .. } = event {
                    deaths.push(at);
                }
            }
        }
        job.advance();
        Some(Outcome { score: state.score(), is_over: state.is_over(), deaths })
    }
}

impl Report {
    pub fn games(&self) -> usize {
        self.histogram.iter().sum()
    }

    pub fn note_on_limits(&self) -> Option<String> {
        let (rounds, steps) =
            (counted(Trial::SCORE_LIMIT, "round"), counted(Bot::STEP_LIMIT, "step"));
        (self.stopped > 0).then(|| {
            format!("{} stopped at the limit of {rounds} or {steps}", counted(self.stopped, "game"))
        })
    }

    pub fn mean(&self) -> f64 {
        let rounds: usize =
            self.histogram.iter().enumerate().map(|(score, games)| score * games).sum();
        rounds as f64 / self.games().max(1) as f64
    }

    /// The lower one, if there are two.
    pub fn median(&self) -> usize {
        let mut seen = 0;
        let is_past_half = |games: &usize| {
            seen += games;
            2 * seen >= self.games()
        };
        self.histogram.iter().position(is_past_half).unwrap_or(0)
    }
}
