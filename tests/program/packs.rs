//! Packs, through the commands.

use std::fs;

use serde_json::{Value, json};

use crate::{Folder, Outcome};

/// A room of one row, whose goal is one round. `ROW` is the row, and `SCRIPT` what its ghost does.
const CORRIDOR: &str = r#"(version: 2, game: "exorcism", name: "Corridor", room: ["ROW"],
    spawns: [(at: (0, 0), facing: FACING)], ghost: (at: (3, 0), facing: Left, script: "SCRIPT"),
    goal: 1, par: 2)"#;

/// Returns a corridor in which the player faces one way, and the ghost has a script.
fn corridor(facing: &str, script: &str) -> String {
    CORRIDOR.replace("ROW", "....").replace("FACING", facing).replace("SCRIPT", script)
}

/// Returns a folder with a sound level in `rooms/a.ron`, and `a.pack`, which lists some paths.
fn folder_with_pack(paths: &[&str]) -> Folder {
    let folder = Folder::with("rooms/a.ron", &corridor("Left", "wait"));
    folder.write("a.pack", &format!("(version: 1, name: \"Night\", levels: {})", json!(paths)));
    folder
}

/// Returns one field of each item of a list in the only line of JSON.
fn column(outcome: &Outcome, list: &str, field: &str) -> Vec<Value> {
    let [line] = &outcome.json()[..] else { panic!("{}{}", outcome.out, outcome.err) };
    line[list].as_array().unwrap().iter().map(|item| item[field].clone()).collect()
}

/// Checks a pack of some path and then the sound level, and expects one error that names the path.
#[track_caller]
fn assert_only_error(prepare: impl FnOnce(&Folder), path: &str, code: &str, words: &str) {
    let folder = folder_with_pack(&[path, "rooms/a.ron"]);
    prepare(&folder);
    let outcome = folder.run("check a.pack --json");
    assert_eq!(outcome.status, 1);
    assert_eq!(column(&outcome, "problems", "code"), [code]);
    let message = column(&outcome, "problems", "message")[0].as_str().unwrap().to_owned();
    assert!(message.starts_with(&format!("{path}: ")), "{message}");
    assert!(message.contains(words), "{message}");
    assert_eq!(column(&outcome, "levels", "verdict"), ["unplayable", "winnable"]);
}

#[test]
fn check_prints_each_levels_verdict_goal_par_and_rating() {
    let folder = folder_with_pack(&["rooms/a.ron"]);
    let rating = &folder.run("difficulty rooms/a.ron --games 1 --json").json()[0]["rating"];
    let expected = format!(
        "a.pack: rooms/a.ron: It can be won in 2 steps (1 round, par 2, rating {rating})\na.pack: ok\n"
    );
    let outcome = folder.run("check a.pack");
    assert_eq!((outcome.status, outcome.out), (0, expected));
}

#[test]
fn the_frozen_pack_is_one_line_of_json_with_its_levels_in_order() {
    let frozen = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/frozen/pack-v1.pack");
    let output = Folder::new().command("check --json").arg(frozen).output().unwrap();
    let line: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!((&line["ok"], &line["name"]), (&json!(true), &json!("A night of games")));
    let facts = |level: &Value| json!([level["name"], level["verdict"], level["par"]]);
    let levels = line["levels"].as_array().unwrap();
    assert_eq!(facts(&levels[0]), json!(["Corner shot", "endless", null]));
    assert_eq!(facts(&levels[1]), json!(["Two guards", "winnable", 14]));
    assert_eq!((&levels[2]["verdict"], &levels[2]["rating"]), (&json!("unknown"), &Value::Null));
}

#[test]
fn a_missing_level_is_named() {
    assert_only_error(|_| {}, "gone.ron", "missing-level", "The file is missing");
}

#[cfg(target_os = "linux")]
#[test]
fn a_level_in_another_letter_case_is_pointed_out() {
    assert_only_error(|_| {}, "rooms/A.RON", "missing-level", "`a.ron` is there");
}

#[test]
fn a_broken_level_is_named_with_its_line() {
    let write = |folder: &Folder| folder.write("b.ron", "(version: 1,\ngame: 7)");
    assert_only_error(write, "b.ron", "unreadable", "line 2");
}

#[test]
fn a_level_with_an_error_is_named() {
    let write = |folder: &Folder| folder.write("b.ron", &corridor("Left", "dance"));
    assert_only_error(write, "b.ron", "script", "dance");
}

#[test]
fn a_folder_is_not_a_level() {
    assert_only_error(|_| {}, "rooms", "not-a-level", "a folder");
}

#[test]
fn a_pack_is_not_a_level_even_of_itself() {
    assert_only_error(|_| {}, "a.pack", "not-a-level", "a pack");
}

#[test]
fn a_replay_is_not_a_level_whatever_its_name() {
    let write = |folder: &Folder| folder.write("b.ron", include_str!("../frozen/chess-v1.replay"));
    assert_only_error(write, "b.ron", "not-a-level", "a replay");
}

#[cfg(target_os = "linux")]
#[test]
fn a_pipe_is_not_waited_for() {
    use rustix::fs::{CWD, Mode, mkfifoat};

    let make = |folder: &Folder| mkfifoat(CWD, folder.path().join("b.ron"), Mode::RWXU).unwrap();
    assert_only_error(make, "b.ron", "not-a-level", "a pipe");
}

