//! The bot and the solver, as the commands and the window ask for them.

use serde_json::json;

use super::{Finding, Query, Solution, Strength, bot::choose};
use crate::{
    analysis::{
        Analysis, AnySolver, Assessment, Bot, BotSetup, FromOptions, OptionValues, Solvable,
        Verdict, Winnability, played_by,
    },
    engine::{Job, Rng, wording::pluralise},
    games::four::rules::{Column, Four, Level, State},
};
use std::sync::Arc;

/// The number of positions that the default bot may search for each move. The limit is not a time,
/// so that the same seed always gives the same game.
const BOT_NODES: u64 = 1_000_000;

/// How a bot plays. The default is the strongest, with a budget of [`BOT_NODES`].
pub(crate) struct BotOptions {
    pub strength: Strength,
    /// Returns whether the solver, which only the strongest bot uses, must stop. It is given the
    /// number of positions searched for this move so far.
    pub gives_up: Arc<dyn Fn(u64) -> bool + Send + Sync>,
}

impl Default for BotOptions {
    fn default() -> Self {
        Self { strength: Strength::Master, gives_up: Arc::new(|nodes| nodes > BOT_NODES) }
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
        let gives_up = Arc::clone(&setup.options.gives_up);
        Box::new(move |state| choose(state, strength, &mut rng, &*gives_up))
    }

    fn demonstration(start: &State, _: &Job) -> Vec<Column> {
        let options = BotOptions { strength: Strength::Strong, ..BotOptions::default() };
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

    const FINDS: &'static str = "who wins at Four in a Row";

    fn solve(state: &State, query: &Query, job: &Job) -> Solution {
        query.answer(state, job)
    }

    fn verdict(state: &State, solution: &Solution) -> Verdict {
        let (score, best) = match solution.finding {
            Finding::Score { score, best } => (Some(score), best.map(Column::number)),
            Finding::Sign(_) | Finding::Unknown => (None, None),
        };
        let text = match (score, best) {
            (Some(score), Some(best)) => {
                format!("{} (score {score}). Column {best} is best", state.forecast(score))
            }
            (Some(score), None) => format!("{} (score {score})", state.forecast(score)),
            (None, _) if state.players() > 2 => "A game of three players has no exact value".into(),
            (None, _) => format!(
                "It is not known who wins: the search used up its budget of {}",
                pluralise(solution.budget as usize, "position")
            ),
        };
        let result = if score.is_some() { "solved" } else { "unknown" };
        let json = json!({
            "result": result, "score": score, "best": best, "nodes": solution.nodes, "message": text,
        });
        Verdict { is_solved: score.is_some(), text, json }
    }
}
