//! The user's settings: what the editor remembers between runs.

use std::{
    any::Any,
    collections::BTreeMap,
    ops::RangeInclusive,
    path::{Path, PathBuf},
};

use ron::error::SpannedError;
use serde::{Deserialize, Serialize};

use super::{AnyGameSettings, GameSettings, game_settings::ron_fields, records::PlayerId};
use crate::formats::{file_text::RawFields, versions::SETTINGS_VERSION};

/// The most files that the list of recent ones holds.
const MOST_RECENT: usize = 10;
/// The most files that `recent` and `earlier` hold together.
const MOST_OWN_FILES: usize = 1000;
/// The sizes of the interface that a settings file may ask for. Any other is read as the normal
/// size.
const ALLOWED_SCALES: RangeInclusive<f32> = 0.5..=3.0;

/// Where a tab's level came from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename = "Source")]
pub(crate) enum LevelSource {
    /// A file of the user's.
    File(PathBuf),
    /// A level that is built in, by its game's id and its own name.
    Shipped { game: String, name: String },
}

/// The user's settings. The names of the fields are keys of the settings file, so they never
/// change.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    /// The version of the file that they were read from.
    version: u32,
    /// The code of the language that the user has chosen, or none to follow the system's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub language: Option<String>,
    pub light_theme: bool,
    /// The size of the interface, where 1 is normal.
    pub scale: f32,
    pub muted: bool,
    /// Whether animations are left out or cut down.
    pub reduced_motion: bool,
    /// Whether paths are asked for in our own box, and never in the system's file dialog.
    pub type_paths: bool,
    pub show_grid: bool,
    pub show_minimap: bool,
    /// Whether bots play a real-time level after each edit, to judge it.
    pub live_verdict: bool,
    /// Whether games that can be played either way advance by a clock, and not one step for each
    /// key.
    pub real_time: bool,
    /// The speed of the clock that `real_time` turns on.
    pub steps_per_second: u32,
    /// The player whose records a game goes into, or none for a guest.
    pub player: Option<PlayerId>,
    /// The keys of each command that the user has rebound, by the command's id.
    pub keys: BTreeMap<String, Vec<String>>,
    /// The files that were used last, the latest first.
    pub recent: Vec<PathBuf>,
    /// The files that have dropped out of `recent`, the latest first. The console, the screen on
    /// which games are chosen and played, lists them too.
    earlier: Vec<PathBuf>,
    /// The levels to open again at the next start.
    pub tabs: Vec<LevelSource>,
    /// The index in `tabs` of the one that was on show.
    pub active_tab: usize,
    /// Each game's own settings. In the file, their keys stand beside those above.
    #[serde(skip)]
    games: Vec<Box<dyn AnyGameSettings>>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: SETTINGS_VERSION,
            language: None,
            light_theme: false,
            scale: 1.0,
            muted: false,
            reduced_motion: false,
            type_paths: false,
            show_grid: false,
            show_minimap: true,
            live_verdict: true,
            real_time: false,
            steps_per_second: 4,
            player: None,
            keys: BTreeMap::new(),
            recent: Vec::new(),
            earlier: Vec::new(),
            tabs: Vec::new(),
            active_tab: 0,
            games: Vec::new(),
        }
    }
}

impl Settings {
    /// The sizes of the interface that the commands step through.
    pub const SCALES: [f32; 7] = [0.75, 0.9, 1.0, 1.1, 1.25, 1.5, 2.0];
    /// The greatest value of `steps_per_second`.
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

    /// Parses the text of a settings file. `self` only says which games' settings to read from it.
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

    /// Returns what this release understands of a settings file, if a later release wrote it.
    ///
    /// A key whose value is not understood gets its default. `self` is the defaults.
    pub fn parse_if_newer(&self, text: &str) -> Option<Self> {
        let fields = RawFields::of(text);
        if fields.number("version")? <= SETTINGS_VERSION.into() {
            return None;
        }
        let mut understood = String::new();
        for (key, value) in fields.all() {
            // The value may end in a comment, so the comma goes on a line of its own.
            let field = format!("{key}: {value}\n,");
            if self.parse_like(&format!("({field})")).is_ok() {
                understood += &field;
            }
        }
        Some(self.parse_like(&format!("({understood})")).unwrap_or_else(|_| self.clone()))
    }

