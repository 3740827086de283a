//! The bots, the solver and the generator, as the commands and the window ask for them.

mod difficulty;
mod generating;
mod skill;
mod verdict;

use super::{Bot, Budget, Skill, Solution};
use crate::{
    analysis::{
        self, Analysis, AnySolver, BotSetup, DifficultyMeter, Generator, Solvable, StepLimit,
        Verdict,
    },
    engine::{Job, Rng},
    games::exorcism::rules::{Exorcism, Input, State},
};

impl Analysis for Exorcism {
    type BotOptions = Skill;

    const STEP_LIMIT: StepLimit = StepLimit { steps: Bot::STEP_LIMIT, ..StepLimit::TURN_BASED };
    const SOLVER: Option<AnySolver<Self>> = Some(AnySolver::OF_GAME);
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

    /// One bot plays for every player.
    fn bot(_: &State, setup: &BotSetup<Skill>) -> analysis::Bot<Self> {
        let mut bot = Bot::new(setup.options, Rng::stream(setup.seed, 0));
        Box::new(move |state| bot.choose(state))
    }

    /// Returns the inputs of the shortest win, or else waits for one cycle of the first ghost.
    fn demonstration(start: &State, job: &Job) -> Vec<Input> {
        match Self::solve(start, &(), job) {
            Solution::Solved { inputs, .. } => inputs,
            _ => vec![Input::WAIT; start.tape(0).period()],
        }
    }
}

impl Solvable for Exorcism {
    type Query = ();
    type Solution = Solution;

    const FINDS: &'static str = "the shortest way to end a round of Exorcism";

    fn solve(state: &State, (): &(), job: &Job) -> Solution {
        state.solve_within(Budget::FULL.until(job))
    }

    fn verdict(state: &State, solution: &Solution) -> Verdict {
        verdict::describe(state, solution)
    }
}
