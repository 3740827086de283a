//! Placing, dragging, turning and deleting spawns and ghosts.
//!
//! A *toolbox* is the selected tool and its options. If its symmetry is on, a spawn has *twins*:
//! the spawns on the cells that mirror its own, which are edited with it.

use egui::CursorIcon;

use super::{
    list::{GHOST, GUARD, SPAWN, START_HERE},
    twins::{Twins, symmetry_of_spawns, twins_to_place},
};
use crate::{
    engine::History,
    games::exorcism::{
        rules::{Actor, GhostId, Guard, Level},
        ui::drawing::{self, Figure},
    },
    grid::{Cell, Direction, Pose},
    ui::{
        canvas::{Gesture, Scene},
        input::{
            commands::Command,
            tool::{Tool, Toolbox},
        },
    },
};

/// The opacity of the actor that a click would place.
const PREVIEW_OPACITY: f32 = 0.45;

/// How far a gesture with an actor has gone.
#[derive(Clone, Copy)]
enum Phase {
    /// The press placed the actor, and a drag chooses the way that it faces.
    Aiming,
    /// The press picked the actor up. If it is put down unmoved, it turns.
    PickedUp,
    /// The press picked up a ghost and selected it. If it is put down unmoved, it does not turn.
    Selected,
    /// The actor has been dragged from its cell.
    Moved,
}

/// The actor that the pressed mouse button is holding.
struct Held {
    actor: Actor,
    /// The spawns that mirror it.
    twins: Twins,
    phase: Phase,
}

/// The state of the spawn, ghost and guard tools. Each can move an actor of any kind.
#[derive(Default)]
pub(crate) struct ActorTool {
    held: Option<Held>,
}

impl ActorTool {
    /// Handles a gesture. The tool says which kind of actor a press on an empty cell places.
    pub fn handle(&mut self, gesture: Gesture, toolbox: Toolbox, history: &mut History<Level>) {
        match (gesture, self.held.take()) {
            (Gesture::Press { spot, secondary: true, .. }, _) => {
                if let Some(actor) = actor_at(history.level(), spot.cell, toolbox.tool) {
                    delete_with_twins(actor, toolbox, history);
                }
            }
            (Gesture::Press { spot, .. }, _) => {
                self.held = pick_up_or_place(spot.cell, toolbox, history);
            }
            (Gesture::Drag(spot), Some(mut held)) => {
                held.drag_to(spot.cell, history.draft_mut());
                self.held = Some(held);
            }
            (Gesture::Release(_), Some(held)) => held.release(history),
            (Gesture::Cancel, Some(_)) => history.discard_draft(),
            (_, None) => {}
        }
    }

    /// Returns the ghost that has just been picked up, if it is not the one that is `selected`.
    ///
    /// Such a press is to select that ghost, and so its release will not turn it.
    pub fn ghost_to_select(&mut self, selected: GhostId) -> Option<GhostId> {
        let held = self.held.as_mut()?;
        let (Actor::Ghost(ghost), Phase::PickedUp) = (held.actor, held.phase) else { return None };
        if ghost == selected {
            return None;
        }
        held.phase = Phase::Selected;
        Some(ghost)
    }

    /// Draws what a click would place, or shows a hand over an actor that it would pick up.
    pub fn draw_preview(&self, scene: &Scene, toolbox: Toolbox, level: &Level, pointed: Cell) {
        let tool = toolbox.tool;
        if self.held.is_some() || !level.room.size().contains(pointed) {
            return;
        }
        if tool != START_HERE && actor_at(level, pointed, tool).is_some() {
            scene.painter.ctx().set_cursor_icon(CursorIcon::Grab);
            return;
        }
        let pose = pose_to_place(level, pointed, tool);
        let figure = Figure::at(scene, pose).with_opacity(PREVIEW_OPACITY);
        match tool {
            GHOST => drawing::draw_ghost(scene, figure),
            GUARD if level.guards.len() >= Guard::MAX_COUNT => {}
            GUARD => drawing::draw_guard(scene, figure, level.guards.len()),
            SPAWN => drawing::draw_spawn(scene, figure, level.spawns.len(), level),
            // "Play from a cell" places the first player, whose index is 0 and whose badge is 1.
            _ => drawing::draw_hunter(scene, figure, 0, 1),
        }
        let twins = twins_to_place(level, pose, symmetry_of_spawns(toolbox));
        for (twin, index) in twins.into_iter().zip(level.spawns.len() + 1..) {
            let figure = Figure::at(scene, twin).with_opacity(PREVIEW_OPACITY);
            drawing::draw_spawn(scene, figure, index, level);
        }
    }
}

impl Held {
    /// Turns an actor that has just been placed to face a cell, or moves any other there.
    fn drag_to(&mut self, cell: Cell, level: &mut Level) {
        let room = level.room.size().area();
        let Some(pose) = level.pose_mut(self.actor) else { return };
        match self.phase {
            Phase::Aiming => {
                pose.facing = Direction::from_offset(cell - pose.at).unwrap_or(pose.facing);
            }
            Phase::PickedUp | Phase::Selected | Phase::Moved => {
                if cell != pose.at {
                    pose.at = room.clamp(cell);
                    self.phase = Phase::Moved;
                }
            }
        }
        if !matches!(self.phase, Phase::PickedUp) {
            self.twins.follow(level);
        }
    }

