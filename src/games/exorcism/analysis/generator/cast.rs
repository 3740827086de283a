//! The ghost's patrol and the spawns for a generated room.

use super::{Difficulty, Recipe, Style};
use crate::{
    engine::Rng,
    games::exorcism::rules::{Action, Beam, Level, Tape, script::edit},
    grid::{Area, Cell, Direction, Distances, Mask, Pose, Room, Symmetry},
};

/// The longest walk from the ghost to a spawn, so that a round in a huge room is still a hunt.
const FARTHEST_SPAWN: u32 = 60;
/// The longest walk between two stops of the patrol.
const LONGEST_LEG: usize = 9;

struct Temper {
    legs: usize,
    /// The moves between one shot and the next.
    reload: usize,
    /// The waits at each stop, in which it is easy to hit.
    pause: usize,
    /// The fewer there are, the sooner a player begins where its own ghosts do.
    spawns: usize,
}

impl From<Difficulty> for Temper {
    fn from(difficulty: Difficulty) -> Self {
        match difficulty {
            Difficulty::Easy => Self { legs: 2, reload: 12, pause: 2, spawns: 8 },
            Difficulty::Medium => Self { legs: 3, reload: 4, pause: 1, spawns: 5 },
            Difficulty::Hard => Self { legs: 5, reload: 1, pause: 0, spawns: 3 },
        }
    }
}

pub(super) fn fill(level: &mut Level, recipe: Recipe, rng: &mut Rng) {
    let (room, temper) = (&level.room, Temper::from(recipe.difficulty));
    let is_arena = recipe.style == Style::Arena;
    let middle = Cell::new(room.size().width / 2, room.size().height / 2);
    let home = if is_arena {
        room.nearest_free(middle)
    } else {
        room.floor().nth(rng.below(room.floor().count()))
    };
    let Some(at) = home else { return };
    let ghost = Pose { at, facing: room.best_view(at) };
    let actions = patrol(room, ghost, &temper, rng);
    let symmetry = if is_arena { Symmetry::MirrorBoth } else { Symmetry::Off };
    let wanted = temper.spawns.max(recipe.players.get() + 1);
    level.spawns =
        spawns(room, &Tape::record(room, ghost, actions.iter().copied()), wanted, symmetry, rng);
    (level.ghost, level.script) = (Some(ghost), edit::written(&actions).into());
}

/// It walks from stop to stop, and fires whenever it has reloaded and has a view.
fn patrol(room: &Room, mut pose: Pose, temper: &Temper, rng: &mut Rng) -> Vec<Action> {
    let (mut actions, mut reloading) = (Vec::new(), temper.reload / 2);
    let mut visited = vec![pose.at];
    for _ in 0..temper.legs {
        let reach = LONGEST_LEG as i32;
        let stops = (0..12).filter_map(|_| {
            let mut offset = || rng.below(2 * LONGEST_LEG + 1) as i32 - reach;
            room.nearest_free(pose.at + Cell::new(offset(), offset()))
        });
        let novelty = |stop: &Cell| visited.iter().map(|&cell| cell.steps_to(*stop)).min();
        let route =
            stops.max_by_key(novelty).and_then(|stop| Distances::route(room, pose.at, stop));
        for way in route.into_iter().flatten().take(LONGEST_LEG) {
            actions.push(Action::Move(way));
            pose = Action::Move(way).apply(pose, room);
            visited.push(pose.at);
            reloading = reloading.saturating_sub(1);
            if reloading == 0 && room.sight(pose.at, pose.facing) >= 2 {
                actions.push(Action::Fire);
                reloading = temper.reload;
            }
        }
        actions.extend(std::iter::repeat_n(Action::Wait, temper.pause));
    }
    if !actions.contains(&Action::Fire) {
        actions.extend([Action::Move(room.best_view(pose.at)), Action::Fire]);
    }
    actions
}

/// Out of the ghost's beams if possible, and each as far as can be from its track and the others.
fn spawns(room: &Room, tape: &Tape, wanted: usize, symmetry: Symmetry, rng: &mut Rng) -> Vec<Pose> {
    let size = room.size();
    let home = tape.at(0).pose.at;
    let beams =
        Mask::of_areas(size, tape.shots().filter_map(|(_, pose)| Beam::cast(room, pose).area()));
    let walks = Distances::from(room, home);
    let images = |cell| symmetry.images(Area::of(cell), size).map(|image| image.min);
    let is_near = |&cell: &Cell| walks.to(cell).is_some_and(|walk| walk <= FARTHEST_SPAWN);
    let mut open: Vec<Cell> = room.floor().cells().filter(is_near).collect();
    open.retain(|&cell| images(cell).all(|image| image != home));
    let mut spawns: Vec<Pose> = Vec::new();
    while spawns.len() < wanted {
        let merit = |cell: Cell| {
            let others = spawns.iter().map(|spawn| spawn.at).chain([home]);
            let is_safe = images(cell).all(|image| !beams.contains(image));
            (is_safe, others.map(|other| other.steps_to(cell)).min())
        };
        let draws = (0..8).filter_map(|_| open.get(rng.below(open.len())).copied());
        let Some(chosen) = draws.max_by_key(|&cell| merit(cell)) else { break };
        let view = room.best_view(chosen);
        for at in images(chosen) {
            // A mirrored spawn looks the mirrored way.
            let is_flipped = if matches!(view, Direction::Left | Direction::Right) {
                at.x != chosen.x
            } else {
                at.y != chosen.y
            };
            if spawns.iter().all(|spawn| spawn.at != at) {
                spawns.push(Pose { at, facing: if is_flipped { view.opposite() } else { view } });
            }
            open.retain(|&cell| cell != at);
        }
    }
    spawns
}
