//! What a release stored must open, whole, for good.

use std::{
    fs,
    path::{Path, PathBuf},
};

use super::driver::Driver;
use crate::{
    app::{catalogue, library, pack_tab::PackTab},
    engine::Job,
    formats::{FileText, attempts::Attempts, import::Choices, replay},
    games::{self, CompleteGame, Visitor},
    profile::{
        LevelSource,
        progress::{Progress, ProgressBook},
        records::{LevelKey, Records},
    },
    storage::{
        level_finder::DiskFinder, progress::ProgressFolder, records::Database,
        settings::SettingsFile, stamps::StampFolder,
    },
    ui::{
        background::Spawner, context::AppContext, document::Document,
        input::commands::ExportTarget, records::RecordsQueue,
    },
};

/// How many games the first release had. They come first in the catalogue.
const GAMES_OF_FIRST_RELEASE: usize = 8;

/// Returns the folder of frozen files.
fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/frozen")
}

/// Makes a home folder that holds a copy of a file under some name, and loads it.
fn home_with(file: &Path, name: &str) -> (tempfile::TempDir, AppContext) {
    let home = tempfile::tempdir().unwrap();
    fs::create_dir_all(home.path().join(name).parent().unwrap()).unwrap();
    fs::copy(file, home.path().join(name)).unwrap();
    let (_, settings, notice) =
        SettingsFile::load(Some(home.path()), catalogue::default_settings());
    assert_eq!(notice, None);
    let database = Box::new(Database::new(Some(home.path())));
    let records = RecordsQueue::new(database, Spawner(|_, task| task()), || {});
    let stamps = Box::new(StampFolder::new(Some(home.path())));
    let progress = Box::new(ProgressFolder::new(Some(home.path())));
    let progress = ProgressBook::new(progress, Progress::default());
    let finder = Box::new(DiskFinder);
    let context =
        AppContext::new(settings, catalogue::entries(), records, progress, finder, stamps);
    (home, context)
}

/// Splits a settings file into its keys, each with all the lines of its value.
fn top_level_entries(text: &str) -> Vec<String> {
    let mut entries: Vec<String> = Vec::new();
    for line in text.lines().filter_map(|line| line.strip_prefix("    ")) {
        if line.starts_with(char::is_alphabetic) {
            entries.push(String::new());
        }
        entries.last_mut().unwrap().push_str(line);
    }
    assert!(entries.len() > 10, "too few keys in {text}");
    entries
}

/// Checks that a level or a replay opens without errors, and is written again as it was.
fn assert_opens_whole(file: &Path, name: &str) {
    let tab = library::open(&LevelSource::File(file.into()), &Choices::default(), &Job::default())
        .unwrap();
    assert!(name.starts_with(tab.info().id), "{name}");
    assert_eq!(tab.first_error(), None, "{name}");
    let stored = fs::read(file).unwrap();
    let extension: &str = String::from(file.extension().unwrap().to_str().unwrap()).leak();
    let written = match extension {
        "replay" => tab.replay_text().unwrap().into(),
        _ => tab.export(ExportTarget::Level(extension))(&Job::default()).unwrap().0.bytes,
    };
    if stored.starts_with(b"# x_m,") {
        // A centre line is sampled anew, so only its length comes back.
        let [before, after] =
            [stored, written].map(|bytes| bytes.split(|&byte| byte == b'\n').count());
        assert!(before > 100, "{before} rows");
        assert!(before.abs_diff(after) <= 1, "{before} rows became {after}");
    } else if extension == "png" {
        // The same pixels need not compress to the same bytes.
        let rows = tab.export(ExportTarget::Level("txt"))(&Job::default()).unwrap().0.bytes;
        assert_eq!(rows, fs::read(file.with_extension("txt")).unwrap());
    } else {
        // The same inputs have several spellings, and a replay's checksum covers them.
        let [written, stored] = [written, stored].map(|bytes| {
            let text = String::from_utf8(bytes).unwrap();
            let inputs = text.find("\n    inputs:").zip(text.find("\n    level:"));
            inputs.map_or(text.clone(), |(start, end)| [&text[..start], &text[end..]].concat())
        });
        assert_eq!(written, stored, "{name}");
    }
}

/// Returns the frozen files whose names pass a test. There must be some.
fn frozen_files(is_wanted: impl Fn(&str) -> bool) -> Vec<PathBuf> {
    let files = fs::read_dir(folder()).unwrap().map(|entry| entry.unwrap().path());
    let files: Vec<PathBuf> = files.filter(|file| is_wanted(name_of(file))).collect();
    assert!(!files.is_empty());
    files
}

/// Returns a file's name.
fn name_of(file: &Path) -> &str {
    file.file_name().unwrap().to_str().unwrap()
}

#[test]
fn every_frozen_level_and_replay_opens_whole() {
    let is_of_home = |name: &str| {
        ["settings-", "records-", "progress-", "stamp-", "tab-", "unstored-"]
            .iter()
            .any(|kind| name.starts_with(kind))
    };
    let has_own_test = |name: &str| name.starts_with("pack-") || name.starts_with("attempts-");
    for file in frozen_files(|name| !is_of_home(name) && !has_own_test(name)) {
        assert_opens_whole(&file, name_of(&file));
    }
}

