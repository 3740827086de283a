//! The bots, the solver and the generator, as the commands and the window ask for them.

mod difficulty;
mod generating;
mod skill;
mod verdict;

use super::{Bot, Budget, Solution};
use crate::{
    analysis::{
        self, Analysis, BotSetup, CommandLineOption, DifficultyMeter, Generator, Solvable, Solver,
        StepLimit,
    },
    engine::{Job, Rng},
    games::exorcism::rules::{Exorcism, Input, State},
};

impl Analysis for Exorcism {
    const STEP_LIMIT: StepLimit = StepLimit { steps: Bot::STEP_LIMIT, ..StepLimit::TURN_BASED };
    const SOLVER: Option<Solver<Self>> = Some(Solver {
        finds: "the shortest way to end a round of Exorcism",
        options: Vec::new,
        refuses_moves: None,
        solve: verdict::solve,
    });
    const GENERATOR: Option<Generator<Self>> = Some(Generator {
        makes: "a new Exorcism level that is connected and can be won",
        options: generating::options,
        generate: generating::generate,
    });
    const DIFFICULTY_METER: Option<DifficultyMeter<Self>> = Some(DifficultyMeter {
        title: "Exorcism",
        options: difficulty::options,
        measure: difficulty::measure,
    });

    fn bot_options() -> Vec<CommandLineOption> {
        skill::options()
    }

    /// One bot plays for every player.
    fn bot(_: &State, setup: &BotSetup) -> analysis::Bot<Self> {
        let mut bot = Bot::new(skill::chosen(&setup.options), Rng::stream(setup.seed, 0));
        Box::new(move |state| bot.choose(state))
    }

    /// It shows the shortest win, or else one cycle of the ghost.
    fn demonstration(start: &State, job: &Job) -> Vec<Input> {
        match Exorcism::solve(start, job) {
            Solution::Solved { inputs, .. } => inputs,
            _ => vec![Input::WAIT; start.tape(0).period()],
        }
    }
}

impl Solvable for Exorcism {
    type Solution = Solution;

    fn solve(state: &State, job: &Job) -> Solution {
        state.solve_within(Budget::FULL.until(job))
    }
}