    /// Ends the gesture as one undo step.
    fn release(self, history: &mut History<Level>) {
        let actor = self.actor;
        match self.phase {
            Phase::Aiming => {
                history.commit(message!("exorcism-tool-place", actor = actor.name()));
            }
            Phase::Moved => {
                history.edit(message!("exorcism-tool-move", actor = actor.name()), |level| {
                    self.twins.merge(level);
                });
            }
            Phase::PickedUp => turn_actor(actor, &self.twins, Direction::clockwise, history),
            Phase::Selected => history.discard_draft(),
        }
    }
}

/// Runs a delete, flip or rotate command on the actor on a cell. Returns `false` if there is none,
/// or the command is not one of those or does not apply with this tool.
pub(crate) fn run_on_actor(
    command: Command,
    toolbox: Toolbox,
    cell: Cell,
    history: &mut History<Level>,
) -> bool {
    let tool = toolbox.tool;
    let Some(actor) = actor_at(history.level(), cell, tool) else { return false };
    match command {
        Command::Delete => delete_with_twins(actor, toolbox, history),
        Command::Reorient(orientation) if matches!(tool, SPAWN | GHOST | GUARD) => {
            let twins = Twins::of(actor, history.level(), symmetry_of_spawns(toolbox));
            turn_actor(actor, &twins, |facing| orientation.map_direction(facing), history);
        }
        _ => return false,
    }
    true
}

/// Deletes an actor as one undo step.
pub(crate) fn delete_actor(actor: Actor, history: &mut History<Level>) {
    history.edit(message!("exorcism-tool-delete", actor = actor.name()), |level| {
        level.remove(actor);
    });
}

/// Deletes an actor and any spawns that mirror it, as one undo step.
fn delete_with_twins(actor: Actor, toolbox: Toolbox, history: &mut History<Level>) {
    let twins = Twins::of(actor, history.level(), symmetry_of_spawns(toolbox));
    history.edit(message!("exorcism-tool-delete", actor = actor.name()), |level| {
        twins.remove_all(level);
    });
}

/// Changes the way that an actor and its twins face, as one undo step.
fn turn_actor(
    actor: Actor,
    twins: &Twins,
    turn: impl FnOnce(Direction) -> Direction,
    history: &mut History<Level>,
) {
    history.edit(message!("exorcism-tool-turn", actor = actor.name()), |level| {
        if let Some(pose) = level.pose_mut(actor) {
            pose.facing = turn(pose.facing);
        }
        twins.follow(level);
    });
}

/// Takes hold of the actor on a cell, or of a new one if the cell is empty and inside the room.
fn pick_up_or_place(cell: Cell, toolbox: Toolbox, history: &mut History<Level>) -> Option<Held> {
    let tool = toolbox.tool;
    let symmetry = symmetry_of_spawns(toolbox);
    if let Some(actor) = actor_at(history.level(), cell, tool) {
        let twins = Twins::of(actor, history.level(), symmetry);
        return Some(Held { actor, twins, phase: Phase::PickedUp });
    }
    if !history.level().room.size().contains(cell) {
        return None;
    }
    let level = history.draft_mut();
    let pose = pose_to_place(level, cell, tool);
    let actor = if tool == GHOST {
        level.ghost = Some(pose);
        Actor::Ghost(GhostId::First)
    } else if tool == GUARD {
        level.guards.push(Guard { pose, script: "".into() });
        Actor::Ghost(GhostId::Guard(level.guards.len() - 1))
    } else {
        level.spawns.push(pose);
        Actor::Spawn(level.spawns.len() - 1)
    };
    let twins = Twins::of_new(actor, level, symmetry);
    twins.follow(level);
    Some(Held { actor, twins, phase: Phase::Aiming })
}

/// Returns the actor on a cell. Of several, one of the tool's own kind is preferred.
fn actor_at(level: &Level, cell: Cell, tool: Tool) -> Option<Actor> {
    let is_other_kind = |actor: &Actor| match actor {
        Actor::Spawn(_) => matches!(tool, GHOST | GUARD),
        Actor::Ghost(GhostId::First) => tool != GHOST,
        Actor::Ghost(GhostId::Guard(_)) => tool != GUARD,
    };
    let here = level.actors().rev().filter(|(_, pose)| pose.at == cell);
    here.map(|(actor, _)| actor).min_by_key(is_other_kind)
}

/// Returns the pose of an actor placed on a cell. It faces the way with the most free cells ahead,
/// but the first ghost keeps its facing when it is placed again.
fn pose_to_place(level: &Level, at: Cell, tool: Tool) -> Pose {
    let facing = match level.ghost {
        Some(ghost) if tool == GHOST => ghost.facing,
        _ => level.room.most_open_direction(at),
    };
    Pose { at, facing }
}
