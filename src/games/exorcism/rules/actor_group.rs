//! Groups of actors that belong to no level, as the clipboard holds them. So does a *stamp*, which
//! is a saved piece of a level that can be placed again.

use super::{Guard, Level, script::edit};
use crate::grid::{Cell, Mask, Orientation, Pose};

/// Some actors of a level, each with its pose and any script, in that level's order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct ActorGroup {
    pub spawns: Vec<Pose>,
    /// The first ghost, if the group has it. It is held as a guard, for its pose and script, and
    /// becomes one when it is added to a level that has a first ghost already.
    pub ghost: Option<Guard>,
    pub guards: Vec<Guard>,
}

/// The ways in which a group had to be adjusted when it was added to a level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Adjustments {
    /// The index of the guard that the group's first ghost became, if it became one.
    pub ghost_as_guard: Option<usize>,
    /// Whether the group's first ghost overwrote a different script, which the level had kept from
    /// a deleted first ghost.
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

    /// Returns the pose of each actor.
    pub fn poses(&self) -> impl Iterator<Item = Pose> {
        self.spawns.iter().copied().chain(self.ghosts().map(|ghost| ghost.pose))
    }

    /// Returns the group with each actor moved from its cell to `destination(cell)`, and with the
    /// facings and the scripts' directions flipped or rotated by `turn`.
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
