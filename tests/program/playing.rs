//! What `play` says about a file before it opens a window.
#![cfg(all(target_os = "linux", feature = "editor"))]

use crate::Folder;

/// Returns a folder with a playable `a.ron`, and `a.pack` with some levels.
fn with_pack(levels: &str) -> Folder {
    let folder = Folder::with("a.pack", &format!(r#"(version: 1, name: "A", levels: [{levels}])"#));
    assert_eq!(folder.run("new exorcism a.ron").status, 0);
    folder
}

#[test]
fn a_sound_pack_or_level_gets_as_far_as_the_window() {
    let folder = with_pack(r#""a.ron""#);
    folder.run("play a.pack").assert_fails(2, "there is no display");
    folder.run("play a.ron").assert_fails(2, "there is no display");
}

#[test]
fn a_missing_level_is_named_and_the_rest_is_played() {
    let played = with_pack(r#""gone.ron", "a.ron""#).run("play a.pack");
    played.assert_fails(2, "gone.ron: The file is missing");
    played.assert_fails(2, "there is no display");
}

#[test]
fn a_pack_with_nothing_to_play_is_refused() {
    for levels in ["", r#""gone.ron""#] {
        with_pack(levels).run("play a.pack").assert_fails(1, "no level that can be played");
    }
}

#[test]
fn a_file_that_is_no_pack_or_level_is_refused_with_its_cause() {
    let folder = Folder::with("a.replay", include_str!("../frozen/exorcism-v1.replay"));
    folder.write("cut.pack", "(version: 1,\n name: ");
    folder.write("new.pack", "(version: 99, levels: Many)");
    folder.run("play a.replay").assert_fails(2, "this is a replay");
    folder.run("play cut.pack").assert_fails(2, "cut.pack:");
    folder.run("play new.pack").assert_fails(2, "a newer Ghostwright");
    folder.run("play gone.pack").assert_fails(2, "gone.pack: cannot be read");
    folder.run("play .").assert_fails(2, "not a plain file");
}

#[test]
fn a_level_with_errors_is_refused_with_the_first() {
    let text =
        r#"(version: 1, game: "quarantine", name: "Bare", quota: 1, room: ["..."], things: [])"#;
    let played = Folder::with("a.ron", text).run("play a.ron");
    played.assert_fails(1, "a.ron: Bare: ");
}
