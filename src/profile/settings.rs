//! What the editor remembers between runs.

use std::{
    any::Any,
    collections::BTreeMap,
    path::{Path, PathBuf},
};

use ron::error::SpannedError;
use serde::{Deserialize, Serialize};

use super::{AnyGameSettings, GameSettings, game_settings::ron_fields, records::PlayerId};

/// The version of the settings file that this release writes.
const VERSION: u32 = 1;
const MOST_RECENT: usize = 10;

/// Where a tab's level came from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Source {
    File(PathBuf),
    Shipped { game: String, name: String },
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    version: u32,
    pub light_theme: bool,
    pub scale: f32,
    pub muted: bool,
    pub reduced_motion: bool,
    pub show_grid: bool,
    pub show_minimap: bool,
    pub real_time: bool,
    pub steps_per_second: u32,
    /// Whose records a game goes into; none for a guest's.
    pub player: Option<PlayerId>,
    /// The keys of each command that the user has rebound.
    pub keys: BTreeMap<String, Vec<String>>,
    pub recent: Vec<PathBuf>,
    pub tabs: Vec<Source>,
    pub active_tab: usize,
    /// Each game's own settings. In the file, their keys stand beside those above.
    #[serde(skip)]
    games: Vec<Box<dyn AnyGameSettings>>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: VERSION,
            light_theme: false,
            scale: 1.0,
            muted: false,
            reduced_motion: false,
            show_grid: false,
            show_minimap: true,
            real_time: false,
            steps_per_second: 4,
            player: None,
            keys: BTreeMap::new(),
            recent: Vec::new(),
            tabs: Vec::new(),
            active_tab: 0,
            games: Vec::new(),
        }
    }
}

impl Settings {
    pub const SCALES: [f32; 7] = [0.75, 0.9, 1.0, 1.1, 1.25, 1.5, 2.0];
    pub const MOST_STEPS_PER_SECOND: u32 = 20;

    /// Returns the default settings, given each game's defaults.
    pub fn with_games(games: Vec<Box<dyn AnyGameSettings>>) -> Self {
        Self { games, ..Self::default() }
    }

    /// Returns one game's settings.
    pub fn game<T: GameSettings>(&self) -> &T {
        let found = self.games.iter().find_map(|game| (&**game as &dyn Any).downcast_ref());
        found.expect("the settings are made with those of every game in the catalogue")
    }

    /// Returns one game's settings, to be changed.
    pub fn game_mut<T: GameSettings>(&mut self) -> &mut T {
        let found =
            self.games.iter_mut().find_map(|game| (&mut **game as &mut dyn Any).downcast_mut());
        found.expect("the settings are made with those of every game in the catalogue")
    }

    /// Reads a settings file, with the keys of the same games as these settings have.
    pub fn parse_like(&self, text: &str) -> Result<Self, SpannedError> {
        let shared: Self = ron::from_str(text)?;
        let games =
            self.games.iter().map(|game| game.parse_like(text)).collect::<Result<_, _>>()?;
        Ok(Self { games, ..shared.within_bounds() })
    }

    /// Writes the settings file: one RON struct, with the shared keys and then each game's.
    pub fn to_ron(&self) -> Result<String, ron::Error> {
        let mut fields = ron_fields(self)?;
        for game in &self.games {
            fields += &game.ron_fields()?;
        }
        Ok(format!("(\n{fields})\n"))
    }

    /// Returns whether a later release wrote them, so that writing them again could lose some.
    pub fn is_from_newer_release(&self) -> bool {
        self.version > VERSION
    }

    /// Puts a file at the top of the recent ones.
    pub fn remember(&mut self, path: &Path) {
        // RON holds only Unicode paths, and one that is not would block every later save.
        if path.to_str().is_some() {
            self.recent.retain(|recent| recent != path);
            self.recent.insert(0, path.to_owned());
            self.recent.truncate(MOST_RECENT);
        }
    }

    fn within_bounds(self) -> Self {
        Self {
            scale: if (0.5..=3.0).contains(&self.scale) { self.scale } else { 1.0 },
            steps_per_second: self.steps_per_second.clamp(1, Self::MOST_STEPS_PER_SECOND),
            ..self
        }
    }
}
