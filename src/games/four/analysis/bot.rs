//! Computer players at four strengths, for two players or three.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{BestMove, Solver, lookahead::Lookahead};
use crate::{
    engine::Rng,
    games::four::rules::{Column, State},
    language::Phrase,
};

/// The size of a master's table of positions, in a game that must repeat.
const TABLE_MEGABYTES: usize = 32;

/// How well a bot plays, from the weakest up. The settings file stores the variants' names.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, VariantArray,
)]
pub(crate) enum Strength {
    Novice,
    Casual,
    Strong,
    Master,
}

/// The limits on a bot's judgement.
struct Skill {
    /// The number of moves that it looks ahead, its own included.
    depth: usize,
    /// A random number below this is added to the value that [`Lookahead`] gives each move.
    noise: usize,
}

impl Strength {
    /// Returns the name of the bot that plays at this strength. Its games are stored under the
    /// English.
    pub fn bot_name(self) -> Phrase {
        match self {
            Self::Novice => phrase!("four-stored-bot-novice"),
            Self::Casual => phrase!("four-stored-bot-casual"),
            Self::Strong => phrase!("four-stored-bot-strong"),
            Self::Master => phrase!("four-stored-bot-master"),
        }
    }

    /// Returns how far it looks ahead and how much it errs, in a game of this many players.
    fn skill(self, players: usize) -> Skill {
        match (self, players) {
            (Self::Novice, _) => Skill { depth: 1, noise: 400 },
            (Self::Casual, 2) => Skill { depth: 2, noise: 120 },
            (Self::Casual, _) => Skill { depth: 3, noise: 400 },
            (Self::Strong, 2) => Skill { depth: 4, noise: 10 },
            (Self::Strong, _) => Skill { depth: 3, noise: 10 },
            (Self::Master, 2) => Skill { depth: 8, noise: 2 },
            (Self::Master, _) => Skill { depth: 6, noise: 2 },
        }
    }

    /// Returns its move in a game that is not over.
    ///
    /// A master plays the solver's move, and looks ahead like the others only if the solver gives
    /// up.
    pub fn choose(self, state: &State, rng: &mut Rng, solver: &mut Solver<'_>) -> Column {
        if self == Self::Master
            && let Some(BestMove { column: Some(column), .. }) = solver.best(state)
        {
            return column;
        }
        let skill = self.skill(state.players());
        Lookahead::new(state)
            .value_moves(skill.depth)
            .max_by_key(|valued| valued.value + rng.below(skill.noise) as i32)
            .map_or(Column(0), |best| best.column)
    }

    /// Returns a move that depends only on the position and on `rng`. A master's solver starts
    /// from nothing, and gives up after visiting `solver_nodes` positions.
    pub(super) fn choose_repeatably(
        self,
        state: &State,
        rng: &mut Rng,
        solver_nodes: u64,
    ) -> Column {
        self.choose(state, rng, &mut Solver::new(TABLE_MEGABYTES, &|nodes| nodes > solver_nodes))
    }

    /// Plays a game with a bot of each strength in `seats`, in the players' order. Returns the
    /// winner, or `None` for a draw. A master's solver gives up after visiting `solver_nodes`
    /// positions for one move.
    #[cfg(any(test, feature = "bench"))]
    pub fn play_game(seats: &[Self], start: &State, seed: u64, solver_nodes: u64) -> Option<usize> {
        let mut state = start.clone();
        let mut rng = Rng::new(seed);
        while !state.is_over() {
            let column = seats[state.turn()].choose_repeatably(&state, &mut rng, solver_nodes);
            state.step(column).ok()?;
        }
        state.winner()
    }
}
