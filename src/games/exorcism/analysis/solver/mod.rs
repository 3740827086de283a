//! The fewest steps that end a round.
//!
//! Letting the player kill any ordinary ghost makes the search exponential in their number, yet
//! few of them ever matter. So it begins with the special ghost alone, plays the route that it
//! finds on the real game, and adds whichever ghost shot the player. Leaving ghosts out only makes
//! a round easier: a route that survives is a shortest one, and no route is a proof.

mod budget;
mod last_chance;
mod layer;
mod lookahead;
mod prospects;
mod search;
#[cfg(test)]
mod tests;
mod win_map;

pub(crate) use budget::Budget;
pub(crate) use last_chance::{LastChance, last_chance};
pub(super) use lookahead::{Outlook, look_ahead};
pub(crate) use prospects::{Prospect, Prospects, Start};
use search::{Found, Search, Threats};
pub(crate) use win_map::steps_to_win;

use crate::{
    games::exorcism::rules::{Action, Input, State},
    grid::Pose,
};

/// What [`State::solve`] found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Solution {
    /// There is a way to end the round.
    #[non_exhaustive]
    Solved {
        /// One for each step; the last is the killing shot.
        inputs: Vec<Input>,
        /// Whether it is proved that no way is shorter.
        optimal: bool,
    },
    /// It is proved that there is no way.
    Impossible,
    /// The budget ran out first.
    Unknown,
}

impl Solution {
    /// Why a round is impossible, when no more is known.
    pub(crate) const NO_WAY: &str = "no player can line up a shot and live to fire it";
}

/// What is known about one player's ways that are shorter than a limit.
struct Attempt {
    route: Option<Vec<Action>>,
    /// No way takes fewer steps than this.
    at_least: usize,
}

impl State {
    /// The fewest steps in which one player ends the round while the others stand still.
    ///
    /// It gives up after a fixed amount of work, so the answer is the same on every machine.
    pub fn solve(&self) -> Solution {
        self.solve_within(Budget::FULL)
    }

    pub(crate) fn solve_within(&self, mut budget: Budget<'_>) -> Solution {
        let living = self.players().enumerate().filter(|(_, player)| player.alive);
        let living: Vec<(usize, Pose)> =
            living.map(|(index, player)| (index, player.pose)).collect();
        let (mut best, mut at_least) = (None::<Vec<Input>>, usize::MAX);
        for (turn, &(player, pose)) in living.iter().enumerate() {
            let limit = best.as_ref().map_or(usize::MAX, Vec::len);
            let attempt = budget
                .lend(living.len() - turn, |budget| attempt(self, player, pose, limit, budget));
            at_least = at_least.min(attempt.at_least);
            let inputs = |route: Vec<Action>| {
                route.into_iter().map(|action| Input::new(player, action)).collect()
            };
            best = attempt.route.map(inputs).or(best);
        }
        match best {
            Some(inputs) => Solution::Solved { optimal: inputs.len() <= at_least, inputs },
            None if at_least == usize::MAX => Solution::Impossible,
            None => Solution::Unknown,
        }
    }
}

fn attempt(
    state: &State,
    player: usize,
    pose: Pose,
    mut limit: usize,
    budget: &mut Budget<'_>,
) -> Attempt {
    let mut known = Attempt { route: None, at_least: 1 };
    let mut threats = Threats::NONE;
    while known.at_least < limit && threats.ghosts.len() <= Threats::MOST_KILLABLE {
        let route = match Search::new(state, pose, &threats, budget).run(limit) {
            Found::Route(route) => route,
            Found::Nothing { .. } => return Attempt { at_least: limit, ..known },
            Found::GaveUp => break,
        };
        known.at_least = route.len();
        let Some(shooter) = first_shooter(state, player, &route, budget) else {
            return Attempt { route: Some(route), ..known };
        };
        if threats.ghosts.is_empty() {
            // Dodging every ghost is quick to search, bounds the rest, and is an answer if that gives up.
            let all = Threats::all(state);
            if let Found::Route(route) =
                budget.lend(3, |budget| Search::new(state, pose, &all, budget).run(limit))
            {
                limit = route.len();
                known.route = Some(route);
            }
        }
        threats.ghosts.push(shooter);
    }
    known
}

/// The ghost that kills the player on this route, if one does.
fn first_shooter(
    state: &State,
    player: usize,
    route: &[Action],
    budget: &mut Budget<'_>,
) -> Option<usize> {
    if state.round() == 1 {
        return None;
    }
    budget.spend(route.len());
    let mut state = state.clone();
    route.iter().find_map(|&action| {
        state.step(Input::new(player, action)).ok()?;
        Some(state.death(player)?.by)
    })
}
