//! Finds the unsaved work that programs left behind when they crashed or were killed. Those are
//! *dead* programs, and their recovery files are *orphans*.

use std::{
    fs,
    path::{Path, PathBuf},
};

use super::{
    file::{EXTENSION, RecoveryCopy, Unusable},
    folder::{LockedFolder, paths_in, recovery_root},
};
use crate::{
    formats::{FileTable, FormatError},
    language::Message,
    storage::files::{has_extension, read_text},
};

/// The recovery files that dead programs left.
///
/// It holds the locks of their folders, so no other copy of the program offers them too. Dropping
/// it leaves the files for the next start.
#[derive(Default)]
pub(crate) struct Orphans {
    /// The path and the content of each file that can be recovered.
    pub found: Vec<(PathBuf, RecoveryCopy)>,
    /// A message for the user about each file that cannot.
    pub notices: Vec<Message>,
    /// The dead programs' folders, which stay locked until this is dropped.
    folders: Vec<LockedFolder>,
}

impl Orphans {
    /// Finds the orphans under the settings folder `home`, and sets damaged ones aside.
    ///
    /// `check` fails, with the reason, for a copy whose level cannot be opened.
    pub fn find(
        home: &Path,
        table: &FileTable,
        check: impl Fn(&RecoveryCopy) -> Result<(), FormatError>,
    ) -> Self {
        let mut orphans = Self::default();
        for folder in paths_in(&recovery_root(home)) {
            let Some(folder) = LockedFolder::lock(folder) else { continue };
            for path in paths_in(folder.path()) {
                if has_extension(&path, EXTENSION) && path.is_file() {
                    orphans.add_file(path, table, &check);
                }
            }
            orphans.folders.push(folder);
        }
        orphans
    }

    /// Reads one recovery file, and adds either its copy or a notice.
    fn add_file(
        &mut self,
        path: PathBuf,
        table: &FileTable,
        check: impl Fn(&RecoveryCopy) -> Result<(), FormatError>,
    ) {
        match read_copy(&path, table, check) {
            Ok(copy) => self.found.push((path, copy)),
            Err(Unusable::Newer) => {
                let notice = message!("storage-recovery-newer");
                self.notices.push(notice);
            }
            Err(Unusable::Unreadable(error)) => {
                self.notices
                    .push(message!("storage-recovery-unreadable", error = Message::of(error)));
            }
            Err(Unusable::Damaged(error)) => {
                let kept_at = set_aside(path);
                self.notices.push(message!(
                    "storage-recovery-damaged",
                    error = Message::of(error),
                    path = kept_at.display()
                ));
            }
        }
    }

    /// Removes the files that could be recovered.
    pub fn discard(self) {
        for (path, _) in &self.found {
            _ = fs::remove_file(path);
        }
    }
}

impl Drop for Orphans {
    fn drop(&mut self) {
        for folder in self.folders.drain(..) {
            folder.release();
        }
    }
}

/// Reads a recovery file and checks its level.
fn read_copy(
    path: &Path,
    table: &FileTable,
    check: impl Fn(&RecoveryCopy) -> Result<(), FormatError>,
) -> Result<RecoveryCopy, Unusable> {
    let text = read_text(path).map_err(Unusable::Unreadable)?;
    let copy = RecoveryCopy::from_text(&text, table)?;
    check(&copy).map_err(Unusable::Damaged)?;
    Ok(copy)
}

/// Renames a damaged file so that it is not reported again, and returns where it is afterwards.
fn set_aside(path: PathBuf) -> PathBuf {
    let aside = path.with_extension("damaged");
    if fs::rename(&path, &aside).is_ok() { aside } else { path }
}
