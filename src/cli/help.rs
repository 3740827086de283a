//! The lines of `--help` that are put together from what the games declare.

use super::catalogue::{generated_game, listings};
use crate::{analysis::StepLimit, games};

/// Joins items with commas, but for the last, which follows `before_last`.
fn join<T: AsRef<str>>(items: &[T], before_last: &str) -> String {
    let items: Vec<&str> = items.iter().map(T::as_ref).collect();
    match items.split_last() {
        Some((last, others)) if !others.is_empty() => {
            format!("{}{before_last}{last}", others.join(", "))
        }
        _ => items.concat(),
    }
}

/// Returns the summary of `solve`.
pub(super) fn solve() -> String {
    let solvers = listings().iter().filter_map(|game| game.solver.as_ref());
    let findings: Vec<&str> = solvers.map(|solver| solver.phrase).collect();
    format!("Find {}", join(&findings, ", or "))
}

/// Returns the summary of `generate`.
pub(super) fn generate() -> String {
    let generator = generated_game().and_then(|game| game.generator.as_ref());
    format!("Write {}", generator.map_or("a new level", |generator| generator.phrase))
}

/// Returns the summary of `convert`.
pub(super) fn convert() -> String {
    let extensions = join(&games::file_table().export_extensions(), " or ");
    format!("Write a level in another format: {extensions}; or a game as a replay")
}

/// Returns the help for the level that `difficulty` takes.
pub(super) fn measured_level() -> String {
    let meters = listings().iter().filter_map(|game| game.difficulty_meter.as_ref());
    let titles: Vec<&str> = meters.map(|meter| meter.phrase).collect();
    format!("The level to measure, of {}", join(&titles, " or "))
}

/// Returns the help for `--steps`, with each kind of game's default.
pub(super) fn steps() -> String {
    let usual = StepLimit::TURN_BASED;
    let mut others = Vec::new();
    for limit in listings().iter().map(|game| game.step_limit) {
        let described = format!("{} {}", limit.steps, limit.applies);
        if limit != usual && !others.contains(&described) {
            others.push(described);
        }
    }
    format!("Stop after this many steps [default: {}; {}]", usual.steps, join(&others, ", or "))
}

/// Returns the help for `--game`, with the games that make levels of maps.
pub(super) fn chosen_game() -> String {
    let games = games::file_table().map_games();
    let usual = games.first().copied().unwrap_or_default();
    format!(
        "The game to read a map as: {} [default: the one that it names, or {usual}]",
        join(&games, " or ")
    )
}

/// Returns the help for `--level`, with each kind of file that holds several levels or games.
pub(super) fn chosen_level() -> String {
    let mut kinds = vec!["level of an LDtk project or a Sokoban collection".to_owned()];
    for collection in games::file_table().collections() {
        kinds.push(format!("{} of {}", collection.item, collection.file));
    }
    format!("Which {}, by name or number", join(&kinds, ", or "))
}
