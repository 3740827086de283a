//! The bots' search, which looks a fixed number of steps ahead, so that its cost does not depend on
//! how far away the ghost is.

use super::{
    Budget,
    search::{Search, SearchResult},
    threats::Threats,
};
use crate::{
    games::exorcism::rules::{Action, State},
    grid::{Cell, Pose},
};

/// The best that a player can do within some number of steps.
pub(crate) enum Outlook {
    /// This route ends the round.
    Wins(Vec<Action>),
    /// These actions keep the player alive for all those steps. `distance` is what the caller's
    /// function gives for the cell where they end.
    Survives { route: Vec<Action>, distance: u32 },
    /// Every route gets the player shot.
    Doomed,
}

/// Searches `horizon` steps ahead for a player in the pose `from`, dodging every ghost.
///
/// The route wins if it can, or else ends on the cell for which `distance` is least.
pub(crate) fn look_ahead(
    state: &State,
    from: Pose,
    horizon: usize,
    distance: impl Fn(Cell) -> u32,
) -> Outlook {
    let threats = Threats::all(state);
    let mut budget = Budget::FULL;
    let mut search = Search::new(state, from, &threats, &mut budget);
    if let SearchResult::Route(route) = search.run(horizon + 1) {
        return Outlook::Wins(route);
    }
    let Some(end) = search.poses().min_by_key(|pose| distance(pose.at)) else {
        return Outlook::Doomed;
    };
    Outlook::Survives { route: search.into_route_to(end), distance: distance(end.at) }
}
