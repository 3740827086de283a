//! Small controls in the editor's style.

mod button_grid;
mod button_row;
mod buttons;
mod history_list;
mod inputs;
mod labels;
mod layout;
pub(crate) mod modal;
mod order_list;
mod picture_card;
mod placeholder;
mod plot;
mod pointer;
mod strip;
mod translated_field;
mod wording;

pub(crate) use button_grid::ButtonGrid;
pub(crate) use button_row::ButtonRow;
pub(crate) use buttons::{
    chip, decorate_button, icon_button, icon_text_button, list_row, primary_button, tool_palette,
};
pub(crate) use history_list::history_list;
pub(crate) use inputs::{
    decimal_field, drop_down, focus_with_all_selected, named_choice, number_field, release_focus,
    slider, stepper, variant_property,
};
pub(crate) use labels::{
    caption, expose_painted_text, icon, icon_message, paint_tag, with_curly_quotes,
};
pub(crate) use layout::{at_right, canvas, canvas_bar, property, section, visible_rows};
pub(crate) use order_list::{OrderList, Reorder};
pub(crate) use picture_card::{PICTURE_CARD_SIZE, picture_card};
pub(crate) use placeholder::{NoPicture, say_chart_is_empty};
pub(crate) use plot::plot;
pub(crate) use pointer::{Pointer, Touch};
pub(crate) use strip::{Strip, StripFrame};
pub(crate) use translated_field::translated_field;
