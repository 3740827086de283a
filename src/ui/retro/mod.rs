//! The look of the console and the pause menu, which is the same in both themes.

mod lettering;
mod menu;
mod theme;
mod widgets;

pub(crate) use lettering::{lettering, lettering_width};
pub(crate) use menu::{Item, Menu, pressed};
pub(crate) use theme::{ALARM, BRIGHT, DIM, GLASS, PLATE, darken, font};
pub(crate) use widgets::{heading, plot, popup, text};
