//! The panel at the right of every game, and the parts that their pages share.

mod branch_list;
mod pages;
mod problems;
mod properties;
mod real_time;

pub(crate) use branch_list::{LIST_HEIGHT, branches_section};
pub(crate) use pages::{paged_panel, side_panel};
pub(crate) use problems::{problem_card, problems_section};
pub(crate) use properties::{name_property, story_properties, text_property};
pub(crate) use real_time::game_panel;
