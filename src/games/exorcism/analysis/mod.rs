//! Bots and searches for Exorcism, built on its rules.

pub(crate) mod bots;
pub(crate) mod generator;
mod interface;
pub(crate) mod solver;

pub(crate) use bots::{Bot, Farm, Report, Skill, Trial};
pub(crate) use generator::{Difficulty, LARGEST_MEASURED, Recipe, Style};
pub use solver::Solution;
pub(crate) use solver::{
    Budget, LastChance, Prospect, Prospects, Start, last_chance, steps_to_win,
};
