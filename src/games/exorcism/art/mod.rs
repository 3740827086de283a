//! A level and a game as shapes, for exported pictures.
//!
//! A tape is the recorded walk that a ghost plays forwards and backwards for ever. Its track is
//! that walk on the way out. The special ghost is the newest one, whose death ends the round. A
//! look is a night-time theme for the room, such as the crypt, and a room without one is plain.

pub(crate) mod figures;
pub(crate) mod inks;
mod labels;
pub(crate) mod looks;

use std::collections::HashSet;

use super::rules::{Beam, Event, Exorcism, GhostId, Level, LevelScripts, State, Tape};
use crate::{
    grid::{Area, Cell, Pose},
    picture::{Art, Colour, FLOOR, Picture, Point, Shape, mixed},
};
use figures::Figure;
use inks::Inks;

/// The width in cells of a beam that a level's ghost will fire.
const PLANNED_BEAM_WIDTH: f32 = 0.05;
/// The width in cells of a beam that is being fired.
const FIRED_BEAM_WIDTH: f32 = 0.16;
/// The width in cells of the bright core of a beam that glows.
const BEAM_CORE_WIDTH: f32 = 0.06;
/// The width in cells of the line that shows a ghost's path.
const PATH_WIDTH: f32 = 0.1;

/// Returns the shapes of a level's actors, over each ghost's path and its shots on the way out.
fn level_shapes(level: &Level) -> Vec<Shape> {
    let is_inside = |pose: &Pose| level.room.size().contains(pose.at);
    let ghosts = || level.ghosts().filter(|(_, pose)| is_inside(pose));
    let scripts = LevelScripts::parse(level);
    let inks = Inks::of(level);
    let mut shapes = lantern_light(level, level.spawns.iter().copied().take(level.players.get()));
    for (ghost, start) in ghosts() {
        let Some(script) = scripts.of(ghost) else { continue };
        let tape = Tape::record(&level.room, start, script.actions());
        add_planned_beams(&mut shapes, level, &tape);
        add_path(&mut shapes, &tape, inks.special);
    }
    for (index, spawn) in level.spawns.iter().enumerate() {
        if is_inside(spawn) {
            add_figure(&mut shapes, Figure::Player(index % level.players.get()), *spawn, inks);
        }
    }
    for (ghost, pose) in ghosts() {
        add_figure(&mut shapes, Figure::Ghost { is_special: ghost == GhostId::First }, pose, inks);
    }
    shapes
}

/// Returns the shapes of a game's beams, ghosts and players, after a step that had `events`.
fn state_shapes(state: &State, events: &[Event]) -> Vec<Shape> {
    let level = state.level();
    let inks = Inks::of(level);
    let living = state.players().filter(|player| player.alive);
    let mut shapes = lantern_light(level, living.map(|player| player.pose));
    let mut drawn = HashSet::new();
    for ghost in state.ghosts().filter(|ghost| ghost.firing) {
        // Overlapping glows would add up, so in a look only one beam is drawn from each pose.
        if level.look.is_none() || drawn.insert(ghost.pose) {
            add_fired_beam(&mut shapes, level, state.beam(ghost.pose), inks.danger);
        }
    }
    for event in events {
        if let Event::PlayerFired { player, beam } = *event {
            add_fired_beam(&mut shapes, level, beam, inks.players[player]);
        }
    }
    for (index, ghost) in state.ghosts().enumerate() {
        let figure = if ghost.alive && !state.is_killed_in(events, index) {
            Figure::Ghost { is_special: index == state.special_ghost() }
        } else {
            Figure::Cross(None)
        };
        add_figure(&mut shapes, figure, ghost.pose, inks);
    }
    for (index, player) in state.players().enumerate() {
        let figure = if player.alive { Figure::Player(index) } else { Figure::Cross(Some(index)) };
        add_figure(&mut shapes, figure, player.pose, inks);
    }
    shapes.extend(labels::label_shapes(state, events));
    shapes
}

/// Returns the light of the lanterns of players in some poses. A plain room has none.
fn lantern_light(level: &Level, poses: impl Iterator<Item = Pose>) -> Vec<Shape> {
    if level.look.is_none() {
        return Vec::new();
    }
    let places: Vec<Point> = poses.map(|pose| pose.at.centre().into()).collect();
    looks::lanterns(&level.room, &places)
}

/// Adds a beam that is being fired. In a look it glows, and reaches the wall.
fn add_fired_beam(shapes: &mut Vec<Shape>, level: &Level, beam: Beam, colour: Colour) {
    if level.look.is_none() {
        shapes.push(beam_shape(beam, FIRED_BEAM_WIDTH, colour));
        return;
    }
    let edge_of = |cell: Cell| cell.centre().lerp(cell.step(beam.from.facing).centre(), 0.5).into();
    let ends = [edge_of(beam.from.at), edge_of(beam.end())];
    shapes.extend(looks::beam_glow(ends, colour));
    if beam.length > 0 {
        shapes.push(looks::beam_band(ends, FIRED_BEAM_WIDTH, colour));
        shapes.push(looks::beam_band(ends, BEAM_CORE_WIDTH, mixed(colour, FLOOR, 0.8)));
    }
}

/// Adds each beam that a tape fires on its way out, once however often it is fired.
fn add_planned_beams(shapes: &mut Vec<Shape>, level: &Level, tape: &Tape) {
    let mut drawn = HashSet::new();
    for frame in tape.track() {
        if frame.fires && drawn.insert(frame.pose) {
            let beam = Beam::cast(&level.room, frame.pose);
            shapes.push(beam_shape(beam, PLANNED_BEAM_WIDTH, Inks::of(level).danger));
        }
    }
}

/// Adds a line for each step of a tape's track, once however often it is walked.
fn add_path(shapes: &mut Vec<Shape>, tape: &Tape, colour: Colour) {
    let mut drawn = HashSet::new();
    for pair in tape.track().windows(2) {
        let step = Area::spanning(pair[0].pose.at, pair[1].pose.at);
        if drawn.insert((step.min, step.max)) {
            shapes.push(Shape::line(step, PATH_WIDTH, colour));
        }
    }
}

/// Adds the shapes of a figure in a pose.
fn add_figure(shapes: &mut Vec<Shape>, figure: Figure, pose: Pose, inks: &Inks) {
    shapes.extend(figure.shapes(pose.at, Some(pose.facing), inks));
}

/// Returns a line from a shooter to the end of its beam.
fn beam_shape(beam: Beam, width: f32, colour: Colour) -> Shape {
    Shape::line(Area::spanning(beam.from.at, beam.end()), width, colour)
}

impl Art for Exorcism {
    fn scenery(level: &Level) -> Picture {
        let room = match level.look {
            Some(look) => {
                looks::picture(look, &level.room, Picture::still_scale(level.room.size()))
            }
            None => Picture::of_room(&level.room),
        };
        Picture { title: level.name.to_string(), description: level.script.to_string(), ..room }
    }

    fn draw_level(level: &Level) -> Vec<Shape> {
        level_shapes(level)
    }

    fn draw_state(state: &State, events: &[Event]) -> Vec<Shape> {
        state_shapes(state, events)
    }
}
