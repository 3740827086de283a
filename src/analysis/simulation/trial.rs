//! A run of simulated games on one level, at one skill.

use rayon::prelude::{IntoParallelIterator, ParallelIterator};

use super::{
    PlayedGame, Report, Simulated, Skill,
    playing::{WORK_LIMIT, play},
};
use crate::{
    analysis::{Bot, BotSetup},
    engine::{Job, Rng, Setup},
};

/// The settings of a run of games. The same settings always give the same games on a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Trial {
    pub skill: Skill,
    pub games: usize,
    /// The seed from which each game's own is drawn.
    pub seed: u64,
}

impl Trial {
    /// The number of games unless another is chosen.
    pub const USUAL_GAMES: usize = 10;

    /// Returns the trial that the editor and packs run at a skill.
    pub fn usual(skill: Skill) -> Self {
        Self { skill, games: Self::USUAL_GAMES, seed: BotSetup::DEFAULT_SEED }
    }

    /// Returns the start of the game with this index. It is the same at every skill.
    pub(super) fn setup(self, index: usize) -> Setup {
        Setup { seed: Rng::stream(self.seed, index as u64).next_u64(), start_at: None }
    }

    /// Plays the games one after another, which leaves the other cores to the window. Returns
    /// `None` if the level has errors or the job is cancelled.
    pub(super) fn run<G: Simulated>(self, level: &G::Level, job: &Job) -> Option<Report> {
        let start = G::start(level, Setup::default()).ok()?;
        let make_bot = G::bot_maker(&start);
        job.add_parts(self.games);
        let games = (0..self.games).map(|index| self.play::<G>(level, index, &make_bot, job, drop));
        Some(self.report::<G>(level, games.collect::<Option<_>>()?))
    }

    /// Does what [`Self::run`] does, on every core.
    pub(super) fn run_in_parallel<G: Simulated>(
        self,
        level: &G::Level,
        job: &Job,
    ) -> Option<Report> {
        let start = G::start(level, Setup::default()).ok()?;
        let make_bot = G::bot_maker(&start);
        job.add_parts(self.games);
        let indices = (0..self.games).into_par_iter();
        let games = indices.map(|index| self.play::<G>(level, index, &make_bot, job, drop));
        Some(self.report::<G>(level, games.collect::<Option<_>>()?))
    }

    /// Plays the game with this index again, and returns its start and its inputs.
    pub(super) fn repeat<G: Simulated>(
        self,
        level: &G::Level,
        index: usize,
        job: &Job,
    ) -> Option<(Setup, Vec<G::Input>)> {
        let start = G::start(level, Setup::default()).ok()?;
        let mut inputs = Vec::new();
        self.play::<G>(level, index, &G::bot_maker(&start), job, |input| inputs.push(input))?;
        Some((self.setup(index), inputs))
    }

    /// Plays the game with this index. `on_input` is given each input.
    fn play<G: Simulated>(
        self,
        level: &G::Level,
        index: usize,
        make_bot: &impl Fn(Skill, u64) -> Bot<G>,
        job: &Job,
        on_input: impl FnMut(G::Input),
    ) -> Option<PlayedGame> {
        let setup = self.setup(index);
        let start = G::start(level, setup).ok()?;
        let mut work_left = WORK_LIMIT;
        let game =
            play::<G>(start, make_bot(self.skill, setup.seed), &mut work_left, job, on_input);
        job.advance();
        game
    }

    fn report<G: Simulated>(self, level: &G::Level, games: Vec<PlayedGame>) -> Report {
        Report { skill: self.skill, is_endless: G::is_endless(level), games }
    }
}
