//! The fewest steps that end a round.
//!
//! Letting the player kill any ordinary ghost makes the search exponential in their number, yet
//! few of them ever matter. So the solver begins with the special ghost alone, plays the route that
//! it finds on the real game, and adds whichever ghost shot the player. Leaving ghosts out only
//! makes a round easier, so a route that survives is a shortest one, and finding no route proves
//! that there is none.
//!
//! The special ghost is the newest one, whose death ends the round. All the others are ordinary. A
//! search's *threats* are the ordinary ghosts that it takes into account.

use super::{
    Budget,
    search::{Search, SearchResult},
    threats::Threats,
};
use crate::{
    games::exorcism::rules::{Action, Input, State},
    grid::Pose,
    language::Phrase,
};

/// [`dodging_route`] may use one part in this many of a player's remaining budget.
const DODGING_SHARES: usize = 3;

/// The answer of [`State::solve`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Solution {
    /// There is a way to end the round.
    #[non_exhaustive]
    Solved {
        /// The input for each step. The last is the killing shot.
        inputs: Vec<Input>,
        /// Whether it is proved that no way is shorter.
        optimal: bool,
    },
    /// It is proved that there is no way to end the round.
    Impossible,
    /// The search reached its limit of work or memory before it had an answer.
    Unknown,
}

impl Solution {
    /// The reason to give for an impossible round, when no more is known.
    pub(crate) const NO_WAY: Phrase = phrase!("exorcism-cause-no-way");
}

impl State {
    /// Finds the fewest steps in which one player ends the round while the others stand still.
    ///
    /// It gives up after a fixed amount of work, so the answer is the same on every machine.
    pub fn solve(&self) -> Solution {
        self.solve_within(Budget::FULL)
    }

    /// Solves the round as [`Self::solve`] does, sharing `budget` among the living players.
    pub(crate) fn solve_within(&self, mut budget: Budget<'_>) -> Solution {
        self.solve_below(usize::MAX, &mut budget)
    }

    /// Looks for the shortest win of fewer than `limit` steps, and spends the work that this takes.
    /// [`Solution::Impossible`] then means that no win is that short.
    pub(super) fn solve_below(&self, limit: usize, budget: &mut Budget<'_>) -> Solution {
        if self.is_over() {
            return Solution::Impossible;
        }
        let living: Vec<(usize, Pose)> = self.living_players().collect();
        let mut best: Option<Vec<Input>> = None;
        let mut lower_bound = usize::MAX;
        for (turn, &(player, pose)) in living.iter().enumerate() {
            let limit = best.as_ref().map_or(limit, Vec::len);
            let players_left = living.len() - turn;
            let attempt =
                budget.lend(players_left, |share| solve_for(self, player, pose, limit, share));
            lower_bound = lower_bound.min(attempt.lower_bound);
            if let Some(route) = attempt.route {
                best = Some(route.into_iter().map(|action| Input::new(player, action)).collect());
            }
        }
        match best {
            Some(inputs) => Solution::Solved { optimal: inputs.len() <= lower_bound, inputs },
            None if lower_bound >= limit => Solution::Impossible,
            None => Solution::Unknown,
        }
    }

    /// Returns whether it is proved that nobody can win this round without first killing an
    /// ordinary ghost.
    pub(crate) fn needs_an_ordinary_kill(&self, mut budget: Budget<'_>) -> bool {
        let threats = Threats::all(self);
        self.living_players().all(|(_, pose)| {
            let result = Search::new(self, pose, &threats, &mut budget).run(usize::MAX);
            matches!(result, SearchResult::NoRoute { .. })
        })
    }
}

/// What is known about one player's ways to end the round.
pub(super) struct Attempt {
    /// The shortest route that was found to work in the real game.
    pub route: Option<Vec<Action>>,
    /// A number of steps that no route is shorter than. If it is proved that none is below the
    /// search's limit, it is that limit, so `usize::MAX` means that no route exists.
    pub lower_bound: usize,
    /// The step of the round by which the player is shot whatever they do, if that was found.
    pub all_shot_at: Option<usize>,
}

/// Looks for the shortest route of fewer than `limit` steps for `player`, who is in `pose`.
pub(super) fn solve_for(
    state: &State,
    player: usize,
    pose: Pose,
    mut limit: usize,
    budget: &mut Budget<'_>,
) -> Attempt {
    let mut known = Attempt { route: None, lower_bound: 1, all_shot_at: None };
    let mut threats = Threats::NONE;
    while known.lower_bound < limit && threats.ghosts.len() <= Threats::MAX_KILLABLE {
        let route = match Search::new(state, pose, &threats, budget).run(limit) {
            SearchResult::Route(route) => route,
            SearchResult::NoRoute { all_shot_at } => {
                return Attempt { lower_bound: limit, all_shot_at, ..known };
            }
            SearchResult::GaveUp => break,
        };
        known.lower_bound = route.len();
        let Some(shooter) = first_shooter(state, player, &route, budget) else {
            return Attempt { route: Some(route), ..known };
        };
        // Dodging every ghost is quick to search. Its route bounds the searches that follow, and
        // is the answer if they give up.
        if threats.ghosts.is_empty()
            && let Some(route) = dodging_route(state, pose, limit, budget)
        {
            limit = route.len();
            known.route = Some(route);
        }
        threats.ghosts.push(shooter);
    }
    known
}

/// Looks for a route of fewer than `limit` steps that does not rely on killing an ordinary ghost.
fn dodging_route(
    state: &State,
    from: Pose,
    limit: usize,
    budget: &mut Budget<'_>,
) -> Option<Vec<Action>> {
    let threats = Threats::all(state);
    let search = |share: &mut Budget<'_>| Search::new(state, from, &threats, share).run(limit);
    match budget.lend(DODGING_SHARES, search) {
        SearchResult::Route(route) => Some(route),
        SearchResult::NoRoute { .. } | SearchResult::GaveUp => None,
    }
}

/// Plays a route in the real game, and returns the ghost that kills the player, if one does.
fn first_shooter(
    state: &State,
    player: usize,
    route: &[Action],
    budget: &mut Budget<'_>,
) -> Option<usize> {
    if state.special_ghost() == 0 {
        // The only ghost is the special one, which every search knows of.
        return None;
    }
    budget.spend(route.len());
    let mut state = state.clone();
    for &action in route {
        if state.step(Input::new(player, action)).is_ok()
            && let Some(death) = state.death(player)
        {
            return Some(death.by);
        }
    }
    None
}
