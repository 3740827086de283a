//! A short search, whose cost does not depend on how far away the ghost is.

use super::{
    Budget,
    search::{Found, Search, Threats},
};
use crate::{
    games::exorcism::rules::{Action, State},
    grid::{Cell, Pose},
};

pub(crate) enum Outlook {
    Wins(Vec<Action>),
    /// A way to live to the horizon, and how far from the goal it ends.
    Survives(Vec<Action>, u32),
    Doomed,
}

/// Dodges every ghost for `horizon` steps. It wins if it can, or else ends where `distance` is least.
pub(crate) fn look_ahead(
    state: &State,
    from: Pose,
    horizon: usize,
    distance: impl Fn(Cell) -> u32,
) -> Outlook {
    let (threats, mut budget) = (Threats::all(state), Budget::FULL);
    let mut search = Search::new(state, from, &threats, &mut budget);
    if let Found::Route(route) = search.run(horizon + 1) {
        return Outlook::Wins(route);
    }
    match search.poses().min_by_key(|pose| distance(pose.at)) {
        Some(end) => Outlook::Survives(search.route_to(0, end), distance(end.at)),
        None => Outlook::Doomed,
    }
}
