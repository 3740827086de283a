//! How ghosts, hunters, beams and actions are painted, in the editor and in a playtest alike.

mod action;
mod danger;
mod effects;
mod figure;
mod ghost;
mod hunter;
mod marks;

pub(super) use action::{action_colour, paint_action};
pub(super) use danger::{
    ALARM, ALARM_TINT, draw_aim, draw_brackets, draw_cased_line, draw_charge, draw_chevron,
};
pub(super) use effects::{beam_ends, draw_beam, draw_burst};
pub(super) use figure::{Figure, unit_vector};
pub(super) use ghost::{
    GhostStyle, draw_dead_ghost, draw_ghost, draw_ghost_count, draw_ghost_outline, draw_guard,
    draw_numbered_ghost, draw_special_ghost,
};
pub(super) use hunter::{
    draw_badge, draw_gravestone, draw_hunter, draw_lone_hunter, draw_next_spawn, draw_spawn,
};
pub(super) use marks::{MAX_MARKS, clamp_to_view, draw_shot_icon, draw_shot_line, marks_in_view};
