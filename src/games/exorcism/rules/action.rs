//! What a player or a ghost can do in one step.

use crate::{
    engine::{Checksum, Digest},
    grid::{Direction, Pose, Room},
};

/// What a player or a ghost does in one step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Action {
    /// Face that way, then step if the next cell is free.
    Move(Direction),
    /// Send a beam ahead, up to the first occupied cell.
    Fire,
    /// Do nothing.
    Wait,
}

impl Action {
    /// Every action. Bots draw from this list at random, so their games depend on its order.
    pub(crate) const ALL: [Self; 6] = [
        Self::Move(Direction::Up),
        Self::Move(Direction::Down),
        Self::Move(Direction::Left),
        Self::Move(Direction::Right),
        Self::Fire,
        Self::Wait,
    ];

    /// Returns the action's English word in a script.
    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Move(direction) => direction.name(),
            Self::Fire => "fire",
            Self::Wait => "wait",
        }
    }

    /// Returns the pose in which the action leaves an actor.
    #[inline]
    pub(crate) fn apply(self, pose: Pose, room: &Room) -> Pose {
        let Self::Move(facing) = self else { return pose };
        let ahead = pose.at.step(facing);
        let at = if room.is_free(ahead) { ahead } else { pose.at };
        Pose { at, facing }
    }
}

/// The input for one step, in which at most one player acts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Input {
    /// The player who acts, counted from 0. It is 0 for a wait, so that all waits are equal.
    player: u16,
    action: Action,
}

impl Input {
    /// The input for a step in which nobody acts.
    pub const WAIT: Self = Self { player: 0, action: Action::Wait };

    /// Returns the input in which `player`, counted from 0, takes `action`.
    ///
    /// A wait belongs to nobody, so it is legal even if that player is dead or missing.
    #[inline]
    pub fn new(player: usize, action: Action) -> Self {
        let player = u16::try_from(player).unwrap_or(u16::MAX);
        if action == Action::Wait { Self::WAIT } else { Self { player, action } }
    }

    /// Returns the player who acts, or `None` for a wait.
    #[inline]
    pub(crate) fn actor(self) -> Option<usize> {
        (self.action != Action::Wait).then_some(self.player.into())
    }

    pub(crate) fn action(self) -> Action {
        self.action
    }

    /// Returns what `player` does in this step: everybody but the actor waits.
    pub(crate) fn action_of(self, player: usize) -> Action {
        if self.actor() == Some(player) { self.action } else { Action::Wait }
    }
}

impl Digest for Input {
    fn digest(&self, sum: &mut Checksum) {
        // Stored replays hold checksums of these codes, so they must not change.
        const CODES_PER_PLAYER: u64 = 8;
        let action_code = match self.action {
            Action::Move(direction) => direction as u64,
            Action::Fire => 4,
            Action::Wait => 5,
        };
        sum.add(u64::from(self.player) * CODES_PER_PLAYER + action_code);
    }
}
