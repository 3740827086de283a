//! Keeps the *home folder*, which holds the settings, records and progress, from the machine's
//! other users. To *close* a file here is to take away their rights to it.
//!
//! The records hold the numbers of players' identity documents. On Windows nothing is done here,
//! since a user's profile is private already.

use std::{
    fs::{self, DirBuilder, File},
    io,
    path::Path,
};

use walkdir::WalkDir;

/// Makes a folder and any that are missing above it, open only to this user.
pub(super) fn create_folder(path: &Path) -> io::Result<()> {
    folder_builder().recursive(true).create(path)
}

/// Makes one folder that is open only to this user, and fails if it is there already.
pub(super) fn create_new_folder(path: &Path) -> io::Result<()> {
    folder_builder().create(path)
}

/// Returns a builder of folders that only this user may enter.
#[cfg_attr(not(unix), expect(unused_mut, reason = "only Unix has modes"))]
fn folder_builder() -> DirBuilder {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder
}

/// Makes an empty file that only this user can read, or closes the one that is there to others.
///
/// A failure is left for whoever opens the file next to report.
pub(super) fn ensure_file(path: &Path) {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    // A file that is there is not opened, as closing it would drop SQLite's locks on it.
    if options.write(true).create_new(true).open(path).is_err() {
        close_to_others(path);
    }
}

/// Closes a home folder that is there already, and our files in it, to other users.
///
/// `GHOSTWRIGHT_HOME` may name a folder that has other uses, such as `/tmp`. Such a folder and the
/// other files in it are left as they are.
pub(crate) fn protect_home(home: &Path) {
    let Ok(entries) = fs::read_dir(home) else { return };
    let mut has_other_files = false;
    for entry in entries.flatten() {
        if !is_ours(&entry.file_name().to_string_lossy()) {
            has_other_files = true;
            continue;
        }
        close_to_others(&entry.path());
        let below = WalkDir::new(entry.path()).min_depth(1).into_iter().flatten();
        for inner in below.filter(|inner| !inner.path_is_symlink()) {
            close_to_others(inner.path());
        }
    }
    let has_our_name =
        home.file_name().is_some_and(|name| name.eq_ignore_ascii_case("ghostwright"));
    if has_our_name || !has_other_files {
        close_to_others(home);
    }
}

/// Returns whether a name in the home folder is that of the settings, the recovery files, the
/// stamps, the progress, the preview or the records, or of a journal, a lock or a copy of one of
/// them.
fn is_ours(name: &str) -> bool {
    let name = name.trim_start_matches('.');
    matches!(
        name,
        "recovery"
            | "stamps"
            | "progress"
            | "unstored"
            | "preview"
            | "settings.damaged"
            | "records.lock"
    ) || name.starts_with("settings.ron")
        || (name.starts_with("records") && name.contains(".sqlite"))
}

/// Takes every right to a file or a folder from all but its owner, as far as the system allows.
/// That masks its access list too.
#[cfg(unix)]
fn close_to_others(path: &Path) {
    use std::os::unix::fs::PermissionsExt;

    /// The bits of a mode that give rights to the group and to everyone.
    const OTHERS: u32 = 0o077;
    /// The bit that marks a folder as one that all users share.
    const STICKY: u32 = 0o1000;

    let Ok(metadata) = fs::metadata(path) else { return };
    let mode = metadata.permissions().mode();
    let is_device_or_pipe = !metadata.is_file() && !metadata.is_dir();
    if mode & OTHERS != 0 && mode & STICKY == 0 && !is_device_or_pipe {
        _ = fs::set_permissions(path, fs::Permissions::from_mode(mode & !OTHERS));
    }
}

/// Does nothing, since this system has no modes.
#[cfg(not(unix))]
fn close_to_others(_path: &Path) {}
