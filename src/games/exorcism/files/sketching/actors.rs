//! Making a level's spawns and ghosts from the objects of an imported map, and placing any that the
//! map lacks.
//!
//! An object may have a *path*, a line drawn in the other editor, which becomes a ghost's script.
//! `notices` collects sentences for the user about what was guessed or left out.

use std::sync::Arc;

use super::properties;
use crate::{
    formats::sketch::Object,
    games::exorcism::{
        analysis::{Budget, Solution},
        files::vocabulary::{MAX_GHOSTS, SPAWN},
        rules::{
            Action, Beam, GhostId, Guard, Level, State,
            script::{MAX_ACTIONS, edit},
        },
    },
    grid::{Cell, Direction, Distances, Pose, Regions, Room},
    language::Message,
};

/// The most points of a drawn path that are followed. Each needs a search of up to the whole room.
const MAX_WAYPOINTS: usize = 200;
/// The most cells that the route searches for all of a map's paths may visit. It is enough for one
/// path of [`MAX_WAYPOINTS`] in the largest room.
const MAX_SEARCHED_CELLS: usize = MAX_WAYPOINTS * 1024 * 1024;

/// Adds a spawn or a ghost to the level for each object, up to the limit on guards.
pub(super) fn add_actors(level: &mut Level, objects: &[Object], notices: &mut Vec<Message>) {
    let mut odd_facing = None;
    let mut without_facing = 0;
    let mut ghosts = Vec::new();
    for object in objects {
        let stated_facing = properties::facing(object).unwrap_or_else(|notice| {
            odd_facing.get_or_insert(notice);
            None
        });
        let known_facing = stated_facing.or_else(|| direction_of_path(object));
        if known_facing.is_none() {
            without_facing += 1;
        }
        let facing = known_facing.unwrap_or_else(|| level.room.most_open_direction(object.at));
        let pose = Pose { at: object.at, facing };
        if object.type_name == SPAWN {
            level.spawns.push(pose);
        } else {
            ghosts.push((object, pose));
        }
    }
    notices.extend(odd_facing);
    if without_facing > 0 {
        notices.push(message!("exorcism-import-no-facing", count = without_facing));
    }
    add_ghosts(level, &ghosts, notices);
}

/// Makes the earliest ghost that is not flagged as a guard the first ghost, and the others guards.
fn add_ghosts(level: &mut Level, ghosts: &[(&Object, Pose)], notices: &mut Vec<Message>) {
    let mut scripts = ScriptReader::new(level.room.clone());
    let mut unflagged_guards = 0;
    for &(object, pose) in ghosts.iter().take(MAX_GHOSTS) {
        let is_flagged = properties::is_guard(object, notices);
        if !is_flagged && level.ghost.is_none() {
            level.ghost = Some(pose);
            if let Some(script) = scripts.read(object, GhostId::First, notices) {
                level.script = script;
            }
        } else if level.guards.len() < Guard::MAX_COUNT {
            let script = scripts.read(object, GhostId::Guard(level.guards.len()), notices);
            level.guards.push(Guard { pose, script: script.unwrap_or_default() });
            unflagged_guards += usize::from(!is_flagged);
        }
    }
    if unflagged_guards > 0 {
        notices.push(message!("exorcism-import-became-guards", count = unflagged_guards));
    }
    let left_out = ghosts.len() - level.ghosts().count();
    if left_out > 0 {
        let most = Guard::MAX_COUNT;
        notices.push(message!("exorcism-import-too-many-ghosts", most, count = left_out));
    }
}

/// Returns the direction that is nearest to the way from an object to the first point of its path,
/// or `None` if it has no path or that point is its own cell.
fn direction_of_path(object: &Object) -> Option<Direction> {
    let first = *object.path.first()?;
    Direction::from_offset(first - object.at)
}

/// A maker of scripts for one map's ghosts, which limits the searching that their paths may cause.
struct ScriptReader {
    room: Room,
    /// The number of route searches that may still be made, for all the ghosts together.
    searches_left: usize,
}

impl ScriptReader {
    fn new(room: Room) -> Self {
        let size = room.size();
        let cells = (size.width * size.height).max(1) as usize;
        Self { room, searches_left: MAX_SEARCHED_CELLS / cells }
    }