#[test]
fn a_level_that_is_repeated_under_another_spelling_is_named() {
    let outcome = folder_with_pack(&["rooms/a.ron", "./rooms/../rooms/a.ron"]).run("check a.pack");
    let warning = "warning: ./rooms/../rooms/a.ron: It is in the pack already, as level 1";
    assert!(outcome.out.contains(warning), "{}", outcome.out);
    assert_eq!(outcome.status, 0);
}

#[test]
fn a_path_with_backslashes_is_followed_and_warned_of() {
    let outcome = folder_with_pack(&[r"rooms\a.ron"]).run("check a.pack --json");
    assert_eq!(column(&outcome, "problems", "code"), ["backslash"]);
    assert_eq!(column(&outcome, "levels", "verdict"), ["winnable"]);
}

#[test]
fn an_absolute_path_fails_the_check() {
    let other = folder_with_pack(&[]);
    let path = other.path().join("rooms/a.ron");
    let outcome = folder_with_pack(&[path.to_str().unwrap()]).run("check a.pack --json");
    assert_eq!(column(&outcome, "problems", "code"), ["absolute-path"]);
    assert_eq!(outcome.status, 1);
}

#[test]
fn a_level_that_cannot_be_won_fails_the_check() {
    let folder = folder_with_pack(&["b.ron"]);
    folder.write("b.ron", &corridor("Left", "fire"));
    let outcome = folder.run("check a.pack --json");
    assert_eq!(column(&outcome, "levels", "verdict"), ["unwinnable"]);
    assert_eq!(outcome.status, 1);
}

#[test]
fn a_much_harder_level_is_a_spike() {
    let folder = folder_with_pack(&["rooms/a.ron", "duel.ron"]);
    folder.write("duel.ron", &corridor("Right", "fire"));
    assert_eq!(column(&folder.run("check a.pack --json"), "levels", "spike"), [false, true]);
}

#[test]
fn a_real_time_level_is_winnable_once_its_bot_has_won() {
    let folder = folder_with_pack(&["waves.ron"]);
    folder.write("waves.ron", include_str!("../../levels/starfall/first-watch.ron"));
    let outcome = folder.run("check a.pack");
    assert!(
        outcome.out.starts_with("a.pack: waves.ron: The bot wins 10 of 10, in "),
        "{}",
        outcome.out
    );
}

#[test]
fn a_falling_blocks_puzzle_is_solved_and_a_marathon_is_endless() {
    let folder = folder_with_pack(&["puzzle.ron", "endless.ron"]);
    folder.write("puzzle.ron", include_str!("../../levels/blocks/keyhole.ron"));
    folder.write("endless.ron", include_str!("../../levels/blocks/classic.ron"));
    let outcome = folder.run("check a.pack --json");
    assert_eq!(column(&outcome, "levels", "verdict"), ["winnable", "endless"]);
}

#[test]
fn a_pack_of_no_levels_is_an_error() {
    let outcome = folder_with_pack(&[]).run("check a.pack --json");
    assert_eq!(column(&outcome, "problems", "code"), ["no-levels"]);
}

#[test]
fn a_folders_packs_are_checked_with_its_levels() {
    let lines = folder_with_pack(&["rooms/a.ron"]).run("check . --json").json();
    let is_pack: Vec<bool> = lines.iter().map(|line| line["levels"].is_array()).collect();
    assert_eq!(is_pack, [true, false]);
}

#[test]
fn a_pack_in_utf_16_with_crlf_reads_like_a_clean_one() {
    let folder = folder_with_pack(&["rooms/a.ron"]);
    let clean = folder.run("check a.pack").out;
    let text = format!("\u{feff}{}", folder.read("a.pack").replace(", ", ",\r\n"));
    let bytes: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    fs::write(folder.path().join("a.pack"), bytes).unwrap();
    assert_eq!(folder.run("check a.pack").out, clean);
}

#[test]
fn the_commands_for_one_level_say_so_of_a_pack() {
    let folder = folder_with_pack(&["rooms/a.ron"]);
    for command in [
        "run a.pack wait",
        "solve a.pack",
        "what-if a.pack",
        "suggest a.pack b.ron --harder",
        "autoplay a.pack",
        "difficulty a.pack",
        "convert a.pack b.ron",
        "render a.pack b.png",
    ] {
        folder.run(command).assert_fails(2, "this is a pack, and this command takes one level");
    }
}

#[test]
fn a_level_is_never_written_as_a_pack() {
    folder_with_pack(&[]).run("new chess a.pack").assert_fails(2, "not a level's; use .ron");
}

#[test]
fn a_pack_under_another_extension_is_told_to_be_one() {
    let folder = folder_with_pack(&[]);
    folder.write("a.txt", &folder.read("a.pack"));
    folder.run("check a.txt").assert_fails(2, "its name must end in .pack");
}

#[test]
fn a_newer_pack_is_refused_for_its_version_before_anything_else() {
    let folder = Folder::with("a.pack", "(version: 2, levels: <new>)");
    folder.run("check a.pack").assert_fails(2, "a newer Ghostwright wrote it");
}
