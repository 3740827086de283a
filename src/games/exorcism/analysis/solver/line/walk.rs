//! A walk: a depth-first search that yields one player's winning routes of one length, by playing
//! them on the real game.
//!
//! A *depth* is the number of a route's steps that have been played. The walk stays within a
//! [`Corridor`], which holds the poses at each depth that can lead to the killing shot. It may also
//! have an [`Exposure`], which *marks* some cells at each depth. A route that passes through a
//! marked cell is *exposed*: the ghost that replays it might be shot early in the next round.
//!
//! It leaves out the actions that cannot help. A shot that kills nothing, or a move into a wall,
//! does no more for the player than a wait, and the shot would be a danger in later rounds. Only
//! under `Safest` placement are they kept, since there any shot can move a later spawn.

use std::collections::HashSet;

use super::{corridor::Corridor, pose_set::CellSet, reach::GaveUp};
use crate::{
    engine::Rng,
    games::exorcism::{
        analysis::{Budget, solver::floor::Floor},
        rules::{Action, Event, Input, Placement, State},
    },
    grid::Pose,
};

/// The work of copying a state and playing a step on it, beside one unit for each ghost.
const STEP_WORK: usize = 30;
/// The work of ending a round, beside a few units for each step of its route.
const ROUND_WORK: usize = 150;
/// The units of work for each step of a route that ends a round.
const WORK_PER_ROUTE_STEP: usize = 6;
/// The most dead ends that are remembered, which keeps their memory to a few megabytes.
const MAX_DEAD_ENDS: usize = 50_000;

/// The cells that a route must pass through for the next round to be won soon enough.
pub(super) struct Exposure {
    /// The marked cells at each depth. A route must be on one of them at some depth.
    pub marks: Vec<CellSet>,
    /// The part of the corridor from which one of them can still be reached.
    pub approach: Corridor,
}

/// A route, and the start of the round that follows it.
pub(super) struct Win {
    pub route: Vec<Input>,
    pub next_round: State,
}

/// All that decides how a route can go on from some point.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Situation {
    /// The number of the route's steps that have been played.
    depth: usize,
    pose: Pose,
    /// The indices of the ghosts that the route has killed on the way, sorted.
    killed: Vec<usize>,
    /// Whether the route has passed through a marked cell.
    is_exposed: bool,
}

/// A point of the route that is being built.
struct Node {
    state: State,
    situation: Situation,
    /// The actions to try from here.
    actions: [Action; 6],
    /// How many of them have been tried. The last of those leads to the next node.
    tried: usize,
    /// Whether some route has gone on from here to a win.
    has_won: bool,
}

/// A walk in progress.
pub(super) struct Walk<'a> {
    floor: &'a Floor,
    player: usize,
    corridor: Corridor,
    /// The cells that a route must pass through, or `None` if any route of the corridor will do.
    exposure: Option<Exposure>,
    /// The route so far, from its start.
    path: Vec<Node>,
    /// The situations from which every action has been tried without a win.
    dead_ends: HashSet<Situation>,
    /// The source of the order in which actions are tried, if it is to be random.
    rng: Option<Rng>,
}

impl<'a> Walk<'a> {
    /// Begins a walk through the routes that `player` can take from `state`.
    pub fn new(
        floor: &'a Floor,
        state: &State,
        player: usize,
        corridor: Corridor,
        exposure: Option<Exposure>,
    ) -> Self {
        let dead_ends = HashSet::new();
        let mut walk =
            Self { floor, player, corridor, exposure, path: Vec::new(), dead_ends, rng: None };
        if let Some(start) = state.players().nth(player) {
            let is_exposed = walk.is_marked(0, start.pose);
            walk.push(
                state.clone(),
                Situation { depth: 0, pose: start.pose, killed: Vec::new(), is_exposed },
            );
        }
        walk
    }

    /// Goes back to the start, and from now on tries the actions in a random order.
    pub fn restart_at_random(&mut self, seed: u64) {
        self.rng = Some(Rng::new(seed));
        self.path.truncate(1);
        if let Some(start) = self.path.pop() {
            self.push(start.state, start.situation);
        }
    }

    /// Skips the remaining routes whose first `steps` steps are those of the route last returned.
    pub fn skip_routes_sharing(&mut self, steps: usize) {
        self.path.truncate(steps);
    }

