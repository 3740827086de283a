//! Stores *stamps*, which are named pieces of levels to be placed again, as
//! `stamps/GAME/NUMBER.stamp` in the home folder, which holds the settings.
//!
//! Each has a file of its own, so that a damaged or newer one does not affect the others, and two
//! copies of the program can both add some.

use std::{
    fs,
    io::ErrorKind,
    path::{Path, PathBuf},
    time::SystemTime,
};

use super::{FileAction, FileError, list_folder, private, read_text, write_own_file};
use crate::{
    language::Message,
    profile::{StampStore, StoredStamp},
};

/// The extension of a stamp's file, without its dot.
const EXTENSION: &str = "stamp";

/// The folder of stamps, which is made when the first is kept.
pub(crate) struct StampFolder {
    /// The folder, or `None` if there is no home folder.
    path: Option<PathBuf>,
}

impl StampFolder {
    pub fn new(home: Option<&Path>) -> Self {
        Self { path: home.map(|home| home.join("stamps")) }
    }

    /// Returns the folder of one game's stamps, or says that there is none.
    fn folder_of(&self, game: &str) -> Result<PathBuf, Message> {
        let path = self.path.as_ref().ok_or_else(|| message!("storage-stamps-no-home"))?;
        Ok(path.join(game))
    }
}

impl StampStore for StampFolder {
    fn list(&self, game: &str) -> Vec<StoredStamp> {
        let Ok(folder) = self.folder_of(game) else { return Vec::new() };
        let names = list_folder(&folder, &[EXTENSION]).into_iter();
        // Reading a pipe would hold the window up for ever.
        let files = names.filter(|name| folder.join(name).is_file());
        let read = |key: String| {
            let text = read_text(&folder.join(&key)).map_err(|failure| Message::of(failure.error));
            StoredStamp { key, text }
        };
        files.map(read).collect()
    }

    fn write(&mut self, game: &str, key: Option<&str>, text: &str) -> Result<(), Message> {
        let folder = self.folder_of(game)?;
        // If the folder cannot be made, the write below says why.
        _ = private::create_folder(&folder);
        let path = key.map_or_else(|| unused_path(&folder), |key| folder.join(key));
        write_own_file(&path, text).map_err(Message::of)
    }

    fn delete(&mut self, game: &str, key: &str) -> Result<(), Message> {
        let path = self.folder_of(game)?.join(key);
        match fs::remove_file(&path) {
            Err(error) if error.kind() != ErrorKind::NotFound => {
                Err(Message::of(FileError::io(&path, FileAction::Delete, &error)))
            }
            _ => Ok(()),
        }
    }
}

/// Returns the path for a new stamp. Its number comes from the clock, so that it is not that of a
/// deleted stamp which another copy of the program still lists.
fn unused_path(folder: &Path) -> PathBuf {
    let mut number = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_micros();
    loop {
        let path = folder.join(format!("{number}.{EXTENSION}"));
        if !path.exists() {
            return path;
        }
        number += 1;
    }
}