    /// Returns an object's script, or else the one that walks its path, if it has either.
    fn read(
        &mut self,
        object: &Object,
        ghost: GhostId,
        notices: &mut Vec<Message>,
    ) -> Option<Arc<str>> {
        let script = object.properties.get("script");
        if !object.path.is_empty() && script.is_none_or(String::is_empty) {
            return Some(self.walk_path(object, ghost, notices).into());
        }
        script.map(|script| script.as_str().into())
    }

    /// Returns a script that walks through the points of an object's path, round any walls. It
    /// stops, with a notice, before a point that cannot be reached or is past a limit.
    fn walk_path(&mut self, object: &Object, ghost: GhostId, notices: &mut Vec<Message>) -> String {
        let mut actions = Vec::new();
        let mut at = object.at;
        for (index, &waypoint) in object.path.iter().enumerate() {
            let leg = self
                .route(at, waypoint)
                .filter(|leg| index < MAX_WAYPOINTS && actions.len() + leg.len() <= MAX_ACTIONS);
            let Some(leg) = leg else {
                let (ghost, at, point) = (ghost.name(), at.to_string(), waypoint.to_string());
                notices.push(message!("exorcism-import-path-cut", ghost, at, point));
                break;
            };
            actions.extend(leg.into_iter().map(Action::Move));
            at = waypoint;
        }
        edit::written(&actions)
    }

    /// Returns the shortest walk between two cells, or `None` if there is none or no searches are
    /// left.
    fn route(&mut self, from: Cell, to: Cell) -> Option<Vec<Direction>> {
        self.searches_left = self.searches_left.checked_sub(1)?;
        Distances::route(&self.room, from, to)
    }
}

/// Adds the ghost and a spawn if the level lacks them, far apart in its largest region.
pub(super) fn place_missing_actors(level: &mut Level, notices: &mut Vec<Message>) {
    let floor = level.room.floor();
    let region = Room::new(floor.without(&Regions::new(floor).pocket_cells()));
    if level.ghost.is_none() {
        place_ghost(level, &region);
        if let Some(ghost) = level.ghost {
            notices.push(message!("exorcism-import-no-ghost", at = ghost.at.to_string()));
        }
    }
    if level.spawns.is_empty() {
        place_spawn(level, &region);
        if let Some(spawn) = level.spawns.first() {
            notices.push(message!("exorcism-import-no-spawn", at = spawn.at.to_string()));
        }
    }
}

/// Puts the ghost far from the first spawn, or near the middle if there is no spawn.
///
/// `region` is the level's room with all but its largest region walled up.
fn place_ghost(level: &mut Level, region: &Room) {
    let middle = Cell::new(region.size().width / 2, region.size().height / 2);
    let cell = match level.spawns.first() {
        Some(spawn) => farthest_from(region, spawn.at),
        None => region.nearest_free(middle),
    };
    level.ghost = cell.map(|cell| facing_longest_view(region, cell));
}

/// Adds a spawn far from the ghost. If round 1 cannot be won from there, the spawn is instead put
/// in a straight line with the ghost, and facing it. `region` is as for [`place_ghost`].
fn place_spawn(level: &mut Level, region: &Room) {
    let Some(ghost) = level.ghost else { return };
    if let Some(cell) = farthest_from(region, ghost.at) {
        level.spawns.push(facing_longest_view(region, cell));
    }
    // In a cramped room, the only way to face the ghost may be to start out facing it.
    let is_lost = State::new(level)
        .is_ok_and(|start| start.solve_within(Budget::QUICK) == Solution::Impossible);
    if is_lost {
        let view = Beam::cast(region, facing_longest_view(region, ghost.at));
        level.spawns = vec![Pose { at: view.end(), facing: view.from.facing.opposite() }];
    }
}

/// Returns the free cell with the longest walk from the free cell nearest to `cell`, which may
/// itself be a wall or outside the room.
fn farthest_from(room: &Room, cell: Cell) -> Option<Cell> {
    let start = room.nearest_free(room.size().area().clamp(cell))?;
    let distances = Distances::from_cell(room, start);
    room.floor().cells().max_by_key(|&cell| distances.to(cell))
}

/// Returns the pose on a cell that faces the most open direction.
fn facing_longest_view(room: &Room, at: Cell) -> Pose {
    Pose { at, facing: room.most_open_direction(at) }
}