    /// Puts a file at the top of the recent ones.
    pub fn add_recent(&mut self, path: &Path) {
        // RON holds only Unicode paths, and one that is not would block every later save.
        if path.to_str().is_none() {
            return;
        }
        self.recent.retain(|recent| recent != path);
        self.recent.insert(0, path.to_owned());
        self.earlier.retain(|earlier| earlier != path);
        let dropped = self.recent.split_off(self.recent.len().min(MOST_RECENT));
        self.earlier.splice(..0, dropped);
        self.earlier.truncate(MOST_OWN_FILES - MOST_RECENT);
    }

    /// Returns the files that the user has opened or saved, the latest first.
    pub fn own_files(&self) -> Vec<PathBuf> {
        [&self.recent[..], &self.earlier].concat()
    }

    /// Returns the settings with any shared value that is out of range put right.
    fn within_bounds(self) -> Self {
        Self {
            scale: if ALLOWED_SCALES.contains(&self.scale) { self.scale } else { 1.0 },
            steps_per_second: self.steps_per_second.clamp(1, Self::MOST_STEPS_PER_SECOND),
            ..self
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::profile::NoSettings;

    /// The settings of a made-up game.
    #[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
    #[serde(default)]
    struct Example {
        lives: u32,
    }

    impl GameSettings for Example {
        fn within_bounds(self) -> Self {
            Self { lives: self.lives.min(9) }
        }
    }

    fn defaults() -> Settings {
        Settings::with_games(vec![Box::new(NoSettings {}), Box::new(Example::default())])
    }

    fn parse(text: &str) -> Settings {
        defaults().parse_like(text).unwrap()
    }

    #[test]
    fn a_games_keys_are_read_from_the_top_level_beside_the_shared_ones() {
        let settings = parse("(lives: 3, muted: true)");
        assert_eq!(settings.game::<Example>().lives, 3);
        assert!(settings.muted);
    }

    #[test]
    fn a_games_keys_are_written_back_at_the_top_level() {
        let mut settings = defaults();
        settings.game_mut::<Example>().lives = 5;
        let text = settings.to_ron().unwrap();
        assert!(text.ends_with("    active_tab: 0,\n    lives: 5,\n)\n"), "{text}");
        assert_eq!(parse(&text).game::<Example>().lives, 5);
    }

    #[test]
    fn a_file_that_is_no_longer_recent_is_still_the_users_own_and_only_once() {
        let mut settings = defaults();
        for number in (0..12).chain([0]) {
            settings.add_recent(Path::new(&number.to_string()));
        }
        let settings = parse(&settings.to_ron().unwrap());
        assert_eq!(settings.recent.len(), MOST_RECENT);
        let expected = [0, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1].map(|number| number.to_string());
        assert_eq!(settings.own_files(), expected.map(PathBuf::from));
    }

    #[test]
    fn a_games_values_are_brought_within_its_bounds() {
        assert_eq!(parse("(lives: 500)").game::<Example>().lives, 9);
    }

    #[test]
    fn the_shared_values_are_brought_within_their_bounds() {
        let settings = parse("(scale: 40.0, steps_per_second: 0)");
        assert_eq!((settings.scale, settings.steps_per_second), (1.0, 1));
    }

    #[test]
    fn an_error_in_a_games_key_names_its_line() {
        let text = "(\n    muted: true,\n    lives: \"many\",\n)";
        let error = defaults().parse_like(text).err().unwrap().to_string();
        assert!(error.starts_with("3:"), "{error}");
    }

    #[test]
    fn of_newer_settings_every_value_that_is_understood_is_read() {
        let text = "(version: 99, scale: Auto, muted: true // hush\n, mood: 1..3, lives: 3)";
        let settings = defaults().parse_if_newer(text).unwrap();
        assert_eq!((settings.scale, settings.muted), (1.0, true));
        assert_eq!(settings.game::<Example>().lives, 3);
    }

    #[test]
    fn settings_of_this_version_are_not_taken_for_newer_ones() {
        assert!(defaults().parse_if_newer("(version: 1, scale: Auto)").is_none());
    }

    #[test]
    fn a_change_to_a_games_settings_makes_the_whole_differ() {
        let mut settings = defaults();
        assert!(settings.eq(&defaults()));
        settings.game_mut::<Example>().lives = 1;
        assert!(settings.ne(&defaults()));
    }
}
