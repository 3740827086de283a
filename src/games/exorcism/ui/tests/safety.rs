//! Crashes, other programs, imports and exports.

use std::{
    collections::BTreeSet,
    fs,
    path::{Path, PathBuf},
    process::Command,
    sync::Arc,
};

use super::driver::small_level;
use crate::{app::tests::driver::Driver, games::exorcism::rules::Level, storage};

/// Returns the recovery files in the home folder.
fn copies(app: &Driver) -> BTreeSet<PathBuf> {
    storage::files_below(&app.path("home"), &["recovery"]).flatten().collect()
}

/// The variable that tells the test below that it is the editor to be killed, and names its folder.
const FOLDER: &str = "GHOSTWRIGHT_TEST_FOLDER";

/// Leaves unsaved work in two tabs, or stays at the offer to recover it, and then waits to be killed.
fn be_the_killed_editor(folder: &Path) {
    let mut app = Driver::at_home(&folder.join("home"), &[folder.join("level.ron")]);
    if !app.shows("Recover unsaved work?") {
        app.drag(&[(4, 4)]);
        app.keys("Ctrl+N");
        app.hold((5, 5), (6, 5));
        let has_new_wall = |path: &PathBuf| {
            let text = fs::read_to_string(path).unwrap_or_default();
            text.contains("#...#....#") || text.contains("#....##...")
        };
        let copies_kept =
            || storage::files_below(folder, &["recovery"]).flatten().filter(has_new_wall).count();
        app.await_that(|_| copies_kept() == 2);
    }
    fs::write(folder.join("ready"), "").unwrap();
    std::thread::sleep(std::time::Duration::from_secs(120));
}

/// The test runs itself again as an editor that is killed: once with unsaved work, and once at the offer.
#[test]
fn work_survives_a_kill_and_a_second_one_at_the_offer() {
    if let Some(folder) = std::env::var_os(FOLDER) {
        return be_the_killed_editor(Path::new(&folder));
    }
    let folder = Arc::new(tempfile::tempdir().unwrap());
    let saved = small_level("").to_ron();
    fs::write(folder.path().join("level.ron"), &saved).unwrap();
    for _ in 0..2 {
        let mut editor = Command::new(std::env::current_exe().unwrap());
        editor
            .arg("work_survives_a_kill")
            .env(FOLDER, folder.path())
            .stdout(std::process::Stdio::null());
        let mut editor = editor.spawn().unwrap();
        while fs::remove_file(folder.path().join("ready")).is_err() {
            assert!(editor.try_wait().unwrap().is_none(), "the editor ended by itself");
            std::thread::sleep(std::time::Duration::from_millis(20));
        }
        assert!(
            !Driver::launch(folder.clone(), &[], 1.0).shows("Recover"),
            "a running copy's work is its own"
        );
        editor.kill().and_then(|()| editor.wait()).unwrap();
    }
    let mut app = Driver::launch(folder, &[], 1.0);
    app.assert_shows("Untitled (not in a file)");
    let orphaned = copies(&app);
    app.click("Recover");
    assert_eq!((app.walls(), app.history().is_modified()), (vec![(5, 5), (6, 5)], true));
    app.click("Tab level.ron");
    assert_eq!((app.walls(), app.history().is_modified()), (vec![(4, 4)], true));
    assert_eq!(fs::read_to_string(app.path("level.ron")).unwrap(), saved);
    app.await_that(|app| copies(app).len() == 2 && copies(app).is_disjoint(&orphaned));
    app.keys("Ctrl+Q");
    app.click("Save");
    app.click("Don't save");
    assert!(!app.restarted().shows("Recover"), "a clean end leaves nothing to offer");
}

#[test]
fn a_frozen_recovery_file_is_offered_and_a_damaged_one_set_aside() {
    let app = Driver::start();
    fs::create_dir_all(app.path("home/recovery/old")).unwrap();
    fs::write(
        app.path("home/recovery/old/1.recovery"),
        include_str!("../../../../../tests/frozen/tab-v1.recovery"),
    )
    .unwrap();
    fs::write(app.path("home/recovery/old/2.recovery"), "(version: 1, na").unwrap();
    fs::write(app.path("home/recovery/old/3.recovery"), "(version: 9)").unwrap();
    let mut app = app.restarted();
    app.assert_shows("A recovery file is damaged");
    app.click("Ask next time");
    let mut app = app.restarted();
    app.click("Recover");
    assert_eq!((app.level().name(), app.history().is_modified()), ("Corner shot", true));
    assert!(app.path("home/recovery/old/2.damaged").exists());
    assert!(app.path("home/recovery/old/3.recovery").exists());
}

