//! Small controls in the editor's style.

mod button_row;
mod buttons;
mod history_list;
mod inputs;
mod labels;
mod layout;
pub(crate) mod modal;
mod picture_card;
mod plot;
mod pointer;
mod strip;

pub(crate) use button_row::ButtonRow;
pub(crate) use buttons::{captioned, chip, dress, icon_button, list_row, palette, primary_button};
pub(crate) use history_list::history_list;
pub(crate) use inputs::{choice, focus_with_all_selected, menu, stepper};
pub(crate) use labels::{caption, finding, icon, name_painted, tag, typeset};
pub(crate) use layout::{at_right, canvas, canvas_bar, property, section};
pub(crate) use picture_card::{PICTURE_CARD, picture_card};
pub(crate) use plot::plot;
pub(crate) use pointer::{Pointer, Touch};
pub(crate) use strip::{Strip, StripFrame};
