//! Files that a newer release wrote, through the commands.

use crate::Folder;

const NEWER_LEVEL: &str = include_str!("../cases/faults/newer-level.replay");
const NEWER_RULES: &str = include_str!("../cases/faults/newer-rules.replay");
/// A replay of this release.
const REPLAY: &str = include_str!("../frozen/exorcism-v1.replay");

/// Checks that a command fails with a message, and leaves a file as it is. It finds a sound replay
/// in `old.replay`.
#[track_caller]
fn assert_kept(name: &str, text: &str, command: &str, message: &str) {
    let folder = Folder::with("old.replay", REPLAY);
    folder.write(name, text);
    folder.run(command).assert_fails(2, message);
    assert_eq!(folder.read(name), text);
}

/// Returns a map that this release exports, as one of version 99.
fn newer_export(name: &str, version_field: &str) -> String {
    let folder = Folder::with("old.replay", REPLAY);
    assert_eq!(folder.run(&format!("convert old.replay {name}")).status, 0);
    let text = folder.read(name);
    let (before, after) = text.split_once("\"ghostwright\"").unwrap();
    let (between, after) = after.split_once(version_field).unwrap();
    let after = after.trim_start_matches(|letter: char| letter.is_ascii_digit());
    format!("{before}\"ghostwright\"{between}{version_field}99{after}")
}

#[test]
fn a_replay_with_a_newer_level_is_never_overwritten() {
    let message = "a level in format version 99, which a newer Ghostwright wrote";
    assert_kept("a.replay", NEWER_LEVEL, "convert old.replay a.replay", message);
}

#[test]
fn a_replay_with_newer_rules_is_never_overwritten() {
    let message = "version 99 of the rules, which a newer Ghostwright wrote";
    assert_kept("a.replay", NEWER_RULES, "convert old.replay a.replay", message);
}

#[test]
fn a_newer_file_is_kept_whatever_its_name_and_whatever_is_written() {
    assert_kept("a.ron", NEWER_RULES, "new exorcism a.ron", "newer Ghostwright");
    assert_kept("a.txt", NEWER_RULES, "convert old.replay a.txt", "newer Ghostwright");
    assert_kept("a.svg", NEWER_RULES, "render old.replay a.svg", "newer Ghostwright");
}

#[test]
fn a_newer_export_for_tiled_is_never_overwritten() {
    for (name, version_field) in [("a.tmx", "value=\""), ("a.tmj", "\"value\":\"")] {
        let newer = newer_export(name, version_field);
        assert_kept(name, &newer, &format!("convert old.replay {name}"), "format version 99");
    }
}

#[test]
fn a_newer_export_is_refused_for_its_version_before_anything_else() {
    let newer = newer_export("a.tmx", "value=\"").replace("encoding=\"csv\"", "encoding=\"new\"");
    assert_kept("a.tmx", &newer, "convert a.tmx b.ron", "format version 99 is not known");
}

#[test]
fn a_newer_replay_is_refused_for_its_version_before_anything_else() {
    for (newer, message) in [(NEWER_RULES, "version 99 of the rules"), (NEWER_LEVEL, "version 99")]
    {
        let changed = newer.replace("seed: 1,", "seed: [1, 2],");
        assert_kept("a.replay", &changed, "run a.replay", message);
    }
}
