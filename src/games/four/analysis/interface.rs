//! The bot and the solver, as the commands and the window ask for them.

use serde_json::json;

use super::{Solver, Strength, choose};
use crate::{
    analysis::{self, Analysis, Bot, BotSetup, OptionValues, Verdict, played_by},
    engine::{Job, Rng, wording::pluralise},
    games::four::rules::{Column, Four, State},
};

/// The positions that the bot may search for each move. It counts those and not time, so that a
/// seed repeats.
const BOT_NODES: u64 = 1_000_000;
/// The cells of the standard board of 7 × 6.
const STANDARD_CELLS: usize = 42;
/// The positions that the solver may search: enough for the empty standard board.
const SOLVER_NODES: u64 = 2_000_000_000;
/// The same for a larger board, which is seldom solved at all and so is given up sooner.
const SOLVER_NODES_IF_LARGE: u64 = 100_000_000;
/// The size of the solver's table of positions.
const TABLE_MEGABYTES: usize = 128;

impl Analysis for Four {
    const SOLVER: Option<analysis::Solver<Self>> = Some(analysis::Solver {
        finds: "who wins at Four in a Row",
        options: Vec::new,
        refuses_moves: None,
        solve,
    });

    fn bot(_: &State, setup: &BotSetup) -> Bot<Self> {
        let mut rng = Rng::new(setup.seed);
        Box::new(move |state| choose(state, Strength::Master, &mut rng, &|nodes| nodes > BOT_NODES))
    }

    fn demonstration(start: &State, _: &Job) -> Vec<Column> {
        let mut rng = Rng::new(BotSetup::DEFAULT_SEED);
        played_by::<Self>(start, usize::MAX, |state| {
            choose(state, Strength::Strong, &mut rng, &|_| true)
        })
    }
}

/// Finds who wins with best play, and the best column.
fn solve(state: &State, _: &OptionValues, job: &Job) -> Verdict {
    let is_large = state.board().room_left() > STANDARD_CELLS;
    let budget = if is_large { SOLVER_NODES_IF_LARGE } else { SOLVER_NODES };
    let gives_up = |nodes| nodes > budget || job.is_cancelled();
    let mut solver = Solver::new(TABLE_MEGABYTES, &gives_up);
    let score = solver.score(state);
    let nodes = solver.nodes;
    let best = score.and_then(|_| solver.best(state)?.column).map(Column::number);
    let text = match (score, best) {
        (Some(score), Some(best)) => {
            format!("{} (score {score}). Column {best} is best", state.forecast(score))
        }
        (Some(score), None) => format!("{} (score {score})", state.forecast(score)),
        (None, _) if state.players() > 2 => "A game of three players has no exact value".into(),
        (None, _) => format!(
            "It is not known who wins: the search used up its budget of {}",
            pluralise(budget as usize, "position")
        ),
    };
    let result = if score.is_some() { "solved" } else { "unknown" };
    let json =
        json!({"result": result, "score": score, "best": best, "nodes": nodes, "message": text});
    Verdict { is_solved: score.is_some(), text, json }
}
