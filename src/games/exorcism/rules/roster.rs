//! All the ghosts of a game, stored so that identical ghosts cost no more than one.

use std::sync::Arc;

use super::{Tape, beam::Sightlines, ghost::GhostState};

/// One ghost and all its twins.
#[derive(Clone, Debug)]
pub(super) struct Group {
    pub state: GhostState,
    /// The index of its oldest ghost, which stands for the group in events and deaths.
    pub oldest: usize,
}

/// The ghosts of a game, which count from 0, oldest first.
#[derive(Clone, Debug, Default)]
pub(super) struct Roster {
    /// The groups, in the order of their oldest ghosts.
    groups: Vec<Group>,
    /// The index of each ghost's group. All states of one round share it.
    group_indices: Arc<Vec<u32>>,
}

impl Roster {
    /// Adds a ghost that follows `tape`, its recorded walk. `player` is the one whose round it
    /// replays, or `None` for a scripted ghost.
    pub fn add(&mut self, tape: Tape, player: Option<usize>, sightlines: &Sightlines) {
        let is_twin =
            |group: &Group| group.state.replayed_player() == player && *group.state.tape() == tape;
        let index = self.groups.iter().position(is_twin).unwrap_or(self.groups.len());
        if index == self.groups.len() {
            let state = GhostState::new(tape, player, sightlines);
            self.groups.push(Group { state, oldest: self.len() });
        }
        Arc::make_mut(&mut self.group_indices).push(index as u32);
    }

    /// Returns the number of ghosts.
    #[inline]
    pub fn len(&self) -> usize {
        self.group_indices.len()
    }

    /// Returns the group that a ghost belongs to.
    #[inline]
    pub fn group_of(&self, ghost: usize) -> &Group {
        &self.groups[self.group_indices[ghost] as usize]
    }

    /// Returns the state of every ghost, oldest first.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &GhostState> {
        self.group_indices.iter().map(|&index| &self.groups[index as usize].state)
    }

    #[inline]
    pub fn groups(&self) -> &[Group] {
        &self.groups
    }

    #[inline]
    pub fn groups_mut(&mut self) -> &mut [Group] {
        &mut self.groups
    }
}
