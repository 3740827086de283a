//! The look of the console and a game's cards and menus, which is the same in both themes.

mod lettering;
mod menu;
mod points;
mod theme;
mod widgets;

pub(crate) use lettering::{
    can_letter, fitting_block, lettering_rise, lettering_width, paint_lettering,
};
pub(crate) use menu::{Item, Menu, take_presses};
pub(crate) use points::thin_out;
pub(crate) use theme::{ALARM, BRIGHT, DIM, GLASS, PLATE, SKIN, font, use_dark_style};
pub(crate) use widgets::{heading, plot, popup, text, text_font, title};
