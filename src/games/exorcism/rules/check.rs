//! The problems of a level that can be found without playing it.

use super::{Actor, GhostId, Level, Placement, script::ScriptError};
use crate::{
    engine::{
        Place, Problem,
        wording::{capitalise, group_digits, pluralise},
    },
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
        let message = "There is no spawn for the players";
        problems.push(Problem::error("no-spawn", message, Place::Level));
    }
    if level.ghost.is_none() {
        problems.push(Problem::error("no-ghost", "The ghost is not in the room", Place::Level));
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
    let message = format!("The chosen start {cell} is not a free cell");
    Some(Problem::error("actor-in-wall", message, Place::Cell(cell.into())))
}

/// Returns an error for each of the first [`MAX_OF_A_KIND`] pockets, and one for all the rest.
fn cut_off_cells(regions: &Regions) -> Vec<Problem> {
    let mut problems = Vec::new();
    let mut pockets = regions.pockets();
    for pocket in pockets.by_ref().take(MAX_OF_A_KIND) {
        let cells = pluralise(pocket.cell_count, "free cell");
        let verb = if pocket.cell_count == 1 { "is" } else { "are" };
        let message = format!("{cells} {verb} cut off at {}", pocket.first);
        problems.push(Problem::error("disconnected", message, Place::Cell(pocket.first.into())));
    }
    if let Some(next) = pockets.next() {
        let more = group_digits(1 + pockets.count());
        let message = format!("More regions are cut off: {more}, from {} on", next.first);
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
    let error = |code, whereabouts| {
        let message = capitalise(&format!("{actor} is {whereabouts} at {cell}"));
        Problem::error(code, message, Place::Cell(cell.into()))
    };
    if room.size().contains(cell) {
        error("actor-in-wall", "in a wall")
    } else {
        error("actor-outside", "outside the room")
    }
}

/// Returns a warning if there are spawns, but not one for each player.
fn too_few_spawns(level: &Level) -> Option<Problem> {
    let players = level.players.get();
    let spawns = level.spawns.len();
    if spawns == 0 || spawns >= players {
        return None;
    }
    let message = format!("{players} players share {}", pluralise(spawns, "spawn"));
    Some(Problem::warning("shared-spawn", message, Place::Level))
}

/// Returns an error if the room does not have a free cell for each player.
fn too_few_cells(level: &Level) -> Option<Problem> {
    let players = level.players.get();
    let free_cells = level.room.floor().count();
    if free_cells >= players {
        return None;
    }
    let message = format!(
        "This placement needs a free cell for each player: {} for {}",
        pluralise(free_cells, "free cell"),
        pluralise(players, "player"),
    );
    Some(Problem::error("too-few-cells", message, Place::Level))
}

/// Returns the error for a ghost's script that does not parse.
fn faulty_script(ghost: GhostId, error: &ScriptError) -> Problem {
    let ScriptError { bytes, line, column, cause, past_limit } = error.clone();
    let code = if past_limit { "script-limit" } else { "script" };
    let script = match ghost {
        GhostId::First => "Script".to_owned(),
        GhostId::Guard(_) => capitalise(&format!("{ghost}'s script,")),
    };
    let message = format!("{script} line {line}, column {column}: {cause}");
    Problem::error(code, message, Place::Text { text: ghost.text_number(), bytes, line, column })
}
