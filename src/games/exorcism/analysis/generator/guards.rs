//! The guards of a generated level that has a goal.
//!
//! A patrol is a script that walks from one random cell to another, firing on the way.

use super::{Recipe, drafts::every_spawn_wins, patrol::plan_patrol};
use crate::{
    engine::{Job, Rng},
    games::exorcism::rules::{Guard, Level, script::edit},
    grid::{Cell, Pose},
};

/// The fewest free cells that a room has for each of its guards.
const CELLS_PER_GUARD: usize = 12;
/// The number of patrols that are tried for each guard.
const TRIES_PER_GUARD: usize = 4;
/// The fewest steps in which a spawn may win round 1 among the guards.
const SHORTEST_WIN: usize = 2;

impl Recipe {
    /// Adds as many patrolling guards as the difficulty asks for and the room has space for. A
    /// guard is left out if some spawn could then not win round 1. `number` is the level's among
    /// the recipe's candidates, and picks the random stream.
    pub(super) fn add_guards(self, level: &mut Level, number: usize, job: &Job) {
        let tuning = self.difficulty.tuning();
        let wanted = tuning.guards.min(level.room.floor().count() / CELLS_PER_GUARD);
        // The candidates use the random streams from 0 up, so the guards count down from the last.
        let mut rng = Rng::stream(self.seed, u64::MAX - number as u64);
        for _ in 0..wanted * TRIES_PER_GUARD {
            if level.guards.len() == wanted {
                return;
            }
            let Some(at) = cell_between_actors(level, &mut rng) else { continue };
            let pose = Pose { at, facing: level.room.most_open_direction(at) };
            let script = edit::written(&plan_patrol(&level.room, pose, tuning, &mut rng));
            level.guards.push(Guard { pose, script: script.into() });
            if !every_spawn_wins(level, SHORTEST_WIN, job) {
                level.guards.pop();
            }
        }
    }
}

/// Returns the free cell nearest to the middle of two actors that are drawn at random, unless an
/// actor stands on it.
fn cell_between_actors(level: &Level, rng: &mut Rng) -> Option<Cell> {
    let cells: Vec<Cell> = level.actors().map(|(_, pose)| pose.at).collect();
    let one = cells[rng.below(cells.len())];
    let other = cells[rng.below(cells.len())];
    let middle = Cell::new(one.x.midpoint(other.x), one.y.midpoint(other.y));
    level.room.nearest_free(middle).filter(|cell| !cells.contains(cell))
}