    /// Returns the next route that wins, or `None` once there are no more.
    pub fn next_win(&mut self, budget: &mut Budget<'_>) -> Result<Option<Win>, GaveUp> {
        while let Some(node) = self.path.last_mut() {
            if budget.is_spent() {
                return Err(GaveUp);
            }
            if node.situation.depth + 1 == self.corridor.length() {
                return Ok(self.finish(budget));
            }
            match node.actions.get(node.tried) {
                Some(&action) => {
                    node.tried += 1;
                    self.try_action(action, budget);
                }
                None => self.backtrack(),
            }
        }
        Ok(None)
    }

    /// Fires the killing shot from the last node, and returns the route. The corridor makes sure
    /// that the shot hits.
    fn finish(&mut self, budget: &mut Budget<'_>) -> Option<Win> {
        let mut next_round = self.path.pop()?.state;
        let mut route = Vec::new();
        for node in &mut self.path {
            node.has_won = true;
            route.push(Input::new(self.player, node.actions[node.tried - 1]));
        }
        let shot = Input::new(self.player, Action::Fire);
        route.push(shot);
        next_round.step(shot).expect("the player is alive at every node");
        budget.spend(ROUND_WORK + WORK_PER_ROUTE_STEP * route.len());
        if next_round.level().placement == Placement::Safest {
            budget.spend(next_round.room().size().cell_count() * WORK_PER_ROUTE_STEP);
        }
        Some(Win { route, next_round })
    }

    /// Leaves the last node, and remembers it if nothing won from it.
    fn backtrack(&mut self) {
        if let Some(node) = self.path.pop()
            && !node.has_won
            && self.dead_ends.len() < MAX_DEAD_ENDS
        {
            self.dead_ends.insert(node.situation);
        }
    }

    /// Plays an action from the last node, and adds a node if the route can go on from there.
    fn try_action(&mut self, action: Action, budget: &mut Budget<'_>) {
        let Node { state, situation: before, .. } = &self.path[self.path.len() - 1];
        let keeps_all = state.level().placement == Placement::Safest;
        let depth = before.depth + 1;
        let pose = action.apply(before.pose, state.room());
        let is_bump = matches!(action, Action::Move(_)) && pose.at == before.pose.at;
        let is_idle_bump = is_bump && (!keeps_all || pose == before.pose);
        budget.spend(1);
        if is_idle_bump || !self.allows(depth, pose, before.is_exposed) {
            return;
        }

        budget.spend(STEP_WORK + state.special_ghost());
        let mut next = state.clone();
        let Ok(events) = next.advance(Input::new(self.player, action)) else { return };
        // A route that wins sooner belongs to a shorter corridor.
        if next.round() != state.round() || next.death(self.player).is_some() {
            return;
        }
        let mut killed = before.killed.clone();
        for event in events {
            if let Event::GhostKilled { ghost, .. } = event {
                killed.push(ghost);
            }
        }
        if action == Action::Fire && !keeps_all && killed.len() == before.killed.len() {
            return;
        }
        killed.sort_unstable();
        let is_exposed = before.is_exposed || self.is_marked(depth, pose);
        let situation = Situation { depth, pose, killed, is_exposed };
        if !self.dead_ends.contains(&situation) {
            self.push(next, situation);
        }
    }

    /// Returns whether a route may be in a pose at a depth. One that is not yet exposed must still
    /// be able to reach a marked cell.
    fn allows(&self, depth: usize, pose: Pose, is_exposed: bool) -> bool {
        let corridor = match &self.exposure {
            Some(exposure) if !is_exposed => &exposure.approach,
            _ => &self.corridor,
        };
        corridor.at(depth).contains(self.floor, pose)
    }

    /// Returns whether a pose is on a marked cell at a depth. Without an exposure, every cell
    /// counts.
    fn is_marked(&self, depth: usize, pose: Pose) -> bool {
        let is_marked = |exposure: &Exposure| exposure.marks[depth].contains(self.floor, pose.at);
        self.exposure.as_ref().is_none_or(is_marked)
    }

    /// Adds a node, with none of its actions tried.
    fn push(&mut self, state: State, situation: Situation) {
        let mut actions = Action::ALL;
        if let Some(rng) = &mut self.rng {
            for last in (1..actions.len()).rev() {
                actions.swap(last, rng.below(last + 1));
            }
        }
        self.path.push(Node { state, situation, actions, tried: 0, has_won: false });
    }
}
