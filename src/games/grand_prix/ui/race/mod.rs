//! A race: its drivers, its ghost, its cameras and what is shown over them.

mod chase;
mod cockpit;
mod feedback;
mod ghost_finder;
mod guide;
mod hud;
mod race_screen;
mod results;
mod skid_marks;
mod world;

pub(super) use race_screen::RaceScreen;
