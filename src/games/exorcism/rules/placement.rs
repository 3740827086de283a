//! Where the players begin each round. Stored games depend on every detail here.

use std::{cmp::Reverse, collections::BTreeMap};

use super::{Level, Placement, ghost::Shot};
use crate::{
    engine::Rng,
    grid::{Cell, Direction, Distances, Pose, Room, Size},
};

/// Returns the players' poses for a round, counted from 1. The level must be free of errors.
///
/// `shots` are those of every ghost's first trip out and back. `special_ghost` is the cell where
/// the newest ghost, the one to hunt, begins. Only `Safest` placement uses those two.
pub(super) fn place_players<'a>(
    level: &Level,
    round: usize,
    shots: impl Iterator<Item = &'a Shot>,
    special_ghost: Cell,
) -> Vec<Pose> {
    foreseeable_poses(level, round)
        .unwrap_or_else(|| safest_poses(&level.room, level.players.get(), shots, special_ghost))
}

/// Returns the players' poses for a round, or `None` if the placement depends on the ghosts.
pub(super) fn foreseeable_poses(level: &Level, round: usize) -> Option<Vec<Pose>> {
    let players = level.players.get();
    match level.placement {
        Placement::InOrder => Some(next_spawns(&level.spawns, players, round)),
        Placement::Random { seed } => {
            Some(random_poses(&level.room, players, Rng::stream(seed, round as u64)))
        }
        Placement::Safest => None,
    }
}

/// Returns the spawns that follow those of the round before, wrapping round at the end.
fn next_spawns(spawns: &[Pose], players: usize, round: usize) -> Vec<Pose> {
    let used = (round - 1) * players;
    (0..players).map(|player| spawns[(used + player) % spawns.len()]).collect()
}

/// Returns a pose for each player, drawn at random, no two on the same cell.
fn random_poses(room: &Room, players: usize, mut rng: Rng) -> Vec<Pose> {
    let free_cells = room.floor().count();
    let mut poses: Vec<Pose> = Vec::new();
    while poses.len() < players {
        if let Some(at) = room.floor().nth(rng.below(free_cells))
            && poses.iter().all(|pose| pose.at != at)
        {
            let facing = Direction::ALL[rng.below(Direction::ALL.len())];
            poses.push(Pose { at, facing });
        }
    }
    poses
}

/// Returns a pose for each player, on the cells that stay out of every beam the longest.
///
/// Ties go to the longest walk from the special ghost, and then to the first in reading order.
fn safest_poses<'a>(
    room: &Room,
    players: usize,
    shots: impl Iterator<Item = &'a Shot>,
    special_ghost: Cell,
) -> Vec<Pose> {
    let size = room.size();
    let first_hits = first_hits(size, shots);
    let distances = Distances::from_cell(room, special_ghost);
    let rank = |&cell: &Cell| {
        let index = size.index(cell);
        (Reverse(first_hits[index]), Reverse(distances.to(cell)), index)
    };
    let mut cells: Vec<Cell> = room.floor().cells().collect();
    cells.select_nth_unstable_by_key(players - 1, rank);
    cells.truncate(players);
    cells.sort_by_key(rank);
    cells.into_iter().map(|at| Pose { at, facing: room.most_open_direction(at) }).collect()
}

/// Returns, for each cell in reading order, the first step at which it is hit, or `usize::MAX`.
fn first_hits<'a>(size: Size, shots: impl Iterator<Item = &'a Shot>) -> Vec<usize> {
    // A ghost may fire the same long beam thousands of times, and only the first counts.
    let mut first_shots = BTreeMap::new();
    for shot in shots {
        let from = shot.beam.from;
        let first = first_shots.entry((size.index(from.at), from.facing as usize)).or_insert(shot);
        if shot.step < first.step {
            *first = shot;
        }
    }
    let mut first_hits = vec![usize::MAX; size.cell_count()];
    for shot in first_shots.into_values() {
        for cell in shot.covered.cells() {
            let first_hit = &mut first_hits[size.index(cell)];
            *first_hit = shot.step.min(*first_hit);
        }
    }
    first_hits
}