#[test]
fn frozen_packs_open_whole_with_their_levels() {
    for file in frozen_files(|name| name.starts_with("pack-")) {
        let source = LevelSource::File(file.clone());
        let tab = library::open(&source, &Choices::default(), &Job::default()).unwrap();
        assert_eq!(tab.provenance().leftovers, []);
        assert_eq!(tab.text_for_file(&file), fs::read_to_string(&file).unwrap());
        for level in PackTab::of(&*tab).unwrap().files() {
            assert_opens_whole(&level, name_of(&level));
        }
    }
}

#[test]
fn frozen_attempts_all_load_and_are_written_again_as_they_were() {
    for file in frozen_files(|name| name.starts_with("attempts-")) {
        let text = fs::read_to_string(&file).unwrap();
        let attempts = Attempts::from_ron(&text).unwrap();
        assert_eq!(attempts.to_ron(), text);
        let app = Driver::launch(tempfile::tempdir().unwrap().into(), &[file], 1.0);
        assert_eq!(app.harness.state().context.workspace.attempts.len(), attempts.len());
    }
}

#[test]
fn frozen_settings_are_written_again_with_every_value() {
    for file in frozen_files(|name| name.starts_with("settings-")) {
        let (_home, context) = home_with(&file, "settings.ron");
        let written = top_level_entries(&context.settings.to_ron().unwrap());
        for entry in top_level_entries(&fs::read_to_string(&file).unwrap()) {
            assert!(written.contains(&entry), "{} lost {entry}", name_of(&file));
        }
    }
}

#[test]
fn frozen_progress_is_written_again_as_it_was() {
    for file in frozen_files(|name| name.starts_with("progress-")) {
        let (_home, mut context) = home_with(&file, "progress/guest.ron");
        let written = context.progress.read(None).to_ron().unwrap();
        assert_eq!(written, fs::read_to_string(&file).unwrap());
    }
}

/// Makes a check that a game's first stored game is whole and keeps its level's key.
struct StoredGameCheck;

impl Visitor for StoredGameCheck {
    type Output = fn(&mut Database, &RecordsQueue);

    fn visit<G: CompleteGame>() -> Self::Output {
        |records, queue| {
            let (row, text) = records.game_with_replay(G::ID, 1).unwrap();
            let game = replay::read::<G>(&FileText::new(&text).unwrap()).unwrap();
            assert_eq!(G::outcome(&game.verify(|_| {}).unwrap()).score, row.outcome.score);
            let key = LevelKey::of::<G>(&game.level);
            assert_eq!(records.finished_games(G::ID, Some(key)).unwrap()[0], row);
            let tab = catalogue::blank(G::ID).open_record(1, queue).take().unwrap().unwrap();
            assert_eq!(tab.level_key(), key);
        }
    }
}

#[test]
fn frozen_records_open_whole_and_their_levels_keep_their_keys() {
    for file in frozen_files(|name| name.starts_with("records-")) {
        let (home, context) = home_with(&file, "records.sqlite");
        let mut records = Database::new(Some(home.path()));
        // A game that was added later is in no earlier database.
        for check in games::each::<StoredGameCheck>().into_iter().take(GAMES_OF_FIRST_RELEASE) {
            check(&mut records, &context.records);
        }
        let player = records.player_with_document(&"1001".parse().unwrap()).unwrap().unwrap();
        let unfinished = catalogue::listings()
            .iter()
            .map(|game| records.unfinished_games(game.info.id, player.id).unwrap().len());
        assert_eq!(unfinished.sum::<usize>(), 1);
        assert_eq!(records.take_damage_notice(), None);
        assert_eq!(context.records.take_notices(), []);
    }
}

#[test]
fn frozen_recovery_files_are_recovered() {
    for file in frozen_files(|name| name.starts_with("tab-")) {
        let (home, _) = home_with(&file, "recovery/old/1.recovery");
        let mut app = Driver::at_home(home.path(), &[]);
        app.click("Recover");
        assert!(app.harness.state().tab().is_modified());
    }
}

#[test]
fn frozen_games_that_waited_for_the_records_are_stored() {
    for file in frozen_files(|name| name.starts_with("unstored-")) {
        let home = tempfile::tempdir().unwrap();
        fs::create_dir_all(home.path().join("unstored/old")).unwrap();
        fs::copy(file, home.path().join("unstored/old/games.json")).unwrap();
        Driver::at_home(home.path(), &[]).await_text("Stored 1 game that had to wait");
        let mut records = Database::new(Some(home.path()));
        let games = records.finished_games(catalogue::first().info.id, None).unwrap();
        assert_eq!(games[0].outcome.summary, "0 rounds survived");
    }
}

/// Lists the frozen files that a game must have.
struct RequiredFiles;

impl Visitor for RequiredFiles {
    type Output = Vec<String>;

    fn visit<G: CompleteGame>() -> Vec<String> {
        let extensions = Document::<G::Ui>::export_extensions().into_iter().chain(["replay"]);
        extensions.map(|extension| format!("{}-v1.{extension}", G::ID)).collect()
    }
}

#[test]
fn each_game_has_a_frozen_replay_and_a_frozen_file_in_each_of_its_formats() {
    for name in games::each::<RequiredFiles>().concat() {
        assert!(folder().join(&name).exists(), "{name} is missing");
    }
}
