//! What an actor can do in one step.

use crate::{
    engine::{Checksum, Digest},
    grid::{Direction, Pose, Room},
};

/// One actor's deed in one step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    pub(crate) const ALL: [Self; 6] = [
        Self::Move(Direction::Up),
        Self::Move(Direction::Down),
        Self::Move(Direction::Left),
        Self::Move(Direction::Right),
        Self::Fire,
        Self::Wait,
    ];

    /// Its word in a script.
    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Move(direction) => direction.name(),
            Self::Fire => "fire",
            Self::Wait => "wait",
        }
    }

    /// Where it leaves an actor.
    #[inline]
    pub(crate) fn apply(self, pose: Pose, room: &Room) -> Pose {
        let Self::Move(facing) = self else { return pose };
        let next = pose.at.step(facing);
        Pose { at: if room.is_free(next) { next } else { pose.at }, facing }
    }
}

/// One step's input: at most one player acts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Input {
    player: u16,
    action: Action,
}

impl Input {
    /// A step in which nobody acts.
    pub const WAIT: Self = Self { player: 0, action: Action::Wait };

    /// An action by a player, counted from 0. A wait belongs to nobody, so it is always legal.
    #[inline]
    pub fn new(player: usize, action: Action) -> Self {
        let player = u16::try_from(player).unwrap_or(u16::MAX);
        if action == Action::Wait { Self::WAIT } else { Self { player, action } }
    }

    /// Who acts, if anybody does.
    #[inline]
    pub(crate) fn actor(self) -> Option<usize> {
        (self.action != Action::Wait).then_some(self.player.into())
    }

    pub(crate) fn action(self) -> Action {
        self.action
    }

    pub(crate) fn action_of(self, player: usize) -> Action {
        if self.actor() == Some(player) { self.action } else { Action::Wait }
    }
}

impl Digest for Input {
    fn digest(&self, sum: &mut Checksum) {
        let action = match self.action {
            Action::Move(direction) => direction as u64,
            Action::Fire => 4,
            Action::Wait => 5,
        };
        sum.add(u64::from(self.player) * 8 + action);
    }
}
