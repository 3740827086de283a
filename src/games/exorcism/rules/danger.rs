//! Which ghosts are about to fire, and which have shot a player. Ghosts and players are given by
//! their indices in the state.

use super::{Beam, State};

impl State {
    /// Returns the beam that a ghost fires in the next step, unless a player's shot stops it first.
    ///
    /// On its way back a ghost can turn, move and fire in one step, so the beam need not begin at
    /// the ghost's present pose. It kills a player who stands in it after their own move.
    pub(crate) fn coming_shot(&self, ghost: usize) -> Option<Beam> {
        let frame = self.tape(ghost).at(self.steps() + 1);
        (frame.fires && self.ghost(ghost).alive && !self.is_over()).then(|| self.beam(frame.pose))
    }

    /// Returns each ghost that has a [coming shot](Self::coming_shot), oldest first, with its beam.
    pub(crate) fn coming_shots(&self) -> impl Iterator<Item = (usize, Beam)> {
        (0..self.ghosts().len()).filter_map(|ghost| Some((ghost, self.coming_shot(ghost)?)))
    }

    /// Returns whether a ghost has shot a player in this round.
    pub(crate) fn is_killer(&self, ghost: usize) -> bool {
        let mut deaths = (0..self.players().len()).filter_map(|player| self.death(player));
        deaths.any(|death| death.by == ghost)
    }

    /// Returns `(player, ghost)` for each player who was shot in the latest step.
    pub(crate) fn latest_deaths(&self) -> impl Iterator<Item = (usize, usize)> {
        (0..self.players().len()).filter_map(|player| {
            let death = self.death(player).filter(|death| death.step == self.steps())?;
            Some((player, death.by))
        })
    }
}
