//! What is built on Exorcism's rules: the solver, the bots, the generator and the full check.

mod bots;
mod check;
mod generator;
mod interface;
mod solver;
#[cfg(feature = "editor")]
mod spare_cores;

pub(crate) use bots::{Bot, Farm, Report, Skill, Trial};
pub(crate) use generator::{Difficulty, LARGEST_MEASURED, Recipe, Style};
pub use solver::Solution;
pub(crate) use solver::{
    Budget, LastChance, Prospect, Prospects, Start, last_chance, steps_to_win,
};
#[cfg(feature = "editor")]
pub(crate) use spare_cores::on_spare_cores;
