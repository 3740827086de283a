//! What a release stored must open, whole, for good.

use std::{
    fs,
    path::{Path, PathBuf},
};

use super::driver::Driver;
use crate::{
    app::{catalogue, library},
    engine::Job,
    formats::import::Choices,
    games::{self, CompleteGame, Visitor},
    profile::Source,
    storage::{level_finder::DiskFinder, records::Database, settings::SettingsFile},
    ui::{context::AppContext, document::Document, input::commands::Target},
};

fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/frozen")
}

fn home_with(file: &Path, name: &str) -> (tempfile::TempDir, AppContext) {
    let home = tempfile::tempdir().unwrap();
    fs::create_dir_all(home.path().join(name).parent().unwrap()).unwrap();
    fs::copy(file, home.path().join(name)).unwrap();
    let (_, settings, notice) =
        SettingsFile::load(Some(home.path()), catalogue::default_settings());
    assert_eq!(notice, None);
    let context = AppContext::new(
        settings,
        catalogue::entries(),
        Box::new(Database::new(Some(home.path()))),
        Box::new(DiskFinder),
    );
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

/// It is whole if it is written again as it was.
fn level_or_replay_opens(file: &Path, name: &str) {
    let tab = library::open(&Source::File(file.into()), &Choices::default()).unwrap();
    assert!(name.starts_with(tab.cartridge().id) && tab.first_error().is_none(), "{name}");
    let stored = fs::read(file).unwrap();
    let extension: &str = String::from(file.extension().unwrap().to_str().unwrap()).leak();
    let written = match extension {
        "replay" => tab.replay_text().unwrap().into(),
        _ => tab.export(Target::Level(extension))(&Job::default()).unwrap().0.bytes,
    };
    if name.starts_with("grand-prix") && extension == "csv" {
        // A centre line is sampled anew, so only its length comes back.
        let [before, after] =
            [stored, written].map(|bytes| bytes.split(|&byte| byte == b'\n').count());
        assert!(before > 100 && before.abs_diff(after) <= 1);
    } else if extension == "png" {
        // The same pixels need not compress to the same bytes.
        let rows = tab.export(Target::Level("txt"))(&Job::default()).unwrap().0.bytes;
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

#[test]
fn every_frozen_file_opens_whole() {
    for file in fs::read_dir(folder()).unwrap().map(|entry| entry.unwrap().path()) {
        let name = file.file_name().unwrap().to_str().unwrap();
        match name.split('-').next().unwrap() {
            "settings" => {
                let (_home, context) = home_with(&file, "settings.ron");
                let written = context.settings.to_ron().unwrap();
                let stored = fs::read_to_string(&file).unwrap();
                for entry in top_level_entries(&stored) {
                    assert!(top_level_entries(&written).contains(&entry), "{name} lost {entry}");
                }
            }
            "records" => {
                let (_home, mut context) = home_with(&file, "records.sqlite");
                // A later game is in no earlier database.
                catalogue::listings()[..8]
                    .iter()
                    .for_each(|game| (game.blank)().open_record(1, &mut context).unwrap());
            }
            "tab" => {
                let (home, _) = home_with(&file, "recovery/old/1.recovery");
                let mut app = Driver::at_home(home.path(), &[]);
                app.click("Recover");
                assert!(app.harness.state().tab().is_modified());
            }
            _ => level_or_replay_opens(&file, name),
        }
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
