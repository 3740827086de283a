//! A corridor: the poses that lie on any of one player's routes of one exact length.
//!
//! A *depth* is the number of a route's steps that have been played. A route ends with the shot
//! that kills the *special* ghost, the newest one. A [`Reach`] estimates the poses that the player
//! can get to at each depth, and a corridor keeps those from which that shot can be fired on time.

use std::rc::Rc;

use super::{
    pose_set::{CellSet, PoseSet},
    reach::{GaveUp, Reach, firing_lines, spend_on_sets},
};
use crate::games::exorcism::{
    analysis::{Budget, solver::floor::Floor},
    rules::State,
};

/// For each depth before the killing shot, the poses from which a route might still go on to it.
///
/// Like the [`Reach`] that it is cut from, it may allow a fatal route, and forbids none that works.
#[derive(Clone)]
pub(super) struct Corridor {
    /// The poses at each depth, from 0. The killing shot is fired from one of the last set.
    sets: Rc<[PoseSet]>,
}

impl Corridor {
    /// Returns the corridor of the routes of `length` steps, or `None` if there are none.
    pub fn new(
        state: &State,
        floor: &Floor,
        reach: &mut Reach,
        length: usize,
        budget: &mut Budget<'_>,
    ) -> Result<Option<Self>, GaveUp> {
        let last = length - 1;
        let target = state.tape(state.special_ghost()).at(state.steps() + last).pose.at;
        let mut aiming = PoseSet::empty(floor);
        for (facing, line) in firing_lines(state, target) {
            aiming.add_area(floor, line, facing);
        }
        spend_on_sets(budget, floor, 1)?;
        let aiming = aiming.within(reach.after(last, state, floor, budget)?);
        if aiming.is_empty() {
            return Ok(None);
        }
        spend_on_sets(budget, floor, 2 * last)?;
        let mut sets = vec![aiming];
        for depth in (0..last).rev() {
            let before = sets[sets.len() - 1].predecessors(floor);
            sets.push(before.within(reach.after(depth, state, floor, budget)?));
        }
        sets.reverse();
        Ok(Some(Self { sets: sets.into() }))
    }

    /// Returns the number of steps in each of its routes, with the killing shot.
    pub fn length(&self) -> usize {
        self.sets.len()
    }

    /// Returns the poses at a depth.
    pub fn at(&self, depth: usize) -> &PoseSet {
        &self.sets[depth]
    }

    /// Returns the part of the corridor from which a route can still pass through a marked cell.
    /// `marks` has the marked cells of each depth.
    pub fn leading_to(&self, floor: &Floor, marks: &[CellSet]) -> Self {
        let mut sets: Vec<PoseSet> = Vec::new();
        for (poses, marked) in self.sets.iter().zip(marks).rev() {
            let mut leading =
                sets.last().map_or_else(|| PoseSet::empty(floor), |next| next.predecessors(floor));
            leading.add_cells(marked);
            sets.push(leading.within(poses));
        }
        sets.reverse();
        Self { sets: sets.into() }
    }
}
