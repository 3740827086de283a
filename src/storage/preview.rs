//! The files that are shown in the user's browser. Each replaces the last of its name.

use std::path::{self, Path, PathBuf};

use super::{FileAction, FileError, private, write_own_file};

/// Returns the folder for previews, given the settings folder `home` and the user's home folder.
///
/// A browser that is installed as a snap cannot read the hidden folders of the user's home, where
/// ours lies on Linux. So a user who has snaps gets a folder in plain sight.
pub(crate) fn folder(home: &Path, user_home: Option<&Path>) -> PathBuf {
    let is_hidden_in = |user_home: &Path| {
        home.strip_prefix(user_home).is_ok_and(|below| below.to_string_lossy().starts_with('.'))
    };
    match user_home {
        Some(user_home) if is_hidden_in(user_home) && user_home.join("snap").is_dir() => {
            user_home.join("ghostwright-preview")
        }
        _ => home.join("preview"),
    }
}

/// Writes a page into a folder, where only this user can read it, and returns its full path.
pub(crate) fn write(folder: &Path, name: &str, html: &str) -> Result<PathBuf, FileError> {
    let not_made = |error| FileError::io(folder, FileAction::Make, &error);
    private::create_folder(folder).map_err(not_made)?;
    let file = path::absolute(folder).map_err(not_made)?.join(name);
    write_own_file(&file, html)?;
    Ok(file)
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn previews_lie_in_the_home_folder_of_a_user_who_has_no_snaps() {
        let user = tempfile::tempdir().unwrap();
        let home = user.path().join(".config/ghostwright");
        assert_eq!(folder(&home, Some(user.path())), home.join("preview"));
    }

    #[test]
    fn previews_leave_a_home_folder_only_if_it_is_hidden_from_snaps() {
        let user = tempfile::tempdir().unwrap();
        fs::create_dir(user.path().join("snap")).unwrap();
        let folder_for = |home| folder(&user.path().join(home), Some(user.path()));
        assert_eq!(folder_for(".config/ghostwright"), user.path().join("ghostwright-preview"));
        assert_eq!(folder_for("games"), user.path().join("games/preview"));
    }

    #[cfg(unix)]
    #[test]
    fn a_preview_is_closed_to_other_users() {
        use std::os::unix::fs::PermissionsExt;

        let home = tempfile::tempdir().unwrap();
        let file = write(&home.path().join("preview"), "a.html", "a page").unwrap();
        let mode = |path: &Path| fs::metadata(path).unwrap().permissions().mode() & 0o777;
        assert_eq!((mode(&file), mode(file.parent().unwrap())), (0o600, 0o700));
    }
}
