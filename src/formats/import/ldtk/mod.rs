//! Imports the projects and level files of the LDtk level editor.
//!
//! An IntGrid layer has an integer in each cell, which is 0 where nothing is painted. An entity is
//! a placed object, and is an actor if its type is in the game's `Vocabulary`.

mod entities;
mod ground;
mod int_grid;
mod level;
mod model;
mod project;

pub(super) use project::read;
