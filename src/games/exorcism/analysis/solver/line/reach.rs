//! A player's reach: the poses that they might be in at each step of a round, without being shot.
//!
//! The *special* ghost is the newest, whose death ends the round. Any other is *ordinary*, and
//! counts as dead from the first step at which the player could have shot it. So the reach is an
//! overestimate: it may allow a route that is fatal, but it never forbids one that works.

use super::pose_set::PoseSet;
use crate::{
    games::exorcism::{
        analysis::{Budget, solver::floor::Floor},
        rules::State,
    },
    grid::{Area, Cell, Direction, Pose},
};

/// The fixed work of making a set of poses, beside one unit for each of its words.
const SET_WORK: usize = 12;
/// The number of lists of pose sets, each as long as a [`Reach`], that a search is taken to hold at
/// once. A reach gives up if that many would not fit in the budget's memory.
const SERIES_HELD: usize = 64;

/// The error for a search that has run out of work or memory.
pub(super) struct GaveUp;

/// Takes the work of making `sets` sets of poses off the budget, and fails if it is then spent.
pub(super) fn spend_on_sets(
    budget: &mut Budget<'_>,
    floor: &Floor,
    sets: usize,
) -> Result<(), GaveUp> {
    budget.spend(sets * (SET_WORK + floor.len()));
    if budget.is_spent() { Err(GaveUp) } else { Ok(()) }
}

/// Returns each facing with the cells from which a shot that way hits `target`.
pub(super) fn firing_lines(state: &State, target: Cell) -> impl Iterator<Item = (Direction, Area)> {
    Direction::ALL.into_iter().filter_map(move |facing| {
        let shot_back = state.beam(Pose { at: target, facing: facing.opposite() });
        Some((facing, shot_back.area()?))
    })
}

/// The poses that a player might be in at each step, worked out as far as they are asked for.
pub(super) struct Reach {
    /// The step of the round that the first set is for.
    first_step: usize,
    /// The index of the special ghost, which fires for as long as the round lasts. It is `None` for
    /// a later round, whose special ghost does not exist yet.
    special: Option<usize>,
    /// The indices of the ordinary ghosts that the player cannot have shot by the last set's step.
    threats: Vec<usize>,
    /// The poses at each step from `first_step` on, as far as they have been worked out.
    sets: Vec<PoseSet>,
}

impl Reach {
    /// Returns the reach of a player who is in the pose `from` at the state's present step.
    pub fn in_this_round(state: &State, floor: &Floor, from: Pose) -> Self {
        let special = state.special_ghost();
        Self {
            first_step: state.steps(),
            special: Some(special),
            threats: (0..special).filter(|&ghost| state.ghost(ghost).alive).collect(),
            sets: vec![PoseSet::of(floor, &[from])],
        }
    }

    /// Returns the reach of the players of a later round, among the ghosts that exist already.
    pub fn in_later_round(state: &State, floor: &Floor, spawns: &[Pose]) -> Self {
        Self {
            first_step: 0,
            special: None,
            threats: (0..=state.special_ghost()).collect(),
            sets: vec![PoseSet::of(floor, spawns)],
        }
    }

    /// Returns the poses that the player might be in `steps` steps after the reach's first. Fails
    /// if the work or the memory runs out.
    pub fn after(
        &mut self,
        steps: usize,
        state: &State,
        floor: &Floor,
        budget: &mut Budget<'_>,
    ) -> Result<&PoseSet, GaveUp> {
        if !budget.allows_bytes(SERIES_HELD * steps * floor.len() * PoseSet::BYTES_PER_WORD) {
            return Err(GaveUp);
        }
        while self.sets.len() <= steps {
            budget.spend(self.threats.len() * SET_WORK);
            spend_on_sets(budget, floor, 1)?;
            self.advance(state, floor);
        }
        Ok(&self.sets[steps])
    }

    /// Adds the set of the next step.
    fn advance(&mut self, state: &State, floor: &Floor) {
        let latest = &self.sets[self.sets.len() - 1];
        let now = self.first_step + self.sets.len() - 1;
        self.threats.retain(|&ghost| {
            let mut lines = firing_lines(state, state.tape(ghost).at(now).pose.at);
            !lines.any(|(facing, line)| latest.contains_any(floor, line, facing))
        });
        let mut next = latest.successors(floor);
        for ghost in self.threats.iter().copied().chain(self.special) {
            let frame = state.tape(ghost).at(now + 1);
            if frame.fires
                && let Some(covered) = state.beam(frame.pose).area()
            {
                next.remove_area(floor, covered);
            }
        }
        self.sets.push(next);
    }
}
