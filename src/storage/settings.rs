//! Reads and writes the settings file, and finds the *home folder*, which holds it and all else
//! that is remembered about the user.

use std::{
    fs,
    path::{Path, PathBuf},
};

use etcetera::base_strategy::{BaseStrategy, choose_native_strategy};

use super::{FileError, private, read_text, write_own_file};
use crate::{formats::FormatError, language::Message, profile::Settings};

/// The name of the settings file in the home folder.
const FILE_NAME: &str = "settings.ron";

/// Returns the folder for settings: `GHOSTWRIGHT_HOME`, or else ours among the platform's own.
pub(crate) fn home_folder() -> Option<PathBuf> {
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

/// The settings file, which is written only when something has changed.
pub(crate) struct SettingsFile {
    /// Where to save, or none if there is no home folder or the file must not be overwritten.
    path: Option<PathBuf>,
    /// The settings as they were last read or written.
    written: Settings,
}

impl SettingsFile {
    /// Reads the settings in a home folder. Returns the file, its settings and any notice for the
    /// user.
    ///
    /// It never fails: a file that cannot be used gives the defaults and a notice.
    pub fn load(home: Option<&Path>, defaults: Settings) -> (Self, Settings, Option<Message>) {
        let Loaded { settings, save_path, notice } = match home {
            Some(home) => load_from(home.join(FILE_NAME), defaults),
            None => Loaded { settings: defaults, save_path: None, notice: None },
        };
        (Self { path: save_path, written: settings.clone() }, settings, notice)
    }

    /// Writes the settings if they have changed. A write that fails is not tried again until they
    /// change again.
    pub fn save(&mut self, settings: &Settings) -> Result<(), FileError> {
        let Some(path) = &self.path else { return Ok(()) };
        if *settings == self.written {
            return Ok(());
        }
        self.written = settings.clone();
        let text = settings.to_ron().map_err(|error| file_error(path, error))?;
        if let Some(folder) = path.parent() {
            // If the folder cannot be made, the write below says why.
            _ = private::create_folder(folder);
        }
        write_own_file(path, text)
    }
}

/// The result of looking for the settings.
struct Loaded {
    settings: Settings,
    /// Where changes may be saved, if anywhere.
    save_path: Option<PathBuf>,
    notice: Option<Message>,
}

/// Reads a settings file that may be missing, damaged or from a newer release. One that cannot be
/// read at all may be either, and is left alone.
fn load_from(path: PathBuf, defaults: Settings) -> Loaded {
    if !path.exists() {
        return Loaded { settings: defaults, save_path: Some(path), notice: None };
    }
    if !path.is_file() {
        return reset(path, message!("storage-settings-not-a-file"), defaults);
    }
    let text = match read_text(&path) {
        Ok(text) => text,
        Err(error) => {
            let notice = message!("storage-settings-unreadable", error = Message::of(error));
            return Loaded { settings: defaults, save_path: None, notice: Some(notice) };
        }
    };
    if let Some(settings) = defaults.parse_if_newer(&text) {
        let notice = message!("storage-settings-newer");
        return Loaded { settings, save_path: None, notice: Some(notice) };
    }
    match defaults.parse_like(&text) {
        Ok(settings) => Loaded { settings, save_path: Some(path), notice: None },
        Err(error) => reset(path, Message::of(error), defaults),
    }
}

/// Sets a damaged file aside, and starts from the defaults. One that cannot be moved is never
/// overwritten.
fn reset(path: PathBuf, cause: Message, defaults: Settings) -> Loaded {
    let aside = path.with_extension("damaged");
    let was_moved = fs::rename(&path, &aside).is_ok();
    let kept_at = if was_moved { &aside } else { &path };
    let notice = message!("storage-settings-reset", cause, path = kept_at.display());
    Loaded { settings: defaults, save_path: was_moved.then_some(path), notice: Some(notice) }
}

/// Returns an error about a file, given its cause.
fn file_error(path: &Path, cause: impl ToString) -> FileError {
    FileError::new(path, FormatError::new(Message::verbatim(cause.to_string())))
}

#[cfg(target_os = "linux")]
#[cfg(test)]
mod tests {
    use std::{env, process::Command};

    use super::*;

    /// The variable that tells a child process which folder it should find.
    const EXPECTED: &str = "EXPECTED_HOME_FOLDER";

    /// Runs the test below in a child process, since a test cannot safely change its own
    /// environment.
    #[track_caller]
    fn assert_home_folder(variables: &[(&str, &str)], expected: &str) {
        let output = Command::new(env::current_exe().unwrap())
            .arg("the_home_folder_on_linux_is_where_releases_put_it")
            .env_remove("GHOSTWRIGHT_HOME")
            .env_remove("XDG_CONFIG_HOME")
            .env("HOME", "/home/ana")
            .envs(variables.iter().copied())
            .env(EXPECTED, expected)
            .output()
            .unwrap();
        let report = String::from_utf8_lossy(&output.stdout);
        assert!(report.contains("ok. 1 passed"), "{expected} was not found: {report}");
    }

    #[test]
    fn the_home_folder_on_linux_is_where_releases_put_it() {
        if let Some(expected) = env::var_os(EXPECTED) {
            assert_eq!(home_folder(), Some(PathBuf::from(expected)));
            return;
        }
        let usual = "/home/ana/.config/ghostwright";
        assert_home_folder(&[], usual);
        assert_home_folder(&[("XDG_CONFIG_HOME", "/config")], "/config/ghostwright");
        assert_home_folder(&[("XDG_CONFIG_HOME", "relative")], usual);
        assert_home_folder(&[("XDG_CONFIG_HOME", ""), ("GHOSTWRIGHT_HOME", "")], usual);
        assert_home_folder(&[("XDG_CONFIG_HOME", "/config"), ("GHOSTWRIGHT_HOME", "own")], "own");
    }
}
