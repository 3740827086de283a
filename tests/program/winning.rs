//! The frozen files of version 2 of the Exorcism level, and what the commands make of a win.

use std::{fs, path::Path};

use crate::Folder;

/// Returns the text of the frozen file of version 2 that has an extension.
fn frozen(extension: &str) -> String {
    let file = format!("tests/frozen/exorcism-v2.{extension}");
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(file)).unwrap()
}

#[test]
fn each_frozen_file_holds_the_whole_level() {
    let folder = Folder::new();
    for extension in ["ron", "json", "tmx", "tmj", "replay"] {
        folder.write(&format!("a.{extension}"), &frozen(extension));
        assert_eq!(folder.run(&format!("convert a.{extension} b.ron")).err, "", "{extension}");
        assert_eq!(folder.read("b.ron"), frozen("ron"), "{extension}");
    }
}

#[test]
fn the_frozen_replay_wins_among_its_guards() {
    let states = Folder::with("a.replay", &frozen("replay")).run("run a.replay").json();
    assert_eq!(states[0]["won"], true);
    assert_eq!(states[0]["score"], 3);
    assert_eq!(states[0]["ghosts"].as_array().unwrap().len(), 6);
}

#[test]
fn a_won_replay_with_another_goal_does_not_verify() {
    let folder = Folder::with("a.replay", &frozen("replay").replace("goal: 3", "goal: 4"));
    assert_eq!(folder.run("check a.replay").status, 1);
}

#[test]
fn the_frozen_pin_holds_until_the_goal_changes() {
    let folder = Folder::with("a.ron", &frozen("ron"));
    assert_eq!(folder.run("check a.ron").status, 0);
    folder.write("a.ron", &frozen("ron").replace("goal: 3", "goal: 4"));
    let run = folder.run("check a.ron");
    assert_eq!(run.status, 1);
    assert!(run.out.contains("it won the level, but the goal is now 4 rounds"), "{}", run.out);
}

#[test]
fn an_export_of_the_room_alone_says_what_it_leaves_out() {
    let run = Folder::with("a.ron", &frozen("ron")).run("convert a.ron a.csv");
    assert_eq!(run.status, 0);
    assert!(run.err.contains("leaves out 2 guards, the goal and the par"), "{}", run.err);
}

/// Returns a folder with the frozen level of version 1 as `endless.ron`, the same with a goal of one
/// round as `goal.ron`, and the three steps that win that round as `win.moves`.
fn with_short_game() -> Folder {
    let endless = include_str!("../frozen/exorcism-v1.ron");
    let folder = Folder::with("endless.ron", endless);
    folder.write("goal.ron", &endless.replace("version: 1,", "version: 2, goal: 1,"));
    folder.write("win.moves", "wait 2, fire");
    folder
}

#[test]
fn a_gif_of_a_win_ends_on_the_winning_shot() {
    let folder = with_short_game();
    let frames = |level: &str| {
        assert_eq!(folder.run(&format!("render {level} a.gif --moves win.moves")).status, 0);
        let file = fs::File::open(folder.path().join("a.gif")).unwrap();
        gif::Decoder::new(file).unwrap().into_iter().count()
    };
    assert_eq!(frames("goal.ron"), 4);
    // An endless game goes on to the start of round 2.
    assert_eq!(frames("endless.ron"), 5);
}

#[test]
fn a_picture_of_a_win_does_not_show_the_next_round() {
    let folder = with_short_game();
    let picture = |level: &str| {
        assert_eq!(folder.run(&format!("render {level} a.svg --moves win.moves")).status, 0);
        folder.read("a.svg")
    };
    assert_ne!(picture("goal.ron"), picture("endless.ron"));
}
