//! The panel at the right of every game, and the parts that their pages share.

mod analysis;
mod attempt_figures;
mod attempts;
mod branch_list;
mod findings;
mod pages;
mod problems;
mod properties;
mod real_time;

pub(crate) use attempt_figures::{attempt_figures, attempts_heading};
pub(crate) use attempts::attempts_page;
pub(crate) use branch_list::{LIST_HEIGHT, branches_section};
pub(crate) use findings::findings;
pub(crate) use pages::{attempts_tab, paged_panel, side_panel};
pub(crate) use problems::{problem_card, problems_heading, problems_section};
pub(crate) use properties::{
    name_property, story_properties, text_property, text_property_stored_as,
};
pub(crate) use real_time::game_panel;
