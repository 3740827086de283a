//! Exorcism's bots, solver and generator behind the [`Analysis`] and [`Solvable`] traits, through
//! which the command line and the window use them.

mod advice;
mod assessing;
mod difficulty;
mod generating;
mod query;
mod skill;
mod verdict;

pub(crate) use self::query::{Answer, Query};
use super::{Bot, Budget, LineQuery, Skill};
use crate::{
    analysis::{
        self, Adviser, Analysis, AnySolver, Assessment, BotSetup, DifficultyMeter, Generator,
        Solvable, StepLimit, Target, Verdict,
    },
    engine::{Job, Rng},
    games::exorcism::rules::{Exorcism, Input, Level, State},
    language::Phrase,
};

impl Analysis for Exorcism {
    type BotOptions = Skill;

    const STEP_LIMIT: StepLimit = StepLimit { steps: Bot::STEP_LIMIT, ..StepLimit::TURN_BASED };
    const SOLVER: Option<AnySolver<Self>> = Some(AnySolver::OF_GAME);
    const GENERATOR: Option<Generator<Self>> = Some(Generator {
        makes: phrase!("exorcism-makes"),
        options: generating::options,
        generate: generating::generate,
    });
    const DIFFICULTY_METER: Option<DifficultyMeter<Self>> = Some(DifficultyMeter {
        title: phrase!("exorcism-title"),
        options: difficulty::options,
        measure: |_, start, options, job| difficulty::measure(start, options, job),
    });
    const ADVISER: Option<Adviser<Self>> =
        Some(Adviser { what_if: advice::what_if, suggest: advice::suggest });

    /// Returns one bot, which chooses the inputs of all the players.
    fn bot(_: &State, setup: &BotSetup<Skill>) -> analysis::Bot<Self> {
        let mut bot = Bot::new(setup.options, Rng::stream(setup.seed, 0));
        Box::new(move |state| bot.choose(state))
    }

    /// Returns the inputs of the best line to the goal, or of the shortest win of an endless
    /// level's round 1. If there is no win, they are waits for one cycle of the first ghost.
    fn demonstration(start: &State, job: &Job) -> Vec<Input> {
        let (rounds, budget) = match start.rounds_left() {
            Some(rounds) => (rounds, Budget::QUICK),
            None => (1, Budget::FULL),
        };
        let inputs =
            LineQuery::best_of(rounds).solve(start, budget.until(job)).furthest_line().inputs();
        if inputs.is_empty() {
            vec![Input::WAIT; start.tape(start.special_ghost()).period()]
        } else {
            inputs
        }
    }

    fn target(level: &Level) -> Target {
        assessing::target(level)
    }

    fn assess(level: &Level, start: &State, job: &Job) -> Assessment {
        assessing::assess(level, start, job)
    }

    fn look_for_win(level: &Level, start: &State, job: &Job) -> Option<Assessment> {
        Some(assessing::look_for_win(level, start, job))
    }
}

impl Solvable for Exorcism {
    type Query = Query;
    type Solution = Answer;

    const FINDS: Phrase = phrase!("exorcism-finds");

    fn solve(state: &State, query: &Query, job: &Job) -> Answer {
        let budget = Budget::FULL.until(job);
        match *query {
            Query::ThisRound => Answer::ThisRound(state.solve_within(budget)),
            Query::Rounds(line) => Answer::Rounds(line, line.solve(state, budget)),
        }
    }

    fn verdict(state: &State, answer: &Answer) -> Verdict {
        match answer {
            Answer::ThisRound(solution) => verdict::describe(state, solution),
            Answer::Rounds(query, solution) => {
                verdict::describe_line(state, query.rounds, solution)
            }
        }
    }
}
