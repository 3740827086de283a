//! What the simulated verdict needs to know of Blocks.

use super::amateur::Amateur;
use crate::{
    analysis::{Bot, Reserve, Simulated, Skill, Spot},
    games::blocks::rules::{
        Blocks, Ending, Event, Goal, Level, State, VISIBLE_ROWS,
        puzzle::{SearchResult, solve},
    },
    language::Phrase,
};

/// The row, from 0 at the bottom, from which a piece that locks there counts as a setback.
const DANGER_ROW: i32 = 14;

impl Simulated for Blocks {
    fn bot_maker(start: &State) -> impl Fn(Skill, u64) -> Bot<Self> + Send + Sync {
        let plan = match solve(start) {
            Some(SearchResult::Solved(plan)) => Some(plan),
            Some(SearchResult::Impossible | SearchResult::Unknown) | None => None,
        };
        move |skill, seed| {
            let mut amateur = Amateur::new(skill, seed, plan.clone(), start);
            Box::new(move |state| amateur.choose(state))
        }
    }

    fn is_endless(level: &Level) -> bool {
        level.goal == Goal::Endless
    }

    /// Returns the rows that are free above the stack of fallen pieces.
    fn reserve(state: &State) -> Option<Reserve> {
        let amount = (VISIBLE_ROWS - state.stack.height()).max(0) as u32;
        Some(Reserve { amount, unit: phrase!("blocks-reserve") })
    }

    /// Every game is lost in the same place, so only its time says anything.
    fn spot(_: &State) -> Spot {
        Spot::default()
    }

    fn is_setback(event: &Event) -> bool {
        let Event::Locked { piece, .. } = event else { return false };
        piece.cells().iter().any(|cell| cell.y >= DANGER_ROW)
    }

    fn cause_of_loss(state: &State) -> Phrase {
        if state.ending() == Some(Ending::OutOfPieces) {
            phrase!("blocks-runs-out-of-pieces")
        } else {
            phrase!("blocks-tops-out")
        }
    }
}
