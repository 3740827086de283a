//! The bot and the solver, as the commands and the window ask for them.

use serde_json::json;

use super::{Finding, Memory, Query, Solution, Strength};
use crate::{
    analysis::{
        Analysis, AnySolver, Assessment, Bot, BotSetup, FromOptions, OptionValues, Solvable,
        Verdict, Winnability, played_by,
    },
    engine::{Job, Rng},
    games::four::rules::{Column, Four, Level, State},
    language::Phrase,
};

/// The number of positions that the default bot may search for each move. The limit is not a time,
/// so that the same seed always gives the same game.
const BOT_NODES: u64 = 1_000_000;
/// The size of the table of positions that `solve` uses.
const SOLVE_TABLE_MEGABYTES: usize = 128;

/// How a bot plays. The default is the strongest.
pub(crate) struct BotOptions {
    strength: Strength,
}

impl Default for BotOptions {
    fn default() -> Self {
        Self { strength: Strength::Master }
    }
}

impl FromOptions for BotOptions {
    fn from_options(_: &OptionValues) -> Self {
        Self::default()
    }
}

impl Analysis for Four {
    type BotOptions = BotOptions;

    const SOLVER: Option<AnySolver<Self>> = Some(AnySolver::OF_GAME);

    fn bot(_: &State, setup: &BotSetup<BotOptions>) -> Bot<Self> {
        let mut rng = Rng::new(setup.seed);
        let strength = setup.options.strength;
        Box::new(move |state| strength.choose_repeatably(state, &mut rng, BOT_NODES))
    }

    fn demonstration(start: &State, _: &Job) -> Vec<Column> {
        let options = BotOptions { strength: Strength::Strong };
        let bot = Self::bot(start, &BotSetup { options, ..BotSetup::default() });
        // The steps need no limit, since the board fills up.
        played_by::<Self>(start, usize::MAX, bot)
    }

    /// A win is up to the rivals, unless the board has no room for a line.
    fn look_for_win(level: &Level, _: &State, _: &Job) -> Option<Assessment> {
        let warning = level.check().into_iter().find(|problem| problem.code == "unwinnable")?;
        Some(Assessment::new(Winnability::Unwinnable, warning.message))
    }
}

impl FromOptions for Query {
    fn from_options(_: &OptionValues) -> Self {
        Self::ExactScore
    }
}

impl Solvable for Four {
    type Query = Query;
    type Solution = Solution;

    const FINDS: Phrase = phrase!("four-finds");

    fn solve(state: &State, query: &Query, job: &Job) -> Solution {
        query.answer(state, &Memory::new(SOLVE_TABLE_MEGABYTES), job)
    }

    fn verdict(state: &State, solution: &Solution) -> Verdict {
        let (score, best) = match solution.finding {
            Finding::Score { score, best } => (Some(score), best.map(Column::number)),
            Finding::Sign(_) | Finding::Unknown => (None, None),
        };
        let text = match (score, best) {
            (Some(score), Some(best)) => {
                tr!(
                    "four-solved-with-column",
                    forecast = state.forecast(score),
                    score,
                    column = best
                )
            }
            (Some(score), None) => tr!("four-solved", forecast = state.forecast(score), score),
            (None, _) if state.players() > 2 => tr!("four-unsolved-three").into(),
            (None, _) => tr!("four-unsolved-budget", count = solution.budget),
        };
        let result = if score.is_some() { "solved" } else { "unknown" };
        let json = json!({
            "result": result, "score": score, "best": best, "nodes": solution.nodes, "message": text,
        });
        Verdict { is_solved: score.is_some(), text, json }
    }
}
