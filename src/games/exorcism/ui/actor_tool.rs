//! Placing, dragging, turning and deleting spawns and the ghost.

use egui::CursorIcon;

use super::{
    art::{self, Look},
    own_tools,
};
use crate::{
    engine::History,
    games::exorcism::rules::{Actor, Level},
    grid::{Cell, Direction, Pose},
    ui::{
        canvas::{Gesture, Scene},
        input::commands::Command,
        tools::Tool,
    },
};

#[derive(Clone, Copy)]
enum Hold {
    /// Just placed, so that a drag aims it.
    Aiming,
    /// Picked up; if it is put down unmoved, it turns.
    Carrying { moved: bool },
}

#[derive(Default)]
pub(super) struct ActorTool {
    held: Option<(Actor, Hold)>,
}

/// Of several on one cell, the tool's own kind comes first.
fn actor_at(level: &Level, cell: Cell, tool: Tool) -> Option<Actor> {
    let here = level.actors().rev().filter(|(_, pose)| pose.at == cell).map(|(actor, _)| actor);
    here.min_by_key(|&actor| (actor == Actor::Ghost) != (tool == own_tools::GHOST))
}

fn new_pose(level: &Level, at: Cell, tool: Tool) -> Pose {
    let kept = level.ghost.filter(|_| tool == own_tools::GHOST).map(|ghost| ghost.facing);
    Pose { at, facing: kept.unwrap_or_else(|| level.room.best_view(at)) }
}

pub(super) fn delete(actor: Actor, history: &mut History<Level>) {
    history.edit(&format!("Delete {actor}"), |level| level.remove(actor));
}

fn turn(actor: Actor, turn: impl FnOnce(Direction) -> Direction, history: &mut History<Level>) {
    history.edit(&format!("Turn {actor}"), |level| {
        if let Some(pose) = level.pose_mut(actor) {
            pose.facing = turn(pose.facing);
        }
    });
}

/// Deletes or turns the actor pointed at, and gives whether there was one.
pub(super) fn run(
    command: Command,
    tool: Tool,
    pointed: Option<Cell>,
    history: &mut History<Level>,
) -> bool {
    match (command, pointed.and_then(|cell| actor_at(history.level(), cell, tool))) {
        (Command::Delete, Some(actor)) => delete(actor, history),
        (Command::Turn(how), Some(actor))
            if matches!(tool, own_tools::SPAWN | own_tools::GHOST) =>
        {
            turn(actor, |facing| how.direction(facing), history);
        }
        _ => return false,
    }
    true
}

impl ActorTool {
    pub fn handle(&mut self, gesture: Gesture, tool: Tool, history: &mut History<Level>) {
        let room = history.level().room.size();
        match (gesture, self.held.take()) {
            (Gesture::Press { spot, secondary, .. }, _) => {
                match actor_at(history.level(), spot.cell, tool) {
                    Some(actor) if secondary => delete(actor, history),
                    Some(actor) => self.held = Some((actor, Hold::Carrying { moved: false })),
                    None if secondary || !room.contains(spot.cell) => {}
                    None => {
                        let level = history.draft();
                        let pose = new_pose(level, spot.cell, tool);
                        let actor = if tool == own_tools::GHOST {
                            Actor::Ghost
                        } else {
                            Actor::Spawn(level.spawns.len())
                        };
                        if tool == own_tools::GHOST {
                            level.ghost = Some(pose)
                        } else {
                            level.spawns.push(pose)
                        }
                        self.held = Some((actor, Hold::Aiming));
                    }
                }
            }
            (Gesture::Drag(spot), Some((actor, mut hold))) => {
                match (history.draft().pose_mut(actor), &mut hold) {
                    (Some(pose), Hold::Aiming) => {
                        pose.facing = Direction::of(spot.cell - pose.at).unwrap_or(pose.facing)
                    }
                    (Some(pose), Hold::Carrying { moved }) if spot.cell != pose.at => {
                        (pose.at, *moved) = (room.area().clamp(spot.cell), true);
                    }
                    _ => {}
                }
                self.held = Some((actor, hold));
            }
            (Gesture::Release(_), Some((actor, hold))) => match hold {
                Hold::Aiming => _ = history.commit(&format!("Place {actor}")),
                Hold::Carrying { moved: true } => _ = history.commit(&format!("Move {actor}")),
                Hold::Carrying { moved: false } => turn(actor, Direction::clockwise, history),
            },
            (Gesture::Cancel, Some(_)) => history.abort(),
            (_, None) => {}
        }
    }

    /// What a click would place.
    pub fn draw(&self, scene: &Scene, tool: Tool, level: &Level, pointed: Option<Cell>) {
        let Some(cell) =
            pointed.filter(|&cell| self.held.is_none() && level.room.size().contains(cell))
        else {
            return;
        };
        if tool != own_tools::START_HERE && actor_at(level, cell, tool).is_some() {
            return scene.painter.ctx().set_cursor_icon(CursorIcon::Grab);
        }
        let look = Look { opacity: 0.45, ..Look::at(scene, new_pose(level, cell, tool)) };
        match tool {
            own_tools::GHOST => art::ghost(scene, look, false),
            own_tools::SPAWN => art::spawn(scene, look, level.spawns.len(), level),
            _ => art::player(scene, look, 0, 1),
        }
    }
}
