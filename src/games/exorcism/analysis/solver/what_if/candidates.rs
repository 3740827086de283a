//! Finding the cells that could alter a round's shortest win if they were turned from wall to
//! floor, or back. Most cells cannot, and so need not be solved for.
//!
//! A cell may always matter if a ghost walks on it or into it, or a ghost's beam covers it or ends
//! at it. For any other cell:
//!
//! - A new wall only takes routes away, since walking into it does no more than a wait. It matters
//!   only if every known shortest route needs the cell.
//! - New floor only adds routes. It matters only if a ghost could be shot through it, or if a walk
//!   through it could be short enough.
//!
//! A *view* or sightline from a cell is the beam that a shot from there would have. A ghost's tape
//! is its recorded walk.

use std::collections::HashSet;

use crate::{
    games::exorcism::rules::{Action, Beam, Input, Level, State},
    grid::{Area, Cell, Counts, Direction, Distances, Mask, Pose},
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
/// `routes` are some shortest wins, of which there are none if the round cannot be won.
pub(crate) fn cells_that_matter(start: &State, routes: &[&[Input]]) -> Mask {
    let size = start.room().size();
    let mut areas = cells_of_ghosts(start);
    let sightlines = sightlines_of_ghosts(start);
    areas.extend(sightlines.into_iter().map(|beam| Area::from_cell(wall_at_end(beam))));
    let cells = Mask::from_areas(size, areas);
    let needed = routes.iter().map(|route| Mask::from_areas(size, cells_of_route(start, route)));
    match needed.reduce(|all, more| all.intersection(&more)) {
        Some(needed) => cells.union(&needed).union(&shortcuts(start, routes[0].len())),
        None => cells.union(&start.room().walls()),
    }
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
    cells.into_iter().flat_map(|cell| views_from(state, cell)).collect()
}

/// Returns the views in all four directions from a cell.
fn views_from(state: &State, at: Cell) -> [Beam; 4] {
    Direction::ALL.map(|facing| state.beam(Pose { at, facing }))
}

/// Returns the walls through which a player might walk to a winning shot in fewer than `steps`. The
/// walk is measured as if no ghost fired.
fn shortcuts(start: &State, steps: usize) -> Mask {
    let room = start.room();
    let from_spawn = Distances::from_nearest(room, start.players().map(|player| player.pose.at));
    let deadlines = deadlines(start, steps);
    let is_shortcut = |wall: &Cell| {
        let arrival = wall.neighbours().into_iter().filter_map(|cell| from_spawn.to(cell)).min();
        let deadline = wall.neighbours().map(|cell| deadlines.get(cell)).into_iter().max();
        // The two steps are onto the cell and off it.
        arrival.zip(deadline).is_some_and(|(arrival, deadline)| arrival + 2 <= deadline)
    };
    Mask::from_areas(room.size(), room.walls().cells().filter(is_shortcut).map(Area::from_cell))
}

/// Returns, for each free cell, the last step at which a player who stands on it could still walk
/// to a winning shot in fewer than `steps` in all. It is 0 where no step after the first will do.
fn deadlines(start: &State, steps: usize) -> Counts {
    let room = start.room();
    let tape = start.tape(start.special_ghost());
    let mut deadlines = Counts::zero(room.size());
    let mut ghost_cells = HashSet::new();
    let mut frontier: Vec<Cell> = Vec::new();
    // A shot from where a player stands at some step ends a route of one step more.
    for step in (1..steps - 1).rev() {
        let mut reached: Vec<Cell> = frontier.drain(..).flat_map(Cell::neighbours).collect();
        let ghost = tape.at(step).pose.at;
        if ghost_cells.insert(ghost) {
            let lines = views_from(start, ghost).into_iter().filter_map(Beam::area);
            reached.extend(lines.flat_map(Area::cells));
        }
        for cell in reached {
            if room.is_free(cell) && deadlines.get(cell) == 0 {
                deadlines.set(cell, step as u32);
                frontier.push(cell);
            }
        }
    }
    deadlines
}
