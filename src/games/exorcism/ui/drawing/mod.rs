//! How ghosts, hunters, beams and actions are painted, in the editor and in a playtest alike.

mod action;
mod effects;
mod figure;
mod ghost;
mod hunter;
mod marks;

pub(super) use action::{action_colour, paint_action};
pub(super) use effects::{draw_beam, draw_burst};
pub(super) use figure::{Figure, unit_vector};
pub(super) use ghost::{
    draw_dead_ghost, draw_ghost, draw_ghost_outline, draw_guard, draw_special_ghost,
};
pub(super) use hunter::{draw_gravestone, draw_hunter, draw_spawn};
pub(super) use marks::{MAX_MARKS, clamp_to_view, draw_shot_icon, draw_shot_line, marks_in_view};
