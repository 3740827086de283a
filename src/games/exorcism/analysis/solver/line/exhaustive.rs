//! The search through every line that could be shorter than the best one known, which proves that
//! the best is the shortest.
//!
//! It goes depth first, with a stack of *open* rounds whose routes are being tried, the shortest
//! first. A [`Walk`] yields one player's routes of one length, and `bounds` gives the fewest steps
//! that each round could take. Each route becomes a ghost that replays it in the later rounds.

use super::{
    best::LineSearch,
    chain::Line,
    reach::GaveUp,
    routes::Routes,
    walk::{Walk, Win},
};
use crate::games::exorcism::{
    analysis::{Budget, Solution},
    rules::{Placement, State},
};

/// The most rounds that this search is tried for, since each open round holds memory.
const MAX_PROVED_ROUNDS: usize = 12;

/// A round of the line that is being built, with the routes through it that are still to be tried.
struct OpenRound<'a> {
    /// The rounds before it.
    before: Line,
    /// The step of the round at which its routes begin.
    first_step: usize,
    /// The source of each living player's routes.
    players: Vec<Routes<'a>>,
    /// The number of walks that have been begun or skipped. There is one for each player at the
    /// shortest length, then one for each at the next length, and so on.
    begun: usize,
    /// The walk whose routes are being tried, or `None` between walks.
    walk: Option<Walk<'a>>,
    /// The number of opening steps of that walk's routes that can affect a later round. Of routes
    /// that share those steps, only one is tried.
    visible_steps: usize,
}

impl<'a> LineSearch<'a> {
    /// Tries every line of fewer than `ceiling` steps that might beat the best, and keeps any that
    /// does. There must be at least two rounds. Fails if it could not try them all.
    pub(super) fn try_every_line(
        &mut self,
        ceiling: usize,
        budget: &mut Budget<'_>,
    ) -> Result<(), GaveUp> {
        if self.rounds > MAX_PROVED_ROUNDS {
            return Err(GaveUp);
        }
        let mut open = vec![self.open_round(self.start, Line::default())];
        while let Some(round) = open.last_mut() {
            let limit = ceiling.min(self.steps_to_beat());
            let Some(Win { route, next_round }) = self.next_win(round, limit, budget)? else {
                open.pop();
                continue;
            };
            let line = round.before.followed_by(&route);
            if line.rounds() + 1 < self.rounds {
                open.push(self.open_round(&next_round, line));
                continue;
            }
            budget.spend(Self::SOLVE_WORK);
            match next_round.solve_below(limit.saturating_sub(line.steps()), budget) {
                Solution::Solved { inputs, optimal } => {
                    self.offer(line.followed_by(&inputs));
                    if !optimal {
                        return Err(GaveUp);
                    }
                }
                Solution::Impossible => {}
                Solution::Unknown => return Err(GaveUp),
            }
        }
        Ok(())
    }

    /// Opens the round that is being played in `state`, which the line `before` led to.
    fn open_round(&self, state: &State, before: Line) -> OpenRound<'a> {
        let players = Routes::of_players(state, self.floor);
        let first_step = state.steps();
        OpenRound { before, first_step, players, begun: 0, walk: None, visible_steps: 0 }
    }

    /// Returns a round's next route that might be part of a line of fewer than `limit` steps, or
    /// `None` once there are no more.
    fn next_win(
        &self,
        round: &mut OpenRound<'a>,
        limit: usize,
        budget: &mut Budget<'_>,
    ) -> Result<Option<Win>, GaveUp> {
        let index = round.before.rounds();
        // This round and the next must be done within these steps.
        let allowed =
            limit.saturating_sub(1 + round.before.steps() + self.bounds.sum_from(index + 2));
        loop {
            if let Some(walk) = &mut round.walk
                && let Some(win) = walk.next_win(budget)?
            {
                walk.skip_routes_sharing(round.visible_steps);
                return Ok(Some(win));
            }
            round.walk = None;
            let length = self.bounds.of_round(index) + round.begun / round.players.len();
            let next_steps = allowed.saturating_sub(length);
            if next_steps < self.bounds.of_round(index + 1) {
                return Ok(None);
            }
            let player = round.begun % round.players.len();
            round.begun += 1;
            let routes = &mut round.players[player];
            if let Some(corridor) = routes.corridor(length, budget)?
                && let Some(soonest) = routes.soonest_next_win(&corridor, next_steps, budget)?
            {
                round.walk = Some(routes.walk(corridor, next_steps, budget)?);
                let spare = next_steps - soonest;
                let longest = next_steps.max(self.bounds.greatest_from(index + 2) + spare);
                round.visible_steps = self.visible_steps(longest, round.first_step);
            }
        }
    }

    /// Returns how many steps of a route that begins at `first_step` its ghost replays in a round
    /// of at most `longest` steps. The rest of the route cannot matter.
    fn visible_steps(&self, longest: usize, first_step: usize) -> usize {
        if self.start.level().placement == Placement::Safest {
            // The spawns depend on every shot, however late.
            return usize::MAX;
        }
        // The ghosts do not act in the step of the killing shot.
        (longest - 1).saturating_sub(first_step)
    }
}
