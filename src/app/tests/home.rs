//! The home folder: what a newer release left in it, and who may read it.

use std::{fs, sync::Arc};

use super::driver::Driver;

/// Settings of version 99, with a value that this release does not know.
const NEWER_SETTINGS: &str = include_str!("../../../tests/cases/faults/newer-settings.ron");

/// Starts the program with these files in its home folder, each given as its path and its content.
fn start_with(files: &[(&str, &[u8])]) -> Driver {
    let folder = Arc::new(tempfile::tempdir().unwrap());
    for (name, content) in files {
        let path = folder.path().join("home").join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }
    Driver::launch(folder, &[], 1.0)
}

fn text_of(app: &Driver, name: &str) -> String {
    fs::read_to_string(app.path("home").join(name)).unwrap()
}

#[test]
fn newer_settings_with_an_unknown_value_are_left_as_they_are() {
    let mut app = start_with(&[("settings.ron", NEWER_SETTINGS.as_bytes())]);
    app.assert_shows("The settings are from a newer Ghostwright");
    app.keys("Ctrl+G");
    assert_eq!(text_of(&app, "settings.ron"), NEWER_SETTINGS);
    assert!(!app.path("home/settings.damaged").exists());
}

#[test]
fn settings_that_a_newer_release_writes_meanwhile_are_not_overwritten() {
    let mut app = start_with(&[("settings.ron", b"(version: 1)")]);
    fs::write(app.path("home/settings.ron"), NEWER_SETTINGS).unwrap();
    app.keys("Ctrl+G");
    app.assert_shows("format version 99, which a newer Ghostwright wrote");
    assert_eq!(text_of(&app, "settings.ron"), NEWER_SETTINGS);
}

#[test]
fn a_newer_releases_recovery_file_is_left_as_it_is() {
    for text in [
        "(version: 99, tabs: 1..=3)",
        r#"(version: 1, name: Named("a"), level: "(version: 99, game: \"any\", size: 1..2)")"#,
        r#"(version: 1, name: "a", level: "(version: 1, game: \"not-yet-made\")")"#,
    ] {
        let app = start_with(&[("recovery/old/1.recovery", text.as_bytes())]);
        app.assert_shows("Unsaved work from a newer Ghostwright");
        assert_eq!(text_of(&app, "recovery/old/1.recovery"), text);
    }
}

#[test]
fn newer_records_whose_tables_cannot_be_parsed_are_left_as_they_are() {
    let app = Driver::start();
    let path = app.path("home/records.sqlite");
    app.records().players().unwrap();
    let script = "
        PRAGMA user_version = 99;
        PRAGMA writable_schema = ON;
        UPDATE sqlite_schema SET sql = sql || ' WITH MAGIC' WHERE name = 'players';";
    rusqlite::Connection::open(&path).unwrap().execute_batch(script).unwrap();
    let newer = fs::read(&path).unwrap();
    let refusal = app.records().players().unwrap_err().to_string();
    assert!(refusal.contains("version 99"), "{refusal}");
    assert_eq!(fs::read(&path).unwrap(), newer);
}

#[cfg(unix)]
mod privacy {
    use std::{os::unix::fs::PermissionsExt, path::Path};

    use walkdir::WalkDir;

    use super::{Driver, fs, start_with};
    use crate::storage::{files_below, private::protect_home};

    /// Returns the names of a folder and all in it that other users have any right to.
    fn open_to_others(folder: &Path) -> Vec<String> {
        let entries = WalkDir::new(folder).sort_by_file_name().into_iter().flatten();
        let is_open = |metadata: fs::Metadata| metadata.permissions().mode() & 0o077 != 0;
        let open = entries.filter(|entry| entry.metadata().is_ok_and(is_open));
        open.map(|entry| entry.file_name().to_string_lossy().into_owned()).collect()
    }

    /// Lets everyone read a folder and all in it.
    fn open_up(folder: &Path) {
        for entry in WalkDir::new(folder).into_iter().flatten() {
            fs::set_permissions(entry.path(), fs::Permissions::from_mode(0o755)).unwrap();
        }
    }

    /// Returns a folder with a home folder in it, which has these empty files and is open to all.
    fn open_home(home: &str, names: &[&str]) -> tempfile::TempDir {
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir(folder.path().join(home)).unwrap();
        for name in names {
            fs::write(folder.path().join(home).join(name), "").unwrap();
        }
        open_up(&folder.path().join(home));
        folder
    }

    #[test]
    fn a_new_home_and_all_that_is_written_in_it_are_private() {
        let mut app = Driver::start();
        let home = app.path("home");
        app.records().players().unwrap();
        fs::write(home.join("records.sqlite"), "damaged, and so set aside for a new one").unwrap();
        app.records().players().unwrap();
        app.keys("Ctrl+G X");
        app.await_that(|_| files_below(&home, &["recovery"]).next().is_some());
        assert!(home.join("records-damaged-1.sqlite").exists());
        assert!(home.join("settings.ron").exists());
        assert_eq!(open_to_others(&home), [""; 0]);
    }

    #[test]
    fn the_home_of_an_earlier_release_is_made_private_at_the_start() {
        let app = start_with(&[
            ("records.sqlite", b""),
            ("records.sqlite-journal", b""),
            ("records.sqlite.bak", b""),
            ("records-damaged-1.sqlite", b""),
            ("settings.damaged", b""),
            ("recovery/old/1.damaged", b""),
        ]);
        open_up(&app.path("home"));
        let app = app.restarted();
        assert_eq!(open_to_others(&app.path("home")), [""; 0]);
    }

    #[test]
    fn in_a_folder_with_other_uses_only_our_files_are_made_private() {
        let folder = open_home("shared", &["records.sqlite", "records-of-sales.csv"]);
        let home = folder.path().join("shared");
        protect_home(&home);
        assert_eq!(open_to_others(&home), ["shared", "records-of-sales.csv"]);
    }

    #[test]
    fn a_folder_with_our_name_is_made_private_whatever_else_it_holds() {
        let folder = open_home("Ghostwright", &[".DS_Store"]);
        let home = folder.path().join("Ghostwright");
        protect_home(&home);
        assert_eq!(open_to_others(&home), [".DS_Store"]);
    }
}
