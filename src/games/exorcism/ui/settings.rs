//! Exorcism's own settings, which are kept between runs of the program.

use serde::{Deserialize, Serialize};

use crate::profile::GameSettings;

/// The game's keys in the settings file.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct ExorcismSettings {
    /// Whether the user has closed the beginner's guide above the canvas.
    pub guide_dismissed: bool,
    /// Whether the editor draws the ghosts' paths.
    pub show_path: bool,
    /// Whether the editor draws the player's route through the round that is chosen in the strip.
    pub show_route: bool,
    /// Whether a room is drawn in its look, which is a theme such as the crypt, and not plain.
    pub show_look: bool,
    /// Whether the editor shows the strip of rounds.
    pub show_rounds: bool,
    /// How many steps ahead a playtest shows the ghosts; 0 for none.
    pub forecast: usize,
}

impl ExorcismSettings {
    /// The greatest value of `forecast`, in steps.
    pub const MAX_FORECAST: usize = 8;
}

impl Default for ExorcismSettings {
    fn default() -> Self {
        Self {
            guide_dismissed: false,
            show_path: true,
            show_route: true,
            show_look: true,
            show_rounds: true,
            forecast: 0,
        }
    }
}

impl GameSettings for ExorcismSettings {
    fn within_bounds(self) -> Self {
        Self { forecast: self.forecast.min(Self::MAX_FORECAST), ..self }
    }
}
