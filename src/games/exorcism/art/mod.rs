//! A level and a game as shapes.

use std::collections::HashSet;

use super::rules::{Beam, Event, Level, State, Tape, script::Script};
use crate::{
    grid::{Area, Pose},
    picture::{BEAM, Colour, Figure, GHOST, PLAYERS, Shape},
};

fn beam(beam: Beam, width: f32, colour: Colour) -> Shape {
    Shape::line(Area::spanning(beam.from.at, beam.end()), width, colour)
}

/// The actors, with the ghost's path and its shots on the way out.
pub(crate) fn level(level: &Level) -> Vec<Shape> {
    let is_inside = |pose: &Pose| level.room.size().contains(pose.at);
    let (ghost, mut shapes) = (level.ghost.filter(is_inside), Vec::new());
    if let Some((start, script)) = ghost.zip(Script::parse(&level.script).ok()) {
        let (tape, mut seen) = (Tape::record(&level.room, start, script.actions()), HashSet::new());
        let shots = tape.track().iter().filter(|beat| beat.fires && seen.insert(beat.pose));
        shapes.extend(shots.map(|beat| beam(Beam::cast(&level.room, beat.pose), 0.05, BEAM)));
        let mut walked = HashSet::new();
        let steps =
            tape.track().windows(2).map(|pair| Area::spanning(pair[0].pose.at, pair[1].pose.at));
        shapes.extend(
            steps
                .filter(|step| walked.insert((step.min, step.max)))
                .map(|step| Shape::line(step, 0.1, GHOST)),
        );
    }
    for (index, pose) in level.spawns.iter().enumerate().filter(|(_, pose)| is_inside(pose)) {
        shapes
            .extend(Figure::Player(index % level.players.get()).shapes(pose.at, Some(pose.facing)));
    }
    shapes.extend(
        ghost
            .into_iter()
            .flat_map(|pose| Figure::Ghost { is_special: true }.shapes(pose.at, Some(pose.facing))),
    );
    shapes
}

pub(crate) fn state(state: &State, events: &[Event]) -> Vec<Shape> {
    let mut shapes: Vec<Shape> = state
        .ghosts()
        .filter(|ghost| ghost.firing)
        .map(|ghost| beam(state.beam(ghost.pose), 0.16, BEAM))
        .collect();
    for event in events {
        if let Event::PlayerFired { player, beam: shot } = *event {
            shapes.push(beam(shot, 0.16, PLAYERS[player]));
        }
    }
    for (index, ghost) in state.ghosts().enumerate() {
        let is_alive = ghost.alive
            && !events.contains(&Event::GhostKilled { ghost: index, at: ghost.pose.at });
        let figure = if is_alive {
            Figure::Ghost { is_special: index + 1 == state.round() }
        } else {
            Figure::Cross(None)
        };
        shapes.extend(figure.shapes(ghost.pose.at, Some(ghost.pose.facing)));
    }
    for (index, player) in state.players().enumerate() {
        let figure = if player.alive { Figure::Player(index) } else { Figure::Cross(Some(index)) };
        shapes.extend(figure.shapes(player.pose.at, Some(player.pose.facing)));
    }
    shapes
}
