//! The settings file, and the folder that it lies in.

use std::{
    fs,
    path::{Path, PathBuf},
};

use etcetera::base_strategy::{BaseStrategy, choose_native_strategy};

use super::{FileError, read_text, write_atomically};
use crate::{formats::FormatError, profile::Settings};
// SHIM
pub(crate) use crate::profile::Source;

/// Returns the folder for settings: `GHOSTWRIGHT_HOME`, or else ours among the platform's own.
pub(crate) fn home() -> Option<PathBuf> {
    if let Some(chosen) = std::env::var_os("GHOSTWRIGHT_HOME").filter(|value| !value.is_empty()) {
        return Some(chosen.into());
    }
    let platform = choose_native_strategy().ok()?;
    // Users' settings lie at these paths, so they never change.
    Some(if cfg!(windows) {
        platform.config_dir().join("Ghostwright").join("config")
    } else if cfg!(target_os = "macos") {
        platform.data_dir().join("Ghostwright")
    } else {
        platform.config_dir().join("ghostwright")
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
    pub fn load(home: Option<&Path>, defaults: Settings) -> (Self, Settings, Option<String>) {
        let mut path = home.map(|home| home.join("settings.ron"));
        let (settings, notice) = match path
            .as_deref()
            .filter(|path| path.exists())
            .map(|path| read(path, &defaults))
        {
            None => (defaults, None),
            Some(Ok(settings)) if !settings.is_from_newer_release() => (settings, None),
            Some(Ok(newer)) => {
                path = None;
                let notice =
                    "The settings are from a newer Ghostwright, so changes to them are not saved";
                (newer, Some(notice.to_owned()))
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
                (defaults, Some(notice))
            }
        };
        (Self { path, written: settings.clone() }, settings, notice)
    }

    pub fn save(&mut self, settings: &Settings) -> Result<(), FileError> {
        let Some(path) = self.path.as_ref().filter(|_| *settings != self.written) else {
            return Ok(());
        };
        self.written = settings.clone();
        let text = settings
            .to_ron()
            .map_err(|error| FileError::new(path, FormatError::new(error.to_string())))?;
        // If the folder cannot be made, the write below says why.
        _ = path.parent().map(fs::create_dir_all);
        write_atomically(path, text)
    }
}

fn read(path: &Path, defaults: &Settings) -> Result<Settings, FileError> {
    if !path.is_file() {
        return Err(FileError::new(path, FormatError::new("it is not a file")));
    }
    defaults
        .parse_like(&read_text(path)?)
        .map_err(|error| FileError::new(path, FormatError::new(error.to_string())))
}
