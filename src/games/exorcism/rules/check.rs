//! The problems of a level that can be found without playing it.

use super::{Actor, GhostId, Level, Placement, script::ScriptError};
use crate::{
    engine::{Place, Problem},
    grid::{Cell, Regions, Room},
};

/// The most problems of one kind that are listed.
///
/// A noisy room has thousands of pockets (regions of floor that are cut off from the main one),
/// which nobody would read through.
const MAX_OF_A_KIND: usize = 20;

/// Returns the problems of a level that need no solver, errors first.
///
/// The caller supplies the room's regions and the scripts' errors, as it usually has them already.
pub(crate) fn problems<'a>(
    level: &Level,
    regions: &Regions,
    script_errors: impl IntoIterator<Item = (GhostId, &'a ScriptError)>,
) -> Vec<Problem> {
    let mut problems = cut_off_cells(regions);
    problems.extend(misplaced_actors(level).take(MAX_OF_A_KIND));
    if level.spawns.is_empty() {
        let message = message!("exorcism-problem-no-spawn");
        problems.push(Problem::error("no-spawn", message, Place::Level));
    }
    if level.ghost.is_none() {
        problems.push(Problem::error(
            "no-ghost",
            message!("exorcism-problem-no-ghost"),
            Place::Level,
        ));
    }
    problems.extend(script_errors.into_iter().map(|(ghost, error)| faulty_script(ghost, error)));
    problems.extend(match level.placement {
        Placement::InOrder => too_few_spawns(level),
        Placement::Random { .. } | Placement::Safest => too_few_cells(level),
    });
    problems
}

/// Returns an error if a game cannot begin with a player on `cell`.
pub(super) fn blocked_start(level: &Level, cell: Cell) -> Option<Problem> {
    if level.room.is_free(cell) {
        return None;
    }
    let message = message!("exorcism-problem-blocked-start", at = cell.to_string());
    Some(Problem::error("actor-in-wall", message, Place::Cell(cell.into())))
}

/// Returns an error for each of the first [`MAX_OF_A_KIND`] pockets, and one for all the rest.
fn cut_off_cells(regions: &Regions) -> Vec<Problem> {
    let mut problems = Vec::new();
    let mut pockets = regions.pockets();
    for pocket in pockets.by_ref().take(MAX_OF_A_KIND) {
        let at = pocket.first.to_string();
        let message = message!("exorcism-problem-cut-off", count = pocket.cell_count, at);
        problems.push(Problem::error("disconnected", message, Place::Cell(pocket.first.into())));
    }
    if let Some(next) = pockets.next() {
        let (count, at) = (1 + pockets.count(), next.first.to_string());
        let message = message!("exorcism-problem-more-cut-off", count, at);
        problems.push(Problem::error("disconnected", message, Place::Cell(next.first.into())));
    }
    problems
}

/// Returns an error for each actor that is not on a free cell.
fn misplaced_actors(level: &Level) -> impl Iterator<Item = Problem> {
    let misplaced = level.actors().filter(|(_, pose)| !level.room.is_free(pose.at));
    misplaced.map(|(actor, pose)| misplaced_actor(&level.room, actor, pose.at))
}

/// Returns the error for an actor on `cell`, which is a wall or outside the room.
fn misplaced_actor(room: &Room, actor: Actor, cell: Cell) -> Problem {
    let (actor, at) = (actor.name(), cell.to_string());
    let (code, message) = if room.size().contains(cell) {
        ("actor-in-wall", message!("exorcism-problem-in-wall", actor, at))
    } else {
        ("actor-outside", message!("exorcism-problem-outside", actor, at))
    };
    Problem::error(code, message, Place::Cell(cell.into()))
}

/// Returns a warning if there are spawns, but not one for each player.
fn too_few_spawns(level: &Level) -> Option<Problem> {
    let players = level.players.get();
    let spawns = level.spawns.len();
    if spawns == 0 || spawns >= players {
        return None;
    }
    let message = message!("exorcism-problem-shared-spawn", players, spawns);
    Some(Problem::warning("shared-spawn", message, Place::Level))
}

/// Returns an error if the room does not have a free cell for each player.
fn too_few_cells(level: &Level) -> Option<Problem> {
    let players = level.players.get();
    let free_cells = level.room.floor().count();
    if free_cells >= players {
        return None;
    }
    let message = message!("exorcism-problem-too-few-cells", cells = free_cells, players);
    Some(Problem::error("too-few-cells", message, Place::Level))
}

/// Returns the error for a ghost's script that does not parse.
fn faulty_script(ghost: GhostId, error: &ScriptError) -> Problem {
    let ScriptError { bytes, line, column, cause, limit } = error.clone();
    let code = if limit.is_some() { "script-limit" } else { "script" };
    let place = Place::Text { text: ghost.text_number(), bytes, line, column };
    let (line, column) = (line.to_string(), column.to_string());
    let message = match ghost {
        GhostId::First => message!("exorcism-problem-script", line, column, cause),
        GhostId::Guard(_) => {
            message!("exorcism-problem-guard-script", guard = ghost.name(), line, column, cause)
        }
    };
    Problem::error(code, message, place)
}
