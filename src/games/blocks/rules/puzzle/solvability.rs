//! Whether a puzzle can be won, and the warning if it cannot.
//!
//! A *puzzle* is a level with a goal and only a few pieces.

use super::{
    player::Player,
    search::{Plan, SearchResult, solve},
};
use crate::{
    engine::{Place, Problem},
    games::blocks::rules::{level::Level, state::State},
};

/// The most steps for which a solution is played to see whether it works at the level's speed.
const TRIAL_STEPS: u32 = 6000;

/// Whether a puzzle can be won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Solvability {
    /// It can be won by placing this many pieces.
    Solved { pieces: usize },
    /// There is a solution, but at the level's speed the bot cannot play it.
    TooQuick,
    /// No way of placing the pieces meets the goal.
    Impossible,
    /// No solution was found, but there may be one.
    Unknown,
}

impl Solvability {
    /// Searches a level for a solution. Returns `None` if it is no puzzle, or has errors.
    pub fn of(level: &Level) -> Option<Self> {
        // A puzzle has no random pieces, so any seed will do.
        let start = State::new(level, 0).ok()?;
        let plan = match solve(&start)? {
            SearchResult::Solved(plan) => plan,
            SearchResult::Impossible => return Some(Self::Impossible),
            SearchResult::Unknown => return Some(Self::Unknown),
        };
        let pieces = plan.len();
        if level.speed > 0 && is_lost_in_play(start, plan) {
            return Some(Self::TooQuick);
        }
        Some(Self::Solved { pieces })
    }

    /// Returns the warning for the level's designer, if one is called for.
    pub fn problem(self) -> Option<Problem> {
        let (code, message) = match self {
            Self::Impossible => ("unwinnable", message!("blocks-unwinnable")),
            Self::TooQuick => ("too-quick", message!("blocks-too-quick")),
            Self::Solved { .. } | Self::Unknown => return None,
        };
        Some(Problem::warning(code, message, Place::Level))
    }
}

/// Plays a plan key by key while the pieces fall at the level's speed, and returns whether the game
/// is lost.
fn is_lost_in_play(mut state: State, plan: Plan) -> bool {
    let mut player = Player::default();
    player.follow(plan, &state);
    while state.ticks < TRIAL_STEPS {
        if state.step(player.choose(&state)).is_err() {
            break;
        }
    }
    state.ending().is_some() && !state.is_won()
}
