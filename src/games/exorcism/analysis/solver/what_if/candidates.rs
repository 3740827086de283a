//! The cells whose change could alter the shortest win of a round. Most cells cannot.
//!
//! Suppose that a cell is not on any ghost's way, nor in or at the end of a beam. Then a wall there
//! only takes routes away, since walking into it does no more than a wait: it matters only if the
//! known route needs the cell. Floor there only adds routes: it matters only if a ghost could be
//! shot through it, or if a walk through it could be short enough.

use std::collections::HashSet;

use crate::{
    games::exorcism::rules::{Action, Beam, Input, Level, State},
    grid::{Area, Cell, Direction, Distances, Mask, Pose},
};

impl Level {
    /// Returns those of some cells that can be turned from wall to floor, or back, without walling
    /// an actor in or cutting any floor off.
    pub(crate) fn changeable_among(&self, cells: &Mask) -> Mask {
        let room = &self.room;
        let is_buried = |cell: &Cell| !cell.neighbours().into_iter().any(|next| room.is_free(next));
        let occupied = self.actors().map(|(_, pose)| pose.at);
        let refused = cells.cells().filter(is_buried).chain(occupied).map(Area::from_cell);
        cells.without(&Mask::from_areas(room.size(), refused)).without(&room.chokepoints())
    }
}

/// Returns the cells whose change could alter the shortest win of the round that begins at `start`,
/// so long as the players begin where they do now and earlier rounds are played as they were.
///
/// `route` is a shortest win, or `None` if there is none.
pub(crate) fn cells_that_matter(start: &State, route: Option<&[Input]>) -> Mask {
    let room = start.room();
    let mut areas = cells_of_ghosts(start);
    areas.extend(route.map(|route| cells_of_route(start, route)).unwrap_or_default());
    let sightlines = sightlines_of_ghosts(start);
    areas.extend(sightlines.iter().map(|&beam| Area::from_cell(wall_at_end(beam))));
    let shortcuts = shortcuts(start, &sightlines, route.map_or(usize::MAX, <[Input]>::len));
    areas.extend(shortcuts.into_iter().map(Area::from_cell));
    Mask::from_areas(room.size(), areas)
}

/// Returns the first cell that a beam does not cover, which may be outside the room.
fn wall_at_end(beam: Beam) -> Cell {
    beam.end().step(beam.from.facing)
}

/// Returns the cells that the ghosts walk on, walk into or fire on, with the walls that stop their
/// beams.
fn cells_of_ghosts(state: &State) -> Vec<Area> {
    let mut poses = HashSet::new();
    let mut shots = HashSet::new();
    for ghost in 0..=state.special_ghost() {
        let tape = state.tape(ghost);
        poses.extend(tape.track().iter().map(|frame| frame.pose));
        shots.extend(tape.shots().map(|(_, pose)| pose));
    }
    // A tape does not say whether a ghost that faces a wall walked into it, so it may have.
    let stood = poses.into_iter().map(|pose| {
        let ahead = pose.at.step(pose.facing);
        Area::spanning(pose.at, if state.room().is_free(ahead) { pose.at } else { ahead })
    });
    let fired =
        shots.into_iter().map(|pose| Area::spanning(pose.at, wall_at_end(state.beam(pose))));
    stood.chain(fired).collect()
}

/// Returns the cells that a route walks on or fires on.
fn cells_of_route(start: &State, route: &[Input]) -> Vec<Area> {
    let Some(player) = route.iter().find_map(|input| input.actor()) else { return Vec::new() };
    let mut pose = start.spawn_of(player);
    let mut areas = Vec::new();
    for input in route {
        pose = input.action().apply(pose, start.room());
        let end = if input.action() == Action::Fire { start.beam(pose).end() } else { pose.at };
        areas.push(Area::spanning(pose.at, end));
    }
    areas
}

/// Returns the views in all four directions from each cell that a ghost stands on. A player shoots
/// a ghost from a cell of one of them.
fn sightlines_of_ghosts(state: &State) -> Vec<Beam> {
    let tapes = (0..=state.special_ghost()).map(|ghost| state.tape(ghost));
    let cells: HashSet<Cell> =
        tapes.flat_map(|tape| tape.track()).map(|frame| frame.pose.at).collect();
    let views = |at| Direction::ALL.map(|facing| state.beam(Pose { at, facing }));
    cells.into_iter().flat_map(views).collect()
}

/// Returns the walls through which a player might walk to a sightline, and fire, in fewer than
/// `steps`. The walk is measured as if no ghost fired.
fn shortcuts(start: &State, sightlines: &[Beam], steps: usize) -> Vec<Cell> {
    let room = start.room();
    let from_spawn = Distances::from_nearest(room, start.players().map(|player| player.pose.at));
    let in_sight = Mask::from_areas(room.size(), sightlines.iter().filter_map(|beam| beam.area()));
    let to_shot = Distances::from_nearest(room, in_sight.cells());
    let nearest = |distances: &Distances, wall: Cell| {
        wall.neighbours().into_iter().filter_map(|cell| distances.to(cell)).min()
    };
    let is_shortcut = |&wall: &Cell| {
        let walk = nearest(&from_spawn, wall).zip(nearest(&to_shot, wall));
        // The three steps are onto the cell, off it, and the shot.
        walk.is_some_and(|(there, onwards)| (there + onwards) as usize + 3 < steps)
    };
    room.walls().cells().filter(is_shortcut).collect()
}
