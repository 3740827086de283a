//! The screen of a race: its controls, its cameras, the recorded lap to race against (the *ghost*),
//! and the instruments.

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

pub(super) use ghost_finder::BestLap;
pub(super) use race_screen::RaceScreen;
