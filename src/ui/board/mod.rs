//! Small boards of cells, and what the games that are played on them in turns share.

mod commands;
mod grid;
mod headline;
mod input;
mod move_strip;
mod problems;
mod stroke;
mod turns;

pub(crate) use commands::{can, offers};
pub(crate) use grid::Grid;
pub(crate) use headline::headline_bar;
pub(crate) use input::{BoardInput, Touch};
pub(crate) use move_strip::MoveStrip;
pub(crate) use problems::{list_problems, mark_problems};
pub(crate) use stroke::Stroke;
pub(crate) use turns::{age_of_move, drive, play, refuse};
