//! Actors apart from any level, as the clipboard and a stamp hold them.

use super::{Guard, Level, script::edit};
use crate::grid::{Cell, Mask, Orientation, Pose};

/// Some actors of a level, each with its pose and any script, in that level's order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct ActorGroup {
    pub spawns: Vec<Pose>,
    /// The first ghost, as the guard that it becomes in a level that has one already.
    pub ghost: Option<Guard>,
    pub guards: Vec<Guard>,
}

/// What adding a group to a level did, beyond adding each actor as it was.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Adjustments {
    /// The index of the guard that the group's first ghost became.
    pub ghost_as_guard: Option<usize>,
    /// Whether the group's first ghost replaced a different script, which a deleted ghost had left.
    pub replaced_script: bool,
    /// How many ghosts were left out, since the level has [`Guard::MAX_COUNT`] guards.
    pub left_out: usize,
}

impl ActorGroup {
    /// Copies the actors that stand on some cells of a level.
    pub fn on_cells(level: &Level, cells: &Mask) -> Self {
        let is_inside = |pose: &Pose| cells.contains(pose.at);
        let ghost = level.ghost.filter(is_inside);
        Self {
            spawns: level.spawns.iter().copied().filter(is_inside).collect(),
            ghost: ghost.map(|pose| Guard { pose, script: level.script.clone() }),
            guards: level.guards.iter().filter(|guard| is_inside(&guard.pose)).cloned().collect(),
        }
    }

    /// Returns the guards, and then the first ghost.
    pub fn ghosts(&self) -> impl Iterator<Item = &Guard> {
        self.guards.iter().chain(&self.ghost)
    }

    /// Returns the group with each actor on the cell that `destination` gives for its own, and with
    /// the facings and the scripts turned by `turn`.
    pub fn mapped(&self, destination: impl Fn(Cell) -> Cell, turn: Orientation) -> Self {
        let move_pose =
            |pose: Pose| Pose { at: destination(pose.at), facing: turn.map_direction(pose.facing) };
        let move_ghost = |ghost: &Guard| {
            let script = match turn {
                Orientation::IDENTITY => ghost.script.clone(),
                _ => edit::turned(&ghost.script, turn).into(),
            };
            Guard { pose: move_pose(ghost.pose), script }
        };
        Self {
            spawns: self.spawns.iter().copied().map(move_pose).collect(),
            ghost: self.ghost.as_ref().map(move_ghost),
            guards: self.guards.iter().map(move_ghost).collect(),
        }
    }
}

impl Level {
    /// Removes the actors that stand on some cells.
    pub(crate) fn remove_actors_on(&mut self, cells: &Mask) {
        self.spawns.retain(|pose| !cells.contains(pose.at));
        self.guards.retain(|guard| !cells.contains(guard.pose.at));
        self.ghost.take_if(|pose| cells.contains(pose.at));
    }

    /// Adds a group's actors after the level's own, as far as the limit on guards allows.
    pub(crate) fn add_actors(&mut self, group: &ActorGroup) -> Adjustments {
        let mut adjustments = Adjustments::default();
        self.spawns.extend(&group.spawns);
        self.guards.extend_from_slice(&group.guards);
        match &group.ghost {
            Some(ghost) if self.ghost.is_some() => {
                let index = self.guards.len();
                adjustments.ghost_as_guard = (index < Guard::MAX_COUNT).then_some(index);
                self.guards.push(ghost.clone());
            }
            Some(ghost) => {
                adjustments.replaced_script =
                    !self.script.trim().is_empty() && self.script != ghost.script;
                self.ghost = Some(ghost.pose);
                self.script = ghost.script.clone();
            }
            None => {}
        }
        adjustments.left_out = self.guards.len().saturating_sub(Guard::MAX_COUNT);
        self.guards.truncate(Guard::MAX_COUNT);
        adjustments
    }
}
