//! A player in a game in progress.

use crate::{
    engine::{Checksum, Digest},
    grid::Pose,
};

/// A player, as seen at one step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Player {
    /// The player's cell and facing. A dead player keeps the pose that they died in.
    pub pose: Pose,
    /// Whether the player is alive. Everybody is alive again when a round begins.
    pub alive: bool,
}

/// The shot that killed a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Death {
    /// The ghost that fired. Of several that hit at once, this is the oldest.
    pub by: usize,
    /// The step of the round in which it fired.
    pub step: usize,
}

/// Everything that a game keeps about a player during one round.
#[derive(Clone, Debug)]
pub(super) struct PlayerState {
    /// The pose in which the player began the round.
    pub spawn: Pose,
    pub pose: Pose,
    /// How the player was shot, or `None` while they are alive.
    pub death: Option<Death>,
}

impl PlayerState {
    /// Returns a living player at the start of a round.
    pub fn new(spawn: Pose) -> Self {
        Self { spawn, pose: spawn, death: None }
    }

    #[inline]
    pub fn is_alive(&self) -> bool {
        self.death.is_none()
    }

    /// Returns the player as other code sees them.
    pub fn view(&self) -> Player {
        Player { pose: self.pose, alive: self.is_alive() }
    }

    /// Records that the beam of `ghost` covers the player at `step`. Returns `true` if that killed
    /// them, and `false` if they were dead already.
    #[inline]
    pub fn take_hit(&mut self, ghost: usize, step: usize) -> bool {
        let Some(death) = &mut self.death else {
            self.death = Some(Death { by: ghost, step });
            return true;
        };
        if death.step == step {
            death.by = death.by.min(ghost);
        }
        false
    }
}

impl Digest for PlayerState {
    fn digest(&self, sum: &mut Checksum) {
        self.spawn.digest(sum);
        self.pose.digest(sum);
        sum.add(self.death.is_some().into());
    }
}
