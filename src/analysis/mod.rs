//! The interface to a game's bots, solver and generator, which the commands and the window share.
//! It uses no files, clock or global state.

mod adviser;
mod assessment;
mod bot;
mod command_line;
mod simulation;
mod solver;
mod tools;

pub(crate) use adviser::{Advice, Adviser, Aim, SuggestionRequest};
pub(crate) use assessment::{Assessment, Target, Winnability, spikes};
pub(crate) use bot::{Bot, BotSetup, StepLimit, played_by};
pub(crate) use command_line::{
    CommandLineOption, Example, FromOptions, HelpExamples, OptionValues, ValueRule, number_in,
    whole_number,
};
pub(crate) use simulation::{
    Ending, Failure, Lapses, PlayedGame, Rating, Report, Reserve, Simulated, Simulation, Skill,
    Spot, Trial,
};
pub(crate) use solver::{AnySolver, Solvable, Verdict};
pub(crate) use tools::{DifficultyMeter, Generator, Measurement};

use crate::engine::{Game, Job, Place, Problem, Setup};

/// A game's bots, and whichever of a solver, a generator, a difficulty meter and an adviser it has.
pub(crate) trait Analysis: Game + Sized {
    /// What can be chosen about the game's bot, such as its strength. The default is the usual bot.
    type BotOptions: FromOptions + Default;

    /// How long a bot plays, unless the user chooses.
    const STEP_LIMIT: StepLimit = StepLimit::TURN_BASED;
    /// Whether the game itself has random events, so that the seed given for a bot also seeds the
    /// game.
    const HAS_CHANCE: bool = false;
    /// [`AnySolver::OF_GAME`], if the game is [`Solvable`].
    const SOLVER: Option<AnySolver<Self>> = None;
    /// The game's generator of levels.
    const GENERATOR: Option<Generator<Self>> = None;
    /// The game's measure of how hard a level is.
    const DIFFICULTY_METER: Option<DifficultyMeter<Self>> = None;
    /// [`Simulation::OF_GAME`], if the game is [`Simulated`].
    const SIMULATION: Option<Simulation<Self>> = None;
    /// The game's advice on how to change a level.
    const ADVISER: Option<Adviser<Self>> = None;

    /// Returns a bot that takes over a game at this state.
    fn bot(start: &Self::State, setup: &BotSetup<Self::BotOptions>) -> Bot<Self>;

    /// Returns the inputs of a short game that shows a level off.
    fn demonstration(start: &Self::State, job: &Job) -> Vec<Self::Input>;

    /// Returns a level's goal, and its par: the steps that earn the best medal. It must be quick.
    fn target(_level: &Self::Level) -> Target {
        Target::default()
    }

    /// Finds whether a level without errors can be won, and rates it. `start` is its first state.
    /// It gives up soon after the job is cancelled.
    fn assess(level: &Self::Level, _start: &Self::State, job: &Job) -> Assessment {
        let simulated = Self::SIMULATION.and_then(|simulation| (simulation.assess)(level, job));
        simulated.unwrap_or_else(|| {
            Assessment::new(Winnability::Unknown, message!("analysis-cannot-tell"))
        })
    }

    /// Finds only whether a level without errors can be won, which may take less work than
    /// [`Self::assess`]. It returns `None` if that is up to a rival, so that no level need ensure
    /// it.
    fn look_for_win(level: &Self::Level, start: &Self::State, job: &Job) -> Option<Assessment> {
        match Self::SIMULATION {
            Some(simulation) => (simulation.look_for_win)(level, job),
            None => Some(Self::assess(level, start, job)),
        }
    }
}

/// Returns the warning that the bots never win a level, if its game is [`Simulated`] and they do
/// not. The answer means nothing if the job is cancelled.
pub(crate) fn never_won_warning<G: Analysis>(level: &G::Level, job: &Job) -> Option<Problem> {
    G::SIMULATION?;
    let start = G::start(level, Setup::default()).ok()?;
    never_won_warning_in::<G>(&G::look_for_win(level, &start, job)?)
}

/// Returns the same warning for a level that has been assessed already.
pub(crate) fn never_won_warning_in<G: Analysis>(assessment: &Assessment) -> Option<Problem> {
    let is_never_won = G::SIMULATION.is_some() && assessment.winnability == Winnability::Unknown;
    is_never_won.then(|| Problem::warning("bot-never-wins", &assessment.verdict, Place::Level))
}
