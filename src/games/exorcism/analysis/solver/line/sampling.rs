//! A few different wins of one round, drawn at random.

use super::{corridor::Corridor, reach::Reach, walk::Walk};
use crate::games::exorcism::{
    analysis::{Budget, solver::floor::Floor},
    rules::{Input, State},
};

/// The number of routes that are drawn for each player.
const DRAWS: u64 = 8;
/// The budget for all of them.
const BUDGET: Budget<'static> = Budget::of(1_000_000);

/// Returns some routes that win the round from `state` in exactly `length` steps. Some may be the
/// same, and in a large room the budget may run out before any is found.
pub(crate) fn routes_of_length(state: &State, length: usize) -> Vec<Vec<Input>> {
    let floor = Floor::new(state.room());
    let mut budget = BUDGET;
    let mut routes = Vec::new();
    for (player, pose) in state.living_players() {
        let mut reach = Reach::in_this_round(state, &floor, pose);
        let Ok(Some(corridor)) = Corridor::new(state, &floor, &mut reach, length, &mut budget)
        else {
            continue;
        };
        let mut walk = Walk::new(&floor, state, player, corridor, None);
        for seed in 0..DRAWS {
            walk.restart_at_random(seed);
            routes.extend(walk.next_win(&mut budget).ok().flatten().map(|win| win.route));
        }
    }
    routes
}
