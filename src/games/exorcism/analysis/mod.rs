//! What is built on Exorcism's rules: the solver, the bots, the generator, the rating, suggestions
//! and the full check.

mod bots;
mod check;
mod generator;
mod goal_check;
mod interface;
mod outline;
mod rating;
mod rounds;
mod solver;
#[cfg(feature = "editor")]
mod spare_cores;
mod suggestions;
#[cfg(test)]
mod tests;

pub(crate) use bots::{Bot, Farm, Report, Skill, Trial};
pub(crate) use check::free_round_warnings;
pub(crate) use generator::{Difficulty, NoLevel, Recipe, Style};
pub(crate) use goal_check::{best_pinned_line, goal_warning};
pub(crate) use interface::{Answer, Query};
pub(crate) use outline::{Outline, RoundNote};
pub(crate) use rating::{Rating, Unrated};
pub(crate) use rounds::FreeRound;
pub use solver::Solution;
pub(crate) use solver::{
    Budget, Chain, ChainEnd, Change, LastChance, Line, LineQuery, LineSolution, Prospect,
    Prospects, Start, Steps, WhatIf, last_chance, steps_to_win,
};
#[cfg(feature = "editor")]
pub(crate) use spare_cores::on_spare_cores;
pub(crate) use suggestions::{Edit, Suggester, Suggestion};
#[cfg(feature = "editor")]
pub(crate) use suggestions::{RatedSuggestion, RatedSuggestions};
