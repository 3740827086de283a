//! Planning a generated ghost's patrol: a script that walks between random cells, its *stops*, and
//! fires on the way.

use std::iter;

use super::recipe::Tuning;
use crate::{
    engine::Rng,
    games::exorcism::rules::Action,
    grid::{Cell, Distances, Pose, Room},
};

/// The most moves between two stops of a patrol.
const LONGEST_WALK: usize = 9;
/// The number of cells that each stop is chosen from.
const STOP_CANDIDATES: usize = 12;
/// The fewest free cells ahead that make a shot worth firing.
const SHORTEST_SHOT: i32 = 2;

/// Returns the actions of a ghost that begins in `pose` and fires at least once.
///
/// It walks from stop to stop, which are cells drawn at random. It fires whenever it has made
/// `tuning.reload` moves since its last shot and has [`SHORTEST_SHOT`] free cells ahead.
pub(super) fn plan_patrol(
    room: &Room,
    mut pose: Pose,
    tuning: Tuning,
    rng: &mut Rng,
) -> Vec<Action> {
    let mut actions = Vec::new();
    let mut moves_until_loaded = tuning.reload / 2;
    let mut visited = vec![pose.at];
    for _ in 0..tuning.stops {
        let stop = choose_stop(room, pose.at, &visited, rng);
        let route = stop.and_then(|stop| Distances::route(room, pose.at, stop));
        for direction in route.unwrap_or_default().into_iter().take(LONGEST_WALK) {
            let walk = Action::Move(direction);
            actions.push(walk);
            pose = walk.apply(pose, room);
            visited.push(pose.at);
            moves_until_loaded = moves_until_loaded.saturating_sub(1);
            if moves_until_loaded == 0
                && room.free_cells_ahead(pose.at, pose.facing) >= SHORTEST_SHOT
            {
                actions.push(Action::Fire);
                moves_until_loaded = tuning.reload;
            }
        }
        actions.extend(iter::repeat_n(Action::Wait, tuning.pause));
    }
    if !actions.contains(&Action::Fire) {
        actions.extend([Action::Move(room.most_open_direction(pose.at)), Action::Fire]);
    }
    actions
}

/// Draws some free cells near `from`, and returns the farthest from any that has been visited.
fn choose_stop(room: &Room, from: Cell, visited: &[Cell], rng: &mut Rng) -> Option<Cell> {
    let candidates = (0..STOP_CANDIDATES).filter_map(|_| {
        let x = random_offset(rng);
        let y = random_offset(rng);
        room.nearest_free(from + Cell::new(x, y))
    });
    candidates.max_by_key(|&stop| visited.iter().map(|cell| cell.manhattan_distance(stop)).min())
}

/// Draws a number of cells from minus to plus [`LONGEST_WALK`].
fn random_offset(rng: &mut Rng) -> i32 {
    rng.below(2 * LONGEST_WALK + 1) as i32 - LONGEST_WALK as i32
}
