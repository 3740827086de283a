//! One player's routes through a round, chosen by how soon the next round could be won after them.
//!
//! The route that wins this round becomes the ghost to shoot in the next, which walks it out and
//! back. A route is *exposed* at a step of the next round if its ghost is then on a cell that a
//! player might hit. The next round cannot be won before that.
//!
//! A *depth* is the number of a route's steps that have been played. A [`Corridor`] holds the
//! poses, at each depth, of the routes of one exact length. A [`Reach`] holds the poses that a
//! player might be in at each step. A [`Walk`] yields a corridor's routes one by one.

use super::{
    corridor::Corridor,
    pose_set::CellSet,
    reach::{GaveUp, Reach, spend_on_sets},
    walk::{Exposure, Walk},
};
use crate::{
    games::exorcism::{
        analysis::{Budget, solver::floor::Floor},
        rules::{CyclePosition, State},
    },
    grid::Cell,
};

/// The cells that the next round's players might hit at each of its steps.
struct Sights {
    /// Where those players might be.
    reach: Reach,
    /// The cells that their shots might cover at each step, as far as that has been worked out.
    covered: Vec<CellSet>,
}

/// Where the next round's ghost stands at one step, as far as that is decided.
enum GhostPlace {
    /// On this cell, where the player stood earlier in this round, before the route begins.
    Cell(Cell),
    /// Wherever the route is after this many of its steps.
    Depth(usize),
}

/// The source of one player's routes from one state.
pub(super) struct Routes<'a> {
    floor: &'a Floor,
    state: State,
    player: usize,
    /// The cells that the player stood on at the earlier steps of this round.
    earlier_cells: Vec<Cell>,
    /// Where the player might be in the rest of this round.
    reach: Reach,
    /// What the next round's players might hit, or `None` if their spawns depend on the route.
    sights: Option<Sights>,
}

impl<'a> Routes<'a> {
    /// Returns the routes of each living player.
    pub fn of_players(state: &State, floor: &'a Floor) -> Vec<Self> {
        let next_spawns = state.spawns_of_round(state.round() + 1);
        let of_player = |(player, pose)| {
            let so_far = state.record_round_of(player);
            let earlier = &so_far.track()[..state.steps()];
            Self {
                floor,
                state: state.clone(),
                player,
                earlier_cells: earlier.iter().map(|frame| frame.pose.at).collect(),
                reach: Reach::in_this_round(state, floor, pose),
                sights: next_spawns.as_ref().map(|spawns| Sights {
                    reach: Reach::in_later_round(state, floor, spawns),
                    covered: Vec::new(),
                }),
            }
        };
        state.living_players().map(of_player).collect()
    }

    /// Returns the corridor of the routes of `length` steps, or `None` if there are none.
    pub fn corridor(
        &mut self,
        length: usize,
        budget: &mut Budget<'_>,
    ) -> Result<Option<Corridor>, GaveUp> {
        Corridor::new(&self.state, self.floor, &mut self.reach, length, budget)
    }

    /// Returns a lower bound on the steps that the next round takes after any route of a corridor,
    /// or `None` if it must take more than `most`.
    pub fn soonest_next_win(
        &mut self,
        corridor: &Corridor,
        most: usize,
        budget: &mut Budget<'_>,
    ) -> Result<Option<usize>, GaveUp> {
        let floor = self.floor;
        for step in 0..most {
            spend_on_sets(budget, floor, 1)?;
            let place = self.ghost_place(corridor, step);
            let is_exposed = self.covered_at(step, budget)?.is_none_or(|covered| match place {
                GhostPlace::Cell(cell) => covered.contains(floor, cell),
                GhostPlace::Depth(depth) => covered.overlaps(&corridor.at(depth).cells()),
            });
            if is_exposed {
                return Ok(Some(step + 1));
            }
        }
        Ok(None)
    }

    /// Returns a walk through those routes of a corridor after which the next round might be won
    /// in `next_steps` or fewer.
    pub fn walk(
        &mut self,
        corridor: Corridor,
        next_steps: usize,
        budget: &mut Budget<'_>,
    ) -> Result<Walk<'a>, GaveUp> {
        let exposure = self.exposure(&corridor, next_steps, budget)?;
        Ok(Walk::new(self.floor, &self.state, self.player, corridor, exposure))
    }

    /// Returns the cells that a route must pass through to be exposed within `next_steps`, or
    /// `None` if no route can be ruled out.
    fn exposure(
        &mut self,
        corridor: &Corridor,
        next_steps: usize,
        budget: &mut Budget<'_>,
    ) -> Result<Option<Exposure>, GaveUp> {
        let floor = self.floor;
        spend_on_sets(budget, floor, 2 * corridor.length() + next_steps / 4)?;
        let mut marks = vec![CellSet::empty(floor); corridor.length()];
        for step in 0..next_steps {
            let place = self.ghost_place(corridor, step);
            let Some(covered) = self.covered_at(step, budget)? else { return Ok(None) };
            match place {
                GhostPlace::Cell(cell) if covered.contains(floor, cell) => return Ok(None),
                GhostPlace::Cell(_) => {}
                GhostPlace::Depth(depth) => marks[depth].add(covered),
            }
        }
        Ok(Some(Exposure { approach: corridor.leading_to(floor, &marks), marks }))
    }

    /// Returns where the ghost that replays a route of a corridor stands at a step of the next
    /// round.
    fn ghost_place(&self, corridor: &Corridor, step: usize) -> GhostPlace {
        let earlier = self.earlier_cells.len();
        let frame = CyclePosition::at(step, earlier + corridor.length()).index;
        match self.earlier_cells.get(frame) {
            Some(&cell) => GhostPlace::Cell(cell),
            // The killing shot is fired from where the step before it ended.
            None => GhostPlace::Depth((frame - earlier).min(corridor.length() - 1)),
        }
    }

    /// Returns the cells that might be hit at a step of the next round, or `None` if that round's
    /// spawns are unknown, so that any cell might be.
    fn covered_at(
        &mut self,
        step: usize,
        budget: &mut Budget<'_>,
    ) -> Result<Option<&CellSet>, GaveUp> {
        let Some(sights) = &mut self.sights else { return Ok(None) };
        while sights.covered.len() <= step {
            spend_on_sets(budget, self.floor, 3)?;
            let poses =
                sights.reach.after(sights.covered.len(), &self.state, self.floor, budget)?;
            sights.covered.push(poses.covered_by_shots(self.floor));
        }
        Ok(Some(&sights.covered[step]))
    }
}