#[test]
fn a_changed_file_reloads_undoably_or_asks() {
    let mut app = Driver::with_script("");
    fs::write(app.path("level.ron"), small_level("fire").to_ron()).unwrap();
    app.await_text("was reloaded");
    assert_eq!((app.script(), app.history().is_modified()), ("fire", false));
    app.keys("Ctrl+Z");
    assert_eq!((app.script(), app.history().is_modified()), ("", true));

    fs::write(app.path("level.ron"), small_level("wait 2").to_ron()).unwrap();
    app.await_text("Another program has changed the file");
    app.click("Not now");
    app.keys("Ctrl+S");
    app.click("Load theirs");
    assert_eq!(app.script(), "wait 2");
    app.keys("Ctrl+Z Ctrl+S");
    assert_eq!(fs::read_to_string(app.path("level.ron")).unwrap(), small_level("").to_ron());
}

#[test]
fn a_file_that_turns_newer_or_vanishes_takes_nothing_with_it() {
    let mut app = Driver::with_script("");
    let newer = small_level("").to_ron().replace("version: 1", "version: 99");
    fs::write(app.path("level.ron"), &newer).unwrap();
    app.await_text("format version 99 is not known");
    app.keys("Enter Ctrl+S");
    app.assert_shows("which a newer Ghostwright wrote");
    assert_eq!(
        (fs::read_to_string(app.path("level.ron")).unwrap(), app.history().is_modified()),
        (newer, true)
    );
    app.keys("Enter");
    fs::remove_file(app.path("level.ron")).unwrap();
    app.await_text("no longer on the disk");
    app.keys("Ctrl+S");
    assert!(app.path("level.ron").exists());
}

#[test]
fn one_file_by_two_names_is_one_tab() {
    let mut app = Driver::with_script("");
    fs::hard_link(app.path("level.ron"), app.path("twin.ron")).unwrap();
    app.pick_file("Ctrl+O", "twin.ron");
    app.assert_shows("Tab level.ron");
    assert!(!app.shows("Tab twin.ron"));
}

#[test]
fn a_dropped_map_asks_for_its_walls_and_is_never_saved_over() {
    let mut app = Driver::start();
    let map = "ooooo\no+++o\no+T+o\no+++o\nooooo\n";
    fs::write(app.path("map.txt"), map).unwrap();
    app.drop_file("map.txt");
    app.assert_shows("Which of these are walls?");
    app.click("T");
    app.await_that(|app| app.paints_text("5 × 5"));
    app.click("Import");
    assert_eq!(app.rows(), "##### #...# #.#.# #...# #####");
    app.assert_shows("The file has no ghost, so one was placed");
    app.click_containing("The file has no spawn");
    app.click("Import");
    assert_eq!(app.rows(), "##### #...# #...# #...# #####", "a notice leads back to the choice");
    app.pick_file("Ctrl+S", "map");
    assert_eq!(
        &Level::from_ron(&fs::read_to_string(app.path("map.ron")).unwrap()).unwrap(),
        app.level()
    );
    assert_eq!(fs::read_to_string(app.path("map.txt")).unwrap(), map);
}

#[test]
fn a_map_with_several_layers_shows_each() {
    let mut app = Driver::start();
    let layer = |name: &str, data: &str| {
        format!(
            r#"<layer name="{name}" width="3" height="1"><data encoding="csv">{data}</data></layer>"#
        )
    };
    let map = format!(
        r#"<map tilewidth="8" tileheight="8">{}{}</map>"#,
        layer("moss", "1,0,0"),
        layer("stone", "0,0,1")
    );
    fs::write(app.path("a.tmx"), map).unwrap();
    app.pick_file("Ctrl+O", "a.tmx");
    app.await_that(|app| !app.paints_text("Reading…"));
    app.click("Import stone");
    assert_eq!(app.rows(), "..#");
}

#[test]
fn the_file_menu_exports_and_asks_before_it_replaces() {
    let mut app = Driver::with_script("right");
    fs::write(app.path("level.tmx"), "precious").unwrap();
    for (item, name) in
        [("Export an animated GIF…", "level.gif"), ("Export for Tiled, as TMX…", "level.tmx")]
    {
        app.click("File");
        app.click("Export");
        app.click(item);
        app.await_text("Path");
        app.frames(2);
        app.keys("Enter");
        if name == "level.tmx" {
            assert_eq!(fs::read_to_string(app.path(name)).unwrap(), "precious");
            app.click("Replace");
        }
        app.await_text(&format!(
            "Exported {}",
            dunce::canonicalize(app.path(name)).unwrap_or(app.path(name)).display()
        ));
    }
    assert!(fs::read(app.path("level.gif")).unwrap().starts_with(b"GIF89a"));
    app.drop_file("level.tmx");
    app.assert_shows("Tab level.tmx");
    assert_eq!(app.level(), &small_level("right"));
}
