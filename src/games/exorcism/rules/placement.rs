//! Where the players begin each round. Stored games depend on every detail here.

use std::{cmp::Reverse, collections::BTreeMap};

use super::{Beam, Level};
use crate::{
    engine::Rng,
    grid::{Cell, Direction, Distances, Pose, Room},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Placement {
    #[default]
    InOrder,
    Random {
        seed: u64,
    },
    Safest,
}

/// The players' poses for a round, counted from 1. The level must be free of errors.
///
/// `shots` are those of every ghost's first cycle, with their steps.
pub(crate) fn place(
    level: &Level,
    round: usize,
    shots: impl Iterator<Item = (usize, Beam)>,
    special_ghost: Cell,
) -> Vec<Pose> {
    let players = level.players.get();
    match level.placement {
        Placement::InOrder => (0..players)
            .map(|player| level.spawns[((round - 1) * players + player) % level.spawns.len()])
            .collect(),
        Placement::Random { seed } => random(&level.room, players, Rng::stream(seed, round as u64)),
        Placement::Safest => safest(&level.room, players, shots, special_ghost),
    }
}

fn random(room: &Room, players: usize, mut rng: Rng) -> Vec<Pose> {
    let free = room.floor().count();
    let mut poses: Vec<Pose> = Vec::new();
    while poses.len() < players {
        let cell = room.floor().nth(rng.below(free));
        if let Some(at) = cell.filter(|&cell| poses.iter().all(|pose| pose.at != cell)) {
            poses.push(Pose { at, facing: Direction::ALL[rng.below(4)] });
        }
    }
    poses
}

/// Latest first hit, then the longest walk from the special ghost, then reading order.
fn safest(
    room: &Room,
    players: usize,
    shots: impl Iterator<Item = (usize, Beam)>,
    special_ghost: Cell,
) -> Vec<Pose> {
    let size = room.size();
    // A ghost may fire the same long beam thousands of times, and only the first counts.
    let mut first_shots = BTreeMap::new();
    for (step, beam) in shots {
        let key = (size.index(beam.from.at), beam.from.facing as usize);
        let first = first_shots.entry(key).or_insert((step, beam));
        first.0 = first.0.min(step);
    }
    let mut first_hit = vec![usize::MAX; size.cells()];
    for (step, beam) in first_shots.into_values() {
        for cell in beam.area().into_iter().flat_map(|area| area.cells()) {
            first_hit[size.index(cell)] = first_hit[size.index(cell)].min(step);
        }
    }
    let distances = Distances::from(room, special_ghost);
    let rank = |&cell: &Cell| {
        (Reverse(first_hit[size.index(cell)]), Reverse(distances.to(cell)), size.index(cell))
    };
    let mut cells: Vec<Cell> = room.floor().cells().collect();
    cells.select_nth_unstable_by_key(players - 1, rank);
    cells.truncate(players);
    cells.sort_by_key(rank);
    cells.into_iter().map(|at| Pose { at, facing: room.best_view(at) }).collect()
}
