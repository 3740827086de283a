//! Lower bounds on the steps that each round takes, however the rounds before it are played.
//!
//! A round ends when its *special* ghost is shot, and that ghost walks as the winner of the round
//! before did. So the round lasts at least until its players can hit some cell that those of the
//! round before could have got to by then.

use super::{
    pose_set::PoseSet,
    reach::{GaveUp, Reach, spend_on_sets},
};
use crate::{
    games::exorcism::{
        analysis::{Budget, solver::floor::Floor},
        rules::State,
    },
    grid::Pose,
};

/// The greatest bound, in steps. The search for one round's bound stops there.
const MAX_BOUND: usize = 64;
/// The most work that is spent on all the bounds. Any round that is left gets a bound of 1.
const BOUNDS_WORK: usize = 400_000;

/// The error for a round in which every player is shot before any could win. It holds the round's
/// number in the game, counted from 1.
pub(super) struct Hopeless(pub usize);

/// A number of steps for each round of a line, which no win of that round is shorter than.
pub(super) struct Bounds {
    /// The bound of each round, from the one that is being played.
    steps: Vec<usize>,
}

impl Bounds {
    /// Works out the bounds of `rounds` rounds, beginning with the one that `start` is in. `first`
    /// is that round's bound, which the caller knows.
    pub fn find(
        start: &State,
        floor: &Floor,
        rounds: usize,
        first: usize,
        budget: &mut Budget<'_>,
    ) -> Result<Self, Hopeless> {
        budget.lend_up_to(BOUNDS_WORK, |budget| {
            let mut steps = vec![first];
            for round in start.round() + 1..start.round() + rounds {
                let before = if round == start.round() + 1 {
                    let players = 0..start.players().len();
                    Some(players.map(|player| start.spawn_of(player)).collect())
                } else {
                    start.spawns_of_round(round - 1)
                };
                let bound = match before.zip(start.spawns_of_round(round)) {
                    Some((before, spawns)) => soonest_win(start, floor, &before, &spawns, budget),
                    None => Ok(Some(1)),
                };
                steps.push(bound.unwrap_or(Some(1)).ok_or(Hopeless(round))?);
            }
            Ok(Self { steps })
        })
    }

    /// Returns the bound of a round of the line, counted from 0.
    pub fn of_round(&self, round: usize) -> usize {
        self.steps[round]
    }

    /// Returns the sum of the bounds from a round of the line on, which is 0 past the last.
    pub fn sum_from(&self, round: usize) -> usize {
        self.steps.iter().skip(round).sum()
    }

    /// Returns the greatest of the bounds from a round of the line on, which is 0 past the last.
    pub fn greatest_from(&self, round: usize) -> usize {
        self.steps.iter().skip(round).copied().max().unwrap_or(0)
    }
}

/// Returns a lower bound on the steps in which players who begin at `spawns` can shoot a ghost that
/// begins at one of `homes` and may walk anywhere. Returns `None` if the players are all shot
/// first.
fn soonest_win(
    state: &State,
    floor: &Floor,
    homes: &[Pose],
    spawns: &[Pose],
    budget: &mut Budget<'_>,
) -> Result<Option<usize>, GaveUp> {
    let mut reach = Reach::in_later_round(state, floor, spawns);
    let mut ghost = PoseSet::of(floor, homes);
    for step in 0..MAX_BOUND {
        spend_on_sets(budget, floor, 3)?;
        let players = reach.after(step, state, floor, budget)?;
        if players.is_empty() {
            return Ok(None);
        }
        let covered = players.covered_by_shots(floor);
        if covered.overlaps(&ghost.cells()) {
            return Ok(Some(step + 1));
        }
        ghost = ghost.successors(floor);
    }
    Ok(Some(MAX_BOUND))
}
