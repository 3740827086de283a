//! The *garage*: the menu before a race, where the cars, their tyres and downforce, the laps, and
//! the driver of the second car (the *rival*) are chosen.

mod menu;
mod rows;

pub(super) use menu::{Exit, GarageMenu};
pub(super) use rows::{Briefing, RACING_LINE};
