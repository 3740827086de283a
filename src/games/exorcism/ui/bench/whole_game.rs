//! The solver, the generator and the rating, wrapped for the benchmarks in `benches/`.

use crate::{
    analysis::{Aim, SuggestionRequest},
    engine::Job,
    formats::BuiltInLevels,
    games::exorcism::{
        analysis::{Budget, Line, LineQuery, RatedSuggestions, Rating, Recipe, Solution, WhatIf},
        rules::{Exorcism, Goal, Level, State},
        ui::rounds::Rounds,
    },
    grid::Cell,
};

/// A what-if map: how round 1 would change if any one cell were turned from wall to floor, or back.
pub struct Map {
    /// Each cell that makes a difference, with the steps that the round then takes if it has a win.
    pub changes: Vec<(Cell, Option<usize>)>,
    /// The number of cells whose effect is not known, because the budget ran out.
    pub unknown: usize,
}

/// Returns the built-in levels.
pub fn built_in_levels() -> Vec<Level> {
    Exorcism::SHIPPED.iter().map(|text| Level::from_ron(text).unwrap()).collect()
}

/// Returns the level that a designer starts from.
pub fn new_room() -> Level {
    Level::starter()
}

/// Returns the generator's usual level, of 17 × 17, with a goal of some rounds or none.
pub fn generated_level(goal: Option<usize>) -> Level {
    Recipe { goal, ..Recipe::USUAL }.generate(&Job::default()).unwrap()
}

/// Does the first, quickest analysis that the editor's strip of rounds shows, with a goal of
/// `rounds`. Returns the number of rounds that it covers.
pub fn first_answer(level: &Level, rounds: usize) -> usize {
    Rounds::count_first_cards(&Level { goal: Some(Goal::of_rounds(rounds)), ..level.clone() })
}

/// Returns the steps of the best line through some rounds that the full budget finds.
pub fn best_line(level: &Level, rounds: usize) -> Option<usize> {
    let solution = LineQuery::best_of(rounds).solve(&State::new(level).unwrap(), Budget::FULL);
    solution.whole_line().map(Line::steps)
}

/// Returns the what-if map of round 1.
pub fn what_if(level: &Level) -> Map {
    let map = WhatIf::find(&State::new(level).unwrap(), 1, Budget::FULL, &Job::default());
    let changes = map.changes.iter().map(|change| (change.at, change.steps.count())).collect();
    Map { changes, unknown: map.unknown.count() }
}

/// Returns the same as [`Map::changes`], but found the slow way, by solving the level once for each
/// cell.
pub fn solve_each_cell(level: &Level) -> Vec<(Cell, Option<usize>)> {
    let steps = |start: State| match start.solve() {
        Solution::Solved { inputs, .. } => Some(inputs.len()),
        Solution::Impossible | Solution::Unknown => None,
    };
    let before = steps(State::new(level).unwrap());
    let change = |at| Some((at, steps(State::new(&level.with_cell_changed(at)).ok()?)));
    level
        .room
        .size()
        .area()
        .cells()
        .filter_map(change)
        .filter(|change| change.1 != before)
        .collect()
}

/// Searches for the suggestions of one edit that make a level harder, and returns their number.
pub fn first_suggestions(level: &Level) -> usize {
    let request = SuggestionRequest { aim: Aim::Harder, edits: 1, seed: 1 };
    RatedSuggestions::find(level, request, None, &Job::default()).unwrap().suggestions.len()
}

/// Returns a level's rating.
pub fn rating(level: &Level) -> f64 {
    Rating::of(level, &Job::default()).unwrap().unwrap().value()
}
