//! What the editor remembers between runs.

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};

use super::{FileError, read_text, records::PlayerId, write_atomically};
use crate::{
    formats::FormatError,
    games::{
        blocks::rules::AutoRepeat, chess::rules::Language, four::ui::settings::FourTable,
        grand_prix::ui::settings::Garage, quarantine::ui::settings::Mission,
    },
};

const VERSION: u32 = 1;
const MOST_RECENT: usize = 10;

/// Where a tab's level came from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Source {
    File(PathBuf),
    Shipped { game: String, name: String },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    pub version: u32,
    pub light_theme: bool,
    pub scale: f32,
    pub muted: bool,
    pub reduced_motion: bool,
    pub guide_dismissed: bool,
    pub show_grid: bool,
    pub show_path: bool,
    pub show_route: bool,
    pub show_minimap: bool,
    pub real_time: bool,
    pub steps_per_second: u32,
    /// How many steps ahead a playtest shows the ghosts; 0 for none.
    pub forecast: usize,
    /// Whose records a game goes into; none for a guest's.
    pub player: Option<PlayerId>,
    pub chess_letters: Language,
    pub four: FourTable,
    pub blocks_repeat: AutoRepeat,
    pub garage: Garage,
    pub mission: Mission,
    /// The keys of each command that the user has rebound.
    pub keys: BTreeMap<String, Vec<String>>,
    pub recent: Vec<PathBuf>,
    pub tabs: Vec<Source>,
    pub active_tab: usize,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: VERSION,
            light_theme: false,
            scale: 1.0,
            muted: false,
            reduced_motion: false,
            guide_dismissed: false,
            show_grid: false,
            show_path: true,
            show_route: true,
            show_minimap: true,
            real_time: false,
            steps_per_second: 4,
            forecast: 0,
            player: None,
            chess_letters: Language::English,
            four: FourTable::default(),
            blocks_repeat: AutoRepeat::USUAL,
            garage: Garage::default(),
            mission: Mission::default(),
            keys: BTreeMap::new(),
            recent: Vec::new(),
            tabs: Vec::new(),
            active_tab: 0,
        }
    }
}

impl Settings {
    pub const SCALES: [f32; 7] = [0.75, 0.9, 1.0, 1.1, 1.25, 1.5, 2.0];
    pub const MOST_STEPS_PER_SECOND: u32 = 20;
    pub const MOST_FORECAST: usize = 8;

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
            forecast: self.forecast.min(Self::MOST_FORECAST),
            ..self
        }
    }
}

/// The folder for settings: `GHOSTWRIGHT_HOME`, or else the platform's own.
///
/// The `directories` crate gives the same, but depends on one under the MPL.
pub(crate) fn home() -> Option<PathBuf> {
    let variable =
        |name| std::env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from);
    variable("GHOSTWRIGHT_HOME").or_else(|| {
        if cfg!(windows) {
            Some(variable("APPDATA")?.join("Ghostwright").join("config"))
        } else if cfg!(target_os = "macos") {
            Some(std::env::home_dir()?.join("Library/Application Support/Ghostwright"))
        } else {
            let chosen = variable("XDG_CONFIG_HOME").filter(|folder| folder.is_absolute());
            Some(
                chosen.or_else(|| Some(std::env::home_dir()?.join(".config")))?.join("ghostwright"),
            )
        }
    })
}

/// The settings file, written only when something has changed.
pub(crate) struct SettingsFile {
    /// None when there is no home, or the file is not ours to overwrite.
    path: Option<PathBuf>,
    written: Settings,
}

impl SettingsFile {
    /// Never fails: a file that cannot be used gives the defaults and a message.
    pub fn load(home: Option<&Path>) -> (Self, Settings, Option<String>) {
        let mut path = home.map(|home| home.join("settings.ron"));
        let (settings, notice) = match path.as_deref().filter(|path| path.exists()).map(read) {
            None => (Settings::default(), None),
            Some(Ok(settings)) if settings.version <= VERSION => (settings.within_bounds(), None),
            Some(Ok(newer)) => {
                path = None;
                let notice =
                    "The settings are from a newer Ghostwright, so changes to them are not saved";
                (newer.within_bounds(), Some(notice.to_owned()))
            }
            Some(Err(error)) => {
                let aside = error.path.with_extension("damaged");
                path = path.filter(|path| fs::rename(path, &aside).is_ok());
                let kept = if path.is_some() { &aside } else { &error.path };
                let notice = format!(
                    "The settings were reset ({}). The old ones are in {}",
                    error.error,
                    kept.display()
                );
                (Settings::default(), Some(notice))
            }
        };
        (Self { path, written: settings.clone() }, settings, notice)
    }

    pub fn save(&mut self, settings: &Settings) -> Result<(), FileError> {
        let Some(path) = self.path.as_ref().filter(|_| *settings != self.written) else {
            return Ok(());
        };
        self.written = settings.clone();
        let text =
            ron::ser::to_string_pretty(settings, ron::ser::PrettyConfig::new().new_line("\n"))
                .map_err(|error| FileError::new(path, FormatError::new(error.to_string())))?;
        // If the folder cannot be made, the write below says why.
        _ = path.parent().map(fs::create_dir_all);
        write_atomically(path, text + "\n")
    }
}

fn read(path: &Path) -> Result<Settings, FileError> {
    if !path.is_file() {
        return Err(FileError::new(path, FormatError::new("it is not a file")));
    }
    ron::from_str(&read_text(path)?)
        .map_err(|error| FileError::new(path, FormatError::new(error.to_string())))
}
