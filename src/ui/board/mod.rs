//! Small boards of cells, and what the games that are played on them in turns share.

mod commands;
mod grid;
mod headline;
mod input;
mod move_strip;
mod problems;
mod stroke;
mod tray;
mod turns;

pub(crate) use commands::{as_step, can_run, offers};
pub(crate) use grid::BoardGrid;
pub(crate) use headline::show_headline_bar;
pub(crate) use input::{BoardInput, Touch};
pub(crate) use move_strip::MoveStrip;
pub(crate) use problems::{outline_problems, show_problems};
pub(crate) use stroke::PaintStroke;
pub(crate) use tray::{TrayButton, show_notes, show_tray};
pub(crate) use turns::{
    advance_playtest, as_sentence, move_animation_time, play_move, report_refusal,
};
