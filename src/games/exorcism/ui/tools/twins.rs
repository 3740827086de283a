//! Keeping spawns symmetrical while one is edited.
//!
//! The tool's symmetry gives *copies* of a spawn's pose, on the cells that mirror its own. The
//! spawn's *twins* are the spawns on those cells, and the one that the user edits is their
//! *leader*.

use std::iter;

use super::list::SPAWN;
use crate::{
    games::exorcism::rules::{Actor, Level},
    grid::{Pose, Symmetry},
    ui::input::tool::Toolbox,
};

/// The twin, if any, for one of the copies of the leader.
#[derive(Clone, Copy)]
enum Twin {
    /// The spawn with this index, which was there when the edit began.
    Present(usize),
    /// A spawn that the edit adds, as long as the copy's cell is floor with no actor on it.
    Wanted,
    /// Nothing, as the spawn had no twin there.
    Missing,
}

/// The twins of an actor, during one edit of that actor. A ghost has none.
pub(super) struct Twins {
    symmetry: Symmetry,
    /// The actor that is edited.
    leader: Actor,
    /// A twin for each of [`Symmetry::copies_of`].
    twins: Vec<Twin>,
    /// The number of spawns before any twin is added.
    spawn_count: usize,
}

impl Twins {
    /// Returns the twins that an actor has.
    ///
    /// A spawn on an axis is its own mirror image, so it gains a twin as it leaves that axis.
    pub fn of(leader: Actor, level: &Level, symmetry: Symmetry) -> Self {
        let mut found = Self::of_new(leader, level, symmetry);
        let Some(pose) = found.leading_pose(level) else {
            found.twins.clear();
            return found;
        };
        let mut taken = vec![pose.at];
        for (twin, copy) in found.twins.iter_mut().zip(symmetry.copies_of(pose, level.room.size()))
        {
            if taken.contains(&copy.at) {
                continue;
            }
            let index = level.spawns.iter().rposition(|spawn| spawn.at == copy.at);
            *twin = index.map_or(Twin::Missing, Twin::Present);
            taken.extend(index.map(|_| copy.at));
        }
        found
    }

    /// Returns the twins to add for an actor that has just been placed.
    pub fn of_new(leader: Actor, level: &Level, symmetry: Symmetry) -> Self {
        let twins = vec![Twin::Wanted; symmetry.copy_count()];
        Self { symmetry, leader, twins, spawn_count: level.spawns.len() }
    }

    /// Returns the pose of the actor that is edited, if that is a spawn inside the room.
    fn leading_pose(&self, level: &Level) -> Option<Pose> {
        let Actor::Spawn(index) = self.leader else { return None };
        level.spawns.get(index).copied().filter(|pose| level.room.size().contains(pose.at))
    }

    /// Makes each twin the mirror image of the spawn as it now stands.
    pub fn follow(&self, level: &mut Level) {
        let Some(pose) = self.leading_pose(level) else { return };
        level.spawns.truncate(self.spawn_count);
        let room = level.room.size();
        let copies = || self.twins.iter().zip(self.symmetry.copies_of(pose, room));
        for (twin, copy) in copies() {
            if let Twin::Present(index) = *twin
                && let Some(spawn) = level.spawns.get_mut(index)
            {
                *spawn = Pose { at: room.area().clamp(copy.at), ..copy };
            }
        }
        for (twin, copy) in copies() {
            if matches!(twin, Twin::Wanted) && has_room_for(level, copy) {
                level.spawns.push(copy);
            }
        }
    }

    /// Removes all but the earliest of the leader and its twins that are on the same cell, as
    /// happens on an axis.
    pub fn merge(&self, level: &mut Level) {
        let members = self.members();
        let cell_of = |index: usize| level.spawns.get(index).map(|spawn| spawn.at);
        let is_repeat = |&index: &usize| {
            members.iter().any(|&other| other < index && cell_of(other) == cell_of(index))
        };
        let repeats: Vec<usize> = members.iter().copied().filter(is_repeat).collect();
        remove_spawns(level, repeats);
    }

    /// Removes the actor and its twins.
    pub fn remove_all(&self, level: &mut Level) {
        match self.leader {
            Actor::Spawn(_) => remove_spawns(level, self.members()),
            Actor::Ghost(_) => level.remove(self.leader),
        }
    }

    /// Returns the indices of the spawn and of the twins that were there when the edit began.
    fn members(&self) -> Vec<usize> {
        let Actor::Spawn(leader) = self.leader else { return Vec::new() };
        let present = self.twins.iter().filter_map(|twin| match *twin {
            Twin::Present(index) => Some(index),
            Twin::Wanted | Twin::Missing => None,
        });
        iter::once(leader).chain(present).collect()
    }
}

/// Returns the symmetry with which the selected tool mirrors spawns. It is off for any but the
/// spawn tool, since the ghost and guard tools do not show the setting.
pub(super) fn symmetry_of_spawns(toolbox: Toolbox) -> Symmetry {
    if toolbox.tool == SPAWN { toolbox.symmetry } else { Symmetry::Off }
}

/// Returns the poses of the twins that a new spawn would get.
pub(super) fn twins_to_place(level: &Level, pose: Pose, symmetry: Symmetry) -> Vec<Pose> {
    let mut twins: Vec<Pose> = Vec::new();
    for copy in symmetry.copies_of(pose, level.room.size()) {
        let is_repeat = copy.at == pose.at || twins.iter().any(|twin| twin.at == copy.at);
        if !is_repeat && has_room_for(level, copy) {
            twins.push(copy);
        }
    }
    twins
}

/// Returns whether a pose's cell is free, and has no actor on it.
fn has_room_for(level: &Level, pose: Pose) -> bool {
    level.room.is_free(pose.at) && level.actors().all(|(_, other)| other.at != pose.at)
}

/// Removes the spawns that have some indices.
fn remove_spawns(level: &mut Level, mut indices: Vec<usize>) {
    indices.sort_unstable();
    // The last goes first, so that removing one does not renumber those still to go.
    for index in indices.into_iter().rev() {
        level.remove(Actor::Spawn(index));
    }
}
