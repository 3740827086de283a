//! Choosing the spawns of a generated level.

use crate::{
    engine::Rng,
    games::exorcism::rules::{Beam, Tape},
    grid::{Area, Cell, Direction, Distances, Mask, Pose, Room, Symmetry},
};

/// The most moves from the ghost's start to a spawn, so that a round in a huge room stays short.
const FARTHEST_SPAWN: u32 = 60;
/// The number of cells that each spawn is chosen from.
const SPAWN_CANDIDATES: usize = 8;

/// Returns at least `wanted` spawns if there is room for them, each with its mirror images.
///
/// They are out of the beams of the ghost with `tape` if possible, and each is as far as can be
/// from the ghost's start and from the others. `tape` is the ghost's recorded walk.
pub(super) fn choose_spawns(
    room: &Room,
    tape: &Tape,
    wanted: usize,
    symmetry: Symmetry,
    rng: &mut Rng,
) -> Vec<Pose> {
    let home = tape.home();
    let beams = tape.shots().filter_map(|(_, pose)| Beam::cast(room, pose).area());
    let under_fire = Mask::from_areas(room.size(), beams);
    // A cell's images include the cell itself.
    let images = |cell| symmetry.images(Area::from_cell(cell), room.size()).map(|image| image.min);
    let mut available = cells_near(room, home);
    available.retain(|&cell| images(cell).all(|image| image != home));

    let mut spawns: Vec<Pose> = Vec::new();
    while spawns.len() < wanted {
        let merit = |&cell: &Cell| {
            let is_safe = images(cell).all(|image| !under_fire.contains(image));
            let others = spawns.iter().map(|spawn| spawn.at).chain([home]);
            let clearance = others.map(|other| other.manhattan_distance(cell)).min();
            (is_safe, clearance)
        };
        let candidates = (0..SPAWN_CANDIDATES)
            .filter_map(|_| available.get(rng.below(available.len())).copied());
        let Some(at) = candidates.max_by_key(merit) else { break };
        let chosen = Pose { at, facing: room.most_open_direction(at) };
        for image in images(at) {
            if spawns.iter().all(|spawn| spawn.at != image) {
                spawns.push(mirrored(chosen, image));
            }
            available.retain(|&cell| cell != image);
        }
    }
    spawns
}

/// Returns the free cells within a walk of [`FARTHEST_SPAWN`] from `home`, in reading order.
fn cells_near(room: &Room, home: Cell) -> Vec<Cell> {
    let walks = Distances::from_cell(room, home);
    let is_near = |&cell: &Cell| walks.to(cell).is_some_and(|walk| walk <= FARTHEST_SPAWN);
    room.floor().cells().filter(is_near).collect()
}

/// Returns the pose on `image`, a mirror image of a pose's cell, that looks the mirrored way.
fn mirrored(pose: Pose, image: Cell) -> Pose {
    let is_reversed = match pose.facing {
        Direction::Left | Direction::Right => image.x != pose.at.x,
        Direction::Up | Direction::Down => image.y != pose.at.y,
    };
    let facing = if is_reversed { pose.facing.opposite() } else { pose.facing };
    Pose { at: image, facing }
}
