//! The lines of `--help` that are put together from what the games declare.

use super::catalogue::{generated_game, listings};
use crate::{analysis::StepLimit, engine::wording::list_with_or, games, language::Message};

/// Returns some words as a choice, such as `a, b or c`.
fn either(words: &[&str]) -> Message {
    list_with_or(words.iter().copied().map(Message::verbatim))
}

/// Returns some longer phrases as a choice, such as `a, b, or c`.
fn either_phrase(mut phrases: Vec<String>) -> String {
    let last = phrases.pop().unwrap_or_default();
    if phrases.is_empty() { last } else { tr!("cli-list-or", rest = phrases.join(", "), last) }
}

/// Returns the summary of `solve`.
pub(super) fn solve() -> String {
    let solvers = listings().iter().filter_map(|game| game.solver.as_ref());
    let findings = solvers.map(|solver| solver.phrase.to_owned()).collect();
    tr!("cli-help-solve", findings = either_phrase(findings))
}

/// Returns the summary of `generate`.
pub(super) fn generate() -> String {
    let generator = generated_game().and_then(|game| game.generator.as_ref());
    let level = generator.map_or(tr!("cli-help-new-level"), |generator| generator.phrase);
    tr!("cli-help-generate", level)
}

/// Returns the summary of `convert`.
pub(super) fn convert() -> String {
    let extensions = either(&games::file_table().export_extensions());
    tr!("cli-help-convert", extensions)
}

/// Returns the help for the level that `difficulty` takes.
pub(super) fn measured_level() -> String {
    let meters = listings().iter().filter_map(|game| game.difficulty_meter.as_ref());
    let titles: Vec<&str> = meters.map(|meter| meter.phrase).collect();
    tr!("cli-help-difficulty-level", games = either(&titles))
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
    tr!("cli-help-autoplay-steps", usual = usual.steps.to_string(), others = either_phrase(others))
}

/// Returns the help for `--game`, with the games that make levels of maps.
pub(super) fn chosen_game() -> String {
    let games = games::file_table().map_games();
    let usual = games.first().copied().unwrap_or_default();
    tr!("cli-help-game", games = either(&games), usual)
}

/// Returns the help for `--level`, with each kind of file that holds several levels or games.
pub(super) fn chosen_level() -> String {
    let mut kinds = vec![tr!("cli-help-level-kind").to_owned()];
    for collection in games::file_table().collections() {
        kinds.push(collection.choice.into());
    }
    tr!("cli-help-level", kinds = either_phrase(kinds))
}
